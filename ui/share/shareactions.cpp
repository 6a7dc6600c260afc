#include "ui/share/shareactions.h"

#include "core/base/background.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/share/archive.h"
#include "core/share/installing.h"
#include "core/share/installstore.h"
#include "core/share/updatewatch.h"
#include "core/store/database.h"
#include "core/versions/history.h"
#include "ui/share/deliverdialog.h"
#include "ui/share/installdialog.h"
#include "ui/share/updatesdialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/inclusion.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {
namespace {

constexpr auto catalogsKey = "share/catalogs";

} // namespace

ShareActions::ShareActions(Workbench &workbench, QWidget *window)
    : QObject(window)
    , notice(new Notice("shareNotice"))
    , m_workbench(workbench)
    , m_window(window)
{
    const auto installFrom = std::bind_front(&ShareActions::installFile, this);
    const QList<QAction *> skillActions = {
        makeAction(this, tr("U&ndo the Skill's Last Install or Update…"), "undoInstall", {},
                   [this] { confirmUndo(); }),
        makeAction(this, tr("&Pack as a .skill File…"), "packSkill", {}, [this] { askToPack(); }),
        makeAction(this, tr("&Deliver to a Client…"), "deliverToClient", {},
                   [this] { openDialog(new DeliverDialog(m_workbench, m_window)); })};
    m_commands = {makeAction(this, tr("Install from a &File…"), "installFile", {},
                             [=, this] {
                                 chooseFile(m_window, tr("Install a Skill"),
                                            tr("Skills (*.skill *.zip)"), installFrom);
                             }),
                  makeAction(this, tr("Install from a F&older…"), "installFolder", {},
                             [=, this] {
                                 chooseFile(m_window, tr("Install a Skill"), {}, installFrom,
                                            QFileDialog::Directory);
                             }),
                  makeAction(this, tr("Install from &Git…"), "installGit", {},
                             [this] { askForAddress(false); }),
                  nullptr,
                  makeAction(this, tr("&Browse a Catalog…"), "browseCatalog", {},
                             [this] { pickCatalog(false); }),
                  makeAction(this, tr("&Remove a Catalog…"), "removeCatalog", {},
                             [this] { pickCatalog(true); }),
                  nullptr,
                  makeAction(this, tr("Check for &Updates…"), "checkUpdates", {},
                             [this] { checkForUpdates(); }),
                  skillActions[0],
                  nullptr,
                  skillActions[1],
                  skillActions[2]};
    const auto updateEnabled = [this, skillActions] {
        for (QAction *action : skillActions)
            action->setEnabled(m_workbench.skills().current());
    };
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, updateEnabled);
    updateEnabled();

    UpdateWatch &watch = workbench.services().updateWatch();
    connect(&watch, &UpdateWatch::found, this, [this](const QStringList &names) {
        notice->tell(Notice::Kind::Info,
                     tr("There are updates for: %1.").arg(names.mid(0, 12).join(", ")),
                     {{tr("Show them"), [this] { checkForUpdates(); }}, notice->dismissal()});
    });
    watch.start();
}

Result<> ShareActions::install(const QString &source)
{
    return Source::parse(source).map([this](const Source &parsed) {
        // Deferred, so that the dialog that asked for the address closes first.
        QTimer::singleShot(0, this, [this, parsed] {
            openDialog(new InstallDialog(m_workbench, parsed, m_window));
        });
    });
}

bool ShareActions::isArchive(const QString &path)
{
    return QFileInfo(path).isFile()
           && (path.endsWith(".skill", Qt::CaseInsensitive)
               || path.endsWith(".zip", Qt::CaseInsensitive));
}

void ShareActions::report(const Result<> &outcome, const QString &success)
{
    notice->tell(outcome ? Notice::Kind::Success : Notice::Kind::Error,
                 outcome ? success : outcome.error().message, {notice->dismissal()});
}

void ShareActions::askForAddress(bool addsCatalog)
{
    const NameDialog::Options options{
        .title = addsCatalog ? tr("Add a Catalog") : tr("Install from Git"),
        .action = tr("Look at it"),
        .hint = tr("Such as owner/repo, or any page of it from your browser. Put #name after it "
                   "for a branch, a tag or a commit. Nothing is installed yet."),
        .caption = tr("The repository's address")};
    openDialog(new NameDialog(m_window, options, [this, addsCatalog](const QString &address) {
        return install(address).and_then(
            [&] { return addsCatalog ? storeCatalogs(catalogs() << address) : Result<>(); });
    }));
}

QStringList ShareActions::catalogs() const
{
    return m_workbench.services().settings().value(catalogsKey).toStringList();
}

Result<> ShareActions::storeCatalogs(const QStringList &addresses)
{
    QSettings &settings = m_workbench.services().settings();
    QStringList each = addresses;
    each.removeDuplicates();
    settings.setValue(catalogsKey, each);
    return commitSettings(settings);
}

void ShareActions::pickCatalog(bool removes)
{
    QList<QuickPicker::Item> items;
    for (const QString &address : catalogs()) {
        items.append({address.section(u'/', -2), address, {}, [=, this] {
                          QStringList others = catalogs();
                          others.removeAll(address);
                          report(removes ? storeCatalogs(others) : install(address));
                      }});
    }
    if (!removes)
        items.append({tr("Add a catalog…"), tr("Any git repository that holds skills"), {}, [this] {
                          askForAddress(true);
                      }});
    QuickPicker::open(
        m_window, removes ? tr("Choose one to forget. Its skills stay.") : tr("Search catalogs"),
        items);
}

void ShareActions::checkForUpdates()
{
    notice->clear();
    openDialog(new UpdatesDialog(m_workbench, m_window));
}

void ShareActions::confirmUndo()
{
    const SkillInfo skill = m_workbench.skills().currentEntry().skill;
    const Install last = m_workbench.services().installs().latestOf(skill.folder());
    if (last.id == 0 || !last.canBeUndone) {
        report(fail(tr("“%1” has no install or update to undo.").arg(skill.name)));
        return;
    }
    if (const Result<> saved = m_workbench.skills().checkIsSaved(skill.path); !saved) {
        report(saved);
        return;
    }
    confirm(m_window,
            last.replaced.isEmpty() ? tr("Remove “%1” again?").arg(skill.name)
                                    : tr("Bring back “%1” as it was before?").arg(skill.name),
            tr("Its folder as it is now goes to the trash."), tr("Undo"),
            [this, skill] { undo(skill.path); });
}

void ShareActions::undo(const QString &skillPath)
{
    const auto work = [home = m_workbench.services().home(), folder = QFileInfo(skillPath).path()] {
        return withDatabase(home.databaseFile(), [&](Database &database) {
            return undoInstall(database, home, folder);
        });
    };
    inBackground(this, work, [this, skillPath](const Result<> &undone) {
        const SkillDocument *open = m_workbench.skills().current();
        if (open && open->path() == skillPath && !QFileInfo::exists(skillPath))
            m_workbench.skills().open({});
        m_workbench.skills().followDisk();
        m_workbench.services().library().rescanChanged();
        emit m_workbench.services().history().changed(skillPath);
        report(undone);
    });
}

void ShareActions::askToPack()
{
    const CatalogEntry entry = m_workbench.skills().currentEntry();
    if (const Result<> saved = m_workbench.skills().checkIsSaved(entry.skill.path); !saved) {
        report(saved);
        return;
    }
    chooseFile(
        m_window, tr("Pack the Skill"), tr("Skills (*.skill)"),
        [this, entry](const QString &path) { pack(entry, path, false, {}); }, QFileDialog::AnyFile,
        entry.skill.name);
}

void ShareActions::pack(const CatalogEntry &entry, const QString &path, bool makesValid,
                        const QStringList &included)
{
    using Packed = std::pair<Result<ExportedSkill>, QStringList>; // With the files that hold keys.
    const auto work = [=] {
        const Result<ExportedSkill> packed =
            packOf(entry, makesValid, included).and_then([&](const ExportedSkill &outgoing) {
                return writeArchive(path, outgoing.folderName, outgoing.files).map([&] {
                    return outgoing;
                });
            });
        if (packed || packed.error().code != "keys")
            return Packed{packed, {}};
        return Packed{packed,
                      filesWithKeys(filesToShare(entry, included).value_or(ExportedSkill()).files)};
    };
    inBackground(this, work, [=, this](const Packed &result) {
        const Result<ExportedSkill> &packed = result.first;
        const auto packWith = [=, this](const QStringList &more) {
            pack(entry, path, makesValid, included + more);
        };
        if (!result.second.isEmpty()) {
            notice->tell(Notice::Kind::Warning, packed.error().message,
                         {{tr("Pack it with them"), std::bind_front(packWith, result.second)},
                          notice->dismissal()});
            return;
        }
        if (!packed) {
            report(fail(packed.error()));
            return;
        }
        QList<Notice::Remedy> remedies =
            inclusionRemedies(notice, includableAmong(packed->leftOut),
                              [=](const QString &name) { packWith({name}); });
        if (!packed->isValid)
            remedies.append({tr("Pack a valid copy instead"),
                             [=, this] { pack(entry, path, true, included); }});
        notice->tell(packed->isValid ? Notice::Kind::Success : Notice::Kind::Warning,
                     (QStringList{tr("Packed into %1.").arg(path)} + packed->notes).join(u' '),
                     remedies << notice->dismissal());
    });
}

} // namespace sw::ui
