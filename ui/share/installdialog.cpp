#include "ui/share/installdialog.h"

#include "core/base/background.h"
#include "core/base/textrange.h"
#include "core/versions/releasing.h"
#include "ui/history/changesview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"
#include "ui/widgets/twolinedelegate.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {

InstallDialog::InstallDialog(Workbench &workbench, const Source &source, QWidget *parent)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_origin(named(makeLabel(source.label(), "muted"), "installOrigin"))
    , m_progress(named(new QProgressBar, "installProgress", tr("Progress")))
    , m_search(named(new QLineEdit, "catalogSearch", tr("Search skills")))
    , m_list(withTwoLineRows(named(new QListWidget, "catalogList", tr("Skills"))))
    , m_title(named(makeLabel({}, "title"), "installTitle"))
    , m_description(makeLabel())
    , m_summary(new OutputView("installSummary", tr("Summary")))
    , m_files(named(new QComboBox, "installFiles", tr("File")))
    , m_file(new OutputView("installFile", tr("The file's text")))
    , m_changes(new ChangesView)
    , m_notice(new Notice("installNotice"))
    , m_install(makeButton(tr("Install"), "installSkill", "primary"))
    , m_inspecting(std::bind_front(&InstallDialog::showPreview, this))
{
    setWindowTitle(tr("Install a Skill"));
    layOut();
    resize(900, 620);
    setBusy(true);
    connect(m_search, &QLineEdit::textChanged, this, &InstallDialog::filter);
    connect(m_list, &QListWidget::currentRowChanged, this, &InstallDialog::inspect);
    connect(m_files, &QComboBox::currentIndexChanged, this, &InstallDialog::showFile);
    connect(m_install, &QPushButton::clicked, this, &InstallDialog::install);

    const auto read = [source, stop = stopWith(this)] {
        return fetch(source, stop).map([](const Fetched &fetched) {
            Offer offer{fetched};
            for (const Package &package : fetched.packages)
                offer.skills.append(
                    skillIn(package.files, u'/' + package.folderName + "/SKILL.md"));
            return offer;
        });
    };
    inBackground(this, read, std::bind_front(&InstallDialog::take, this));
}

void InstallDialog::reject()
{
    if (!m_isInstalling) // It takes a moment, and has to be recorded afterwards.
        QDialog::reject();
}

void InstallDialog::layOut()
{
    m_origin->setMinimumWidth(1);
    m_progress->setRange(0, 0);
    m_search->setPlaceholderText(tr("Search skills"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_catalog = makeFrame("bare", column({m_search, Grow{m_list}}));
    m_catalog->setFixedWidth(270);
    QTabBar *tabs =
        makeTabs({tr("Summary"), tr("Read its files"), tr("Against yours")}, "installTabs");
    auto *pages = new QStackedWidget;
    pages->addWidget(m_summary);
    pages->addWidget(makeFrame("bare", column({m_files, Grow{m_file}}, 4)));
    pages->addWidget(m_changes);
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    m_details = makeFrame("bare", column({m_title, m_description, tabs, Grow{pages}}));
    QPushButton *close = makeButton(tr("Close"), "closeInstall");
    connect(close, &QPushButton::clicked, this, &InstallDialog::reject);
    setLayout(column({m_origin, m_progress, Grow{row({m_catalog, Grow{m_details}}, 2 * gap)},
                      m_notice, row({Stretch(), close, m_install})},
                     padding, 2 * gap));
    m_catalog->hide();
    m_details->hide();
}

void InstallDialog::take(const Result<Offer> &offer)
{
    m_progress->hide();
    if (!offer)
        return m_notice->tellError(offer.error().message);
    m_offer = *offer;
    if (const QString &commit = offer->fetched.commit; !commit.isEmpty())
        m_origin->setText(
            tr("%1, at the commit %2").arg(offer->fetched.source.label(), commit.left(12)));
    for (const SkillInfo &skill : offer->skills) {
        auto *item = new QListWidgetItem(skill.displayName(), m_list);
        item->setData(TwoLineDelegate::DetailRole,
                      skill.description.isEmpty() ? tr("No description") : skill.description);
        item->setData(TwoLineDelegate::BadgeRole, skill.version);
    }
    m_catalog->setVisible(offer->skills.size() > 1);
    m_search->setFocus();
    m_list->setCurrentRow(0);
}

void InstallDialog::filter()
{
    int first = -1;
    for (int row = m_list->count() - 1; row >= 0; --row) {
        m_list->setRowHidden(row, !matchesSearch(m_offer.skills[row], m_search->text()));
        first = m_list->isRowHidden(row) ? first : row;
    }
    m_list->setCurrentRow(first);
}

void InstallDialog::inspect()
{
    const int index = m_list->currentRow();
    m_install->setEnabled(false);
    m_notice->clear();
    m_inspecting.discard();
    if (index < 0)
        return m_details->hide();
    m_inspecting.start(
        [index, fetched = m_offer.fetched, into = m_workbench.workspace().home().skillsFolder()] {
            const Package &package = fetched.packages[index];
            return Preview{index, Inspection::of(package),
                           Placement::ofPackage(fetched, package, into)};
        });
}

void InstallDialog::showPreview(const Preview &preview)
{
    m_preview = preview;
    const Package &package = m_offer.fetched.packages[preview.index];
    const SkillInfo &skill = m_offer.skills[preview.index];
    m_title->setText(firstCodePoints((skill.name + u' ' + skill.version).simplified(), 120));
    m_description->setText(firstCodePoints(skill.description.simplified(), 400));
    QStringList sections;
    for (const auto &[heading, lines] : preview.inspection.sections(package))
        sections.append(heading + "\n  " + lines.join("\n  "));
    m_summary->showText({});
    m_summary->showText(sections.join("\n\n"));
    m_files->clear();
    m_files->addItems(changedNames({}, package.files));
    m_details->show();

    const Result<Placement> &placement = preview.placement;
    const bool replaces = placement && !placement->present.isEmpty();
    if (replaces)
        m_changes->showChanges({tr("Yours"), placement->present},
                               {tr("To be installed"), placement->wanted});
    else
        m_changes->showRemark(tr("My skills has no folder of this name."));
    m_install->setText(replaces && !placement->changesNothing() ? tr("Replace") : tr("Install"));
    m_install->setEnabled(placement && !placement->changesNothing());
    const Result<QString> namesake = m_workbench.catalog().locateByName(skill.name, {});
    if (!placement)
        m_notice->tellError(placement.error().message);
    else if (placement->changesNothing())
        m_notice->tell(Notice::Kind::Success,
                       tr("It is installed, in %1.").arg(placement->install.folder));
    else if (replaces)
        m_notice->tell(
            Notice::Kind::Warning,
            tr("This replaces %1. Share › Undo brings that back.").arg(placement->install.folder));
    else if (namesake)
        m_notice->tell(Notice::Kind::Info,
                       tr("The library has another skill of this name: %1.").arg(*namesake));
}

void InstallDialog::showFile()
{
    const FileData file =
        m_offer.fetched.packages.value(m_preview.index).files.value(m_files->currentText());
    m_file->showText({});
    m_file->showText(textOf(file).value_or(tr("This is not text.")));
}

void InstallDialog::install()
{
    const Placement placement = *m_preview.placement;
    m_isInstalling = true;
    setBusy(true);
    m_workbench.workspace().installer().placeInBackground(
        placement, this, [this, placement](const Result<Install> &done) {
            m_isInstalling = false;
            setBusy(false);
            if (!done)
                return m_notice->tellError(done.error().message);
            m_workbench.skills().openPlaced(done->folder + u'/' + mainFileOf(placement.wanted));
            m_offer.skills.size() == 1 ? accept() : inspect();
        });
}

void InstallDialog::setBusy(bool isBusy)
{
    m_progress->setVisible(isBusy);
    m_catalog->setEnabled(!m_isInstalling);
    m_install->setEnabled(false);
}

} // namespace sw::ui
