#include "ui/share/installdialog.h"

#include "core/base/background.h"
#include "core/base/textrange.h"
#include "core/services/services.h"
#include "core/share/choosing.h"
#include "ui/history/changesview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/inclusion.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"
#include "ui/widgets/twolinedelegate.h"
#include "ui/workbench/openskills.h"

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
        return SourceOffer::fetch(source, stop).map([](const SourceOffer &offer) {
            return Listing{offer, distinctSkills(offer)};
        });
    };
    inBackground(this, read, std::bind_front(&InstallDialog::showListing, this));
}

void InstallDialog::reject()
{
    if (!m_isInstalling) // Stay open, since the install may fail.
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

void InstallDialog::showListing(const Result<Listing> &listing)
{
    m_progress->hide();
    if (!listing) {
        m_notice->tellError(listing.error().message);
        return;
    }
    m_listing = *listing;
    const SourceOffer &offer = listing->offer;
    const QString origin =
        offer.commit.isEmpty()
            ? offer.source.label()
            : tr("%1, at the commit %2").arg(offer.source.label(), offer.commit.left(12));
    m_origin->setText(abridged((QStringList{origin} + offer.notes).join(u'\n'), 600));
    const auto addRow = [this](const QString &name, const QString &description,
                               const QString &badge) {
        auto *item = new QListWidgetItem(name, m_list);
        item->setData(TwoLineDelegate::DetailRole,
                      description.isEmpty() ? tr("No description") : description);
        item->setData(TwoLineDelegate::BadgeRole, badge);
        return item;
    };
    for (const OfferedSkill &each : listing->skills) {
        QListWidgetItem *item =
            addRow(each.skill.displayName(), each.skill.description, each.skill.version);
        if (offer.named(each.folderName).size() > 1)
            item->setData(TwoLineDelegate::FootnotesRole, QStringList{each.path});
    }
    for (const ExternalSource &external : offer.externalSources)
        addRow(external.name, external.description, tr("elsewhere"));
    m_catalog->setVisible(m_list->count() > 1);
    m_search->setFocus();
    m_list->setCurrentRow(0);
}

void InstallDialog::filter()
{
    int first = -1;
    for (int row = m_list->count() - 1; row >= 0; --row) {
        SkillInfo skill = m_listing.skills.value(row).skill;
        if (row >= m_listing.skills.size()) {
            skill.name = m_list->item(row)->text();
            skill.description = m_list->item(row)->data(TwoLineDelegate::DetailRole).toString();
        }
        m_list->setRowHidden(row, !matchesSearch(skill, m_search->text()));
        if (!m_list->isRowHidden(row))
            first = row;
    }
    m_list->setCurrentRow(first);
}

void InstallDialog::inspect()
{
    const int row = m_list->currentRow();
    setBusy(false);
    m_notice->clear();
    m_inspecting.discard();
    if (row < 0) {
        m_details->hide();
        return;
    }
    if (row >= m_listing.skills.size()) {
        showExternalSource(m_listing.offer.externalSources.at(row - m_listing.skills.size()));
        return;
    }
    SourceOffer offer = m_listing.offer;
    offer.source.followed = m_followed;
    offer.source.included = m_included.value(row);
    m_inspecting.start([offer, skill = m_listing.skills[row], stop = stopWith(this),
                        into = m_workbench.services().home().skillsFolder()] {
        const Result<Package> package = Package::read(offer, skill, stop);
        if (!package)
            return Preview{.plan = fail(package.error())};
        return Preview{*package, Inspection::of(*package),
                       InstallPlan::ofPackage(offer, *package, into)};
    });
}

void InstallDialog::showExternalSource(const ExternalSource &external)
{
    m_details->hide();
    if (!external.source) {
        m_notice->tellError(external.source.error().message);
        return;
    }
    const Source source = *external.source;
    m_notice->tell(Notice::Kind::Info,
                   tr("This lies in another repository: %1").arg(source.label()),
                   {{tr("Look at it"), [this, source] {
                         openDialog(new InstallDialog(m_workbench, source, this));
                     }}});
}

void InstallDialog::showPreview(const Preview &preview)
{
    m_preview = preview;
    setBusy(false);
    const Package &package = preview.package;
    const Skill &skill = preview.inspection.skill;
    m_title->setText(firstCodePoints((skill.name + u' ' + skill.version).simplified(), 120));
    m_description->setText(firstCodePoints(skill.description.simplified(), 400));
    QStringList sections;
    for (const auto &[heading, lines] : preview.inspection.sections(package))
        sections.append(heading + "\n  " + lines.join("\n  "));
    m_summary->showText({});
    m_summary->showText(sections.join("\n\n"));
    m_files->clear();
    m_files->addItems(changedNames({}, package.files));
    m_details->setVisible(!package.files.isEmpty());

    const Result<InstallPlan> &plan = preview.plan;
    const bool replaces = plan && !plan->present.isEmpty();
    if (replaces)
        m_changes->showChanges({tr("Yours"), plan->present}, {tr("To be installed"), plan->wanted});
    else
        m_changes->showRemark(tr("My skills has no folder of this name."));
    m_install->setText(replaces && !plan->changesNothing() ? tr("Replace") : tr("Install"));
    m_install->setEnabled(plan && !plan->changesNothing());
    showPreviewNotice();
}

void InstallDialog::showPreviewNotice()
{
    const Result<InstallPlan> &plan = m_preview.plan;
    if (!plan) {
        // So that the skill can still be installed without the parts that failed to download.
        m_followed.clear();
        m_notice->tellError(plan.error().message);
        return;
    }
    const Package &package = m_preview.package;
    QStringList warnings;
    QList<Notice::Remedy> remedies = inclusionRemedies(
        m_notice,
        package.leftOut.keys(Omission::Credential) + package.leftOut.keys(Omission::IgnoredByGit),
        [this](const QString &name) {
            m_included[m_list->currentRow()].append(name);
            inspect();
        });
    if (!remedies.isEmpty())
        warnings.append(abridged(omissionNote(package.leftOut), 300));
    if (const QString kept = plan->keptNote(); !kept.isEmpty())
        warnings.append(kept);
    if (!package.missing.isEmpty())
        warnings.append(tr("Parts of it are missing, which the summary names."));
    if (const QString address = package.addresses().value(0); !address.isEmpty()) {
        warnings.append(tr("They can be brought from %1").arg(address));
        remedies.append({tr("Bring them"), [this, address] {
                             m_followed.append(address);
                             inspect();
                             setBusy(true);
                         }});
    }
    const QString &folder = plan->install.folder;
    if (!plan->present.isEmpty() && !plan->changesNothing())
        warnings.prepend(tr("This replaces %1. Share › Undo brings that back.").arg(folder));
    const Result<QString> namesake =
        m_workbench.catalog().locateByName(m_preview.inspection.skill.name, {});
    if (!warnings.isEmpty())
        m_notice->tell(Notice::Kind::Warning, warnings.join(u'\n'), remedies);
    else if (plan->changesNothing())
        m_notice->tell(Notice::Kind::Success, tr("It is installed, in %1.").arg(folder));
    else if (namesake)
        m_notice->tell(Notice::Kind::Info,
                       tr("The library has another skill of this name: %1.").arg(*namesake));
}

void InstallDialog::showFile()
{
    m_file->showText({});
    m_file->showText(textOf(m_preview.package.files.value(m_files->currentText()))
                         .value_or(tr("This is not text.")));
}

void InstallDialog::install()
{
    const InstallPlan plan = *m_preview.plan;
    m_isInstalling = true;
    setBusy(true);
    inBackground(this, std::bind_front(applyInstallPlan, m_workbench.services().home(), plan),
                 [this, plan](const Result<> &done) {
                     m_isInstalling = false;
                     setBusy(false);
                     if (!done) {
                         m_notice->tellError(done.error().message);
                         return;
                     }
                     m_workbench.skills().openInstalled(plan.install.folder + u'/'
                                                        + mainFileOf(plan.wanted));
                     if (m_list->count() == 1)
                         accept();
                     else
                         inspect();
                 });
}

void InstallDialog::setBusy(bool isBusy)
{
    m_progress->setVisible(isBusy);
    m_catalog->setEnabled(!m_isInstalling);
    m_install->setEnabled(false);
}

} // namespace sw::ui
