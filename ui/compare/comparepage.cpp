#include "ui/compare/comparepage.h"

#include "core/base/background.h"
#include "core/base/textrange.h"
#include "core/compare/comparisonexport.h"
#include "core/compare/comparisonstore.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "core/services/skillmoves.h"
#include "core/store/database.h"
#include "ui/compare/columnmenus.h"
#include "ui/compare/columnrow.h"
#include "ui/providers/modelchooser.h"
#include "ui/setup/workswitch.h"
#include "ui/transcript/attachmentbar.h"
#include "ui/viewers/viewerpool.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/quickpicker.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/unsenttext.h"

#include <QCheckBox>
#include <QMenu>
#include <QSpinBox>
#include <QTabBar>

namespace sw::ui {
namespace {

constexpr auto comparisonKey = "window/comparison";
constexpr auto differencesKey = "window/marksDifferences";
constexpr auto followsKey = "window/comparisonFollowsSkill";

} // namespace

ComparePage::ComparePage(Workbench &workbench)
    : m_workbench(workbench)
    , m_session(workbench.services().runner(), workbench.services().comparisons())
    , m_menus(new ColumnMenus(workbench, this))
    , m_message(named(new MessageEdit, "compareMessage", tr("Message")))
    , m_attachments(new AttachmentBar(m_message, [this] { return takesAnyFile(); }))
    , m_followUp(named(new MessageEdit, "followUpMessage", tr("Follow-up")))
    , m_run(makeButton(tr("Run all"), "runAll", "primary"))
    , m_stop(makeButton(tr("Stop all"), "stopAll"))
    , m_add(makeButton(tr("+ Column"), "addColumn"))
    , m_sweep(makeButton(tr("Sweep"), "sweep"))
    , m_repeats(makeRepeatsBox("compareRepeats", Comparison::maxRepeats))
    , m_work(new WorkSwitch(workbench, "compare"))
    , m_differences(named(new QCheckBox(tr("Mark differences")), "markDifferences"))
    , m_blind(named(new QCheckBox(tr("Blind")), "blind"))
    , m_together(new QAction(tr("Scroll To&gether"), this))
    , m_notice(new Notice("compareNotice"))
    , m_columns(new ColumnRow(workbench, m_session))
{
    withRole(this, "pane");
    setFocusProxy(m_message);
    makeCommands();
    m_message->setPlaceholderText(
        tr("Write one message and run it. Every column answers at the same time."));
    m_followUp->setPlaceholderText(tr("Follow up in every column"));
    QPushButton *send = makeButton(tr("Follow up"), "followUp");
    m_footer = makeFrame("footer", row({Grow{m_followUp}, send,
                                        boundTo(makeButton(tr("Tie"), "voteTie"), m_tieAction)},
                                       gap, gap));
    QLayout *composer = row({Grow{m_message},
                             boundTo(makeIconButton("attach", tr("Attach a text file or an image"),
                                                    "attachToComparison"),
                                     m_attachAction),
                             boundTo(m_run, m_runAction), boundTo(m_stop, m_stopAction)});
    setLayout(
        column({makeFrame("header", column({m_attachments, composer, m_notice}, gap, padding)),
                makeToolBar(), Grow{m_columns}, m_footer},
               0));

    connect(m_message, &MessageEdit::submitted, m_runAction, &QAction::trigger);
    connect(m_followUp, &MessageEdit::submitted, this, &ComparePage::followUp);
    connect(send, &QPushButton::clicked, this, &ComparePage::followUp);
    connect(m_menus, &ColumnMenus::columnChosen, this,
            [this](const Setup &setup) { addColumn(setup, m_session.columns().size()); });
    connect(m_menus, &ColumnMenus::sweepChosen, this, [this](const QList<Setup> &setups) {
        startWith(setups, {});
        run();
    });
    connect(m_columns, &ColumnRow::duplicateRequested, this, [this](qsizetype index) {
        addColumn(Setup(m_session.columns().at(index).setup), index + 1);
    });
    connect(m_columns, &ColumnRow::referenceChosen, m_differences,
            [this] { m_differences->setChecked(true); });
    connect(m_columns, &ColumnRow::columnEdited, this, [this] {
        m_followsOpenSkill = false;
        m_notice->clear();
    });
    connect(m_menus, &ColumnMenus::failed, m_notice, &Notice::tellError);
    connect(m_columns, &ColumnRow::failed, m_notice, &Notice::tellError);
    connect(&m_session, &ComparisonSession::storageFailed, m_notice, &Notice::tellError);
    connect(&m_session, &ComparisonSession::changed, this, &ComparePage::showState);
    connect(&workbench, &Workbench::skillsChanged, this, &ComparePage::followOpenSkill);
    followRenames();
    showState();
}

void ComparePage::startFrom(const Setup &setup, const Question &question)
{
    if (holdsAnswersOnOtherSkills(setup) || m_session.comparison().isConcealed())
        startWith({}, {});
    m_followsOpenSkill = setup == m_workbench.setupForCurrentSkill();
    suggestColumns(setup);
    if (!question.isEmpty())
        setQuestion(question);
}

void ComparePage::startWith(const QList<Setup> &setups, const Question &question)
{
    m_followsOpenSkill = false;
    m_notice->clear();
    m_session.startNew(setups);
    if (!question.isEmpty())
        setQuestion(question);
}

QString ComparePage::statusText() const
{
    const Comparison &comparison = m_session.comparison();
    if (m_session.runningCount() > 0)
        return tr("%1 of %2 still writing")
            .arg(m_session.runningCount())
            .arg(comparison.columns.size() * comparison.repeats);
    if (comparison.isConcealed())
        return tr("Vote to see which is which");
    return comparison.vote == Comparison::tie ? tr("Voted a tie") : QString();
}

void ComparePage::stop()
{
    m_session.stop();
}

void ComparePage::storeWork(QSettings &settings) const
{
    settings.setValue(comparisonKey, m_session.comparison().id);
    settings.setValue(followsKey, m_followsOpenSkill);
    settings.setValue(differencesKey, m_differences->isChecked());
}

void ComparePage::restoreWork(const QSettings &settings)
{
    // A comparison that has been deleted since is skipped silently.
    if (const qint64 id = settings.value(comparisonKey).toLongLong(); id != 0 && open(id))
        m_followsOpenSkill = settings.value(followsKey).toBool();
    ConversationStore &store = m_workbench.services().conversations();
    keepUnsentText(m_message, store, ConversationStore::Box::Comparison);
    keepUnsentText(m_followUp, store, ConversationStore::Box::FollowUp);
    ComparisonStore &comparisons = m_workbench.services().comparisons();
    m_attachments->setAttachments(comparisons.unsentAttachments().value_or(QList<Attachment>()));
    connect(m_attachments, &AttachmentBar::changed, this, [this, &comparisons] {
        if (const Result<> stored = comparisons.setUnsentAttachments(m_attachments->attachments());
            !stored)
            m_notice->tellError(stored.error().message);
    });
    m_differences->setChecked(settings.value(differencesKey).toBool());
}

void ComparePage::showEvent(QShowEvent *)
{
    followOpenSkill();
}

void ComparePage::makeCommands()
{
    m_runAction = makeAction(this, tr("&Run All Columns"), "runComparison", tr("Ctrl+Shift+R"),
                             [this] { run(); });
    m_stopAction = makeAction(this, tr("&Stop All Columns"), "stopComparison", tr("Ctrl+Shift+."),
                              [this] { stop(); });
    m_attachAction = makeAction(this, tr("Atta&ch a File…"), "attachComparisonFile", {},
                                [this] { m_attachments->askForFile(); });
    m_tieAction = makeAction(this, tr("Vote a &Tie"), "tie", {},
                             [this] { m_notice->report(m_session.vote(Comparison::tie)); });
    m_voteAction =
        makeAction(this, tr("&Vote for the Best…"), "voteForBest", {}, [this] { pickBest(); });
    m_openAction = makeAction(this, tr("Open an &Earlier Comparison…"), "openComparison", {},
                              [this] { pickStored(); });
    m_removeAction = makeAction(this, tr("&Delete Comparison…"), "deleteComparison", {},
                                [this] { confirmRemove(); });
    m_resetAction =
        makeAction(this, tr("Start from the &Open Skill"), "resetComparison", {}, [this] {
            startWith({}, {});
            startFrom(m_workbench.setupForCurrentSkill(), {});
        });
    m_columnCommands = {
        makeAction(this, tr("&Add Column…"), "addCompareColumn", {}, [this] { m_add->click(); }),
        makeAction(this, tr("Add Column from a Setup &File…"), "loadSetup", {},
                   [this] { m_menus->loadSetup(); })};
    m_exportCommands = {makeAction(this, tr("Export Comparison as &Markdown…"),
                                   "exportComparisonMarkdown", {},
                                   [this] { askToExport(tr("Markdown (*.md)")); }),
                        makeAction(this, tr("Export Comparison as &HTML…"), "exportComparisonHtml",
                                   {}, [this] { askToExport(tr("Web page (*.html)")); })};
    m_commands = QList<QAction *>{m_runAction,  m_stopAction, m_attachAction,
                                  m_voteAction, m_tieAction,  nullptr}
                 + m_columnCommands
                 + QList<QAction *>{makeAction(this, tr("S&weep Values or Models…"), "sweepColumns",
                                               {}, [this] { m_sweep->click(); }),
                                    m_resetAction,
                                    nullptr,
                                    makeToggle(m_differences, tr("Mark D&ifferences")),
                                    makeToggle(m_blind, tr("&Blind")),
                                    m_together,
                                    nullptr,
                                    m_openAction}
                 + m_exportCommands + QList{m_removeAction};
}

QWidget *ComparePage::makeToolBar()
{
    QPushButton *more = makeIconButton("more", tr("This comparison"), "comparisonMenu");
    attachMenu(m_add, std::bind_front(&ColumnMenus::offerColumns, m_menus));
    attachMenu(m_sweep, std::bind_front(&ColumnMenus::offerSweeps, m_menus));
    attachMenu(more, [this](QMenu &menu) {
        menu.addActions(QList{m_together} + m_exportCommands + QList{m_removeAction});
    });
    m_sweep->setToolTip(tr("A column for each value of a parameter, or for each of some models"));
    m_blind->setToolTip(tr("Shuffle the columns, and hide which is which until you vote"));
    m_together->setCheckable(true);
    m_together->setChecked(true);
    connect(m_differences, &QCheckBox::toggled, m_columns, &ColumnRow::setMarksDifferences);
    connect(m_together, &QAction::toggled, m_columns, &ColumnRow::setScrollsTogether);
    connect(m_blind, &QCheckBox::clicked, &m_session, &ComparisonSession::setBlind);
    connect(m_work, &WorkSwitch::chosen, this, [this](const WorkChoice &work) {
        m_followsOpenSkill = false;
        m_session.setWork(work);
    });
    QTabBar *tabs = makeTabs({tr("Files"), tr("Answers"), tr("Steps")}, "compareTabs");
    tabs->setAccessibleName(tr("What the columns show"));
    connect(tabs, &QTabBar::currentChanged, m_columns,
            [this](int index) { m_columns->setTab(CompareTab(index)); });
    connect(m_columns, &ColumnRow::refreshed, tabs,
            [this, tabs] { tabs->setVisible(m_columns->hasFiles()); });
    return makeHeader(
        {m_add, m_sweep, m_repeats, m_work, m_differences, m_blind, Stretch(), tabs,
         row({boundTo(makeIconButton("plus", tr("Start from the open skill"), "resetColumns"),
                      m_resetAction),
              boundTo(makeIconButton("history", tr("Open an earlier comparison"), "comparisons"),
                      m_openAction),
              more},
             0)});
}

void ComparePage::followRenames()
{
    connect(&m_workbench.skills(), &OpenSkills::referenceChanged, this,
            [this](const QString &from, const QString &to) {
                // A column whose skill was deleted says so, instead of passing for "No skill".
                if (!to.isEmpty())
                    m_session.changeSetups(
                        [&](const Setup &setup) { return setup.withReferenceChanged(from, to); });
            });
    connect(&m_workbench.services().moves(), &SkillMoves::referencesChanged, this,
            [this](const ReferenceMap &renames) {
                m_session.changeSetups(
                    [&](const Setup &setup) { return setup.withReferencesChanged(renames); });
            });
    const Providers *providers = &m_workbench.services().providers();
    connect(providers, &Providers::renamed, this, [this](const QString &from, const QString &to) {
        m_session.changeSetups(
            [&](const Setup &setup) { return setup.withProviderRenamed(from, to); });
    });
    connect(providers, &Providers::changed, m_notice, &Notice::clear);
    connect(providers, &Providers::changed, this, &ComparePage::showState);
}

bool ComparePage::holdsAnswersOnOtherSkills(const Setup &setup) const
{
    const auto isOther = [&](const SkillChoice &choice) {
        return setup.indexOf(choice.reference) < 0;
    };
    return std::ranges::any_of(m_session.columns(), [&](const ComparedSetup &column) {
        return column.hasAnswer() && std::ranges::any_of(column.setup.skills, isOther);
    });
}

/// A column with an answer stays, so that it can be compared with later changes.
void ComparePage::suggestColumns(const Setup &setup)
{
    QList<Setup> missing = setupsWorthComparing(setup, m_workbench.skills().skillSet());
    for (const ComparedSetup &column : QList(m_session.columns())) {
        if (!missing.removeOne(column.setup) && !column.hasAnswer())
            m_session.removeColumn(column.id);
    }
    const qsizetype room = Comparison::maxColumns - m_session.columns().size();
    if (missing.size() > room) {
        m_notice->tell(
            Notice::Kind::Warning,
            tr("Your latest change is not among the columns, because there is room for %1.")
                .arg(Comparison::maxColumns),
            {{tr("Start afresh"), [this] { m_resetAction->trigger(); }}});
    }
    for (const Setup &added : missing.mid(0, room))
        m_session.insertColumn(m_session.columns().size(), added);
}

void ComparePage::addColumn(const Setup &setup, qsizetype position)
{
    if (m_session.columns().size() == Comparison::maxColumns) {
        m_notice->tellError(tr("A comparison has at most %1 columns.").arg(Comparison::maxColumns));
        return;
    }
    m_followsOpenSkill = false;
    m_session.insertColumn(position, setup);
}

/// Once a draft is saved, its column would only repeat that of the saved skill.
void ComparePage::removeSavedDrafts()
{
    const SkillSet skills = m_workbench.skills().skillSet();
    for (const ComparedSetup &column : QList(m_session.columns())) {
        const Setup effective = setupsWorthComparing(column.setup, skills).last();
        if (effective != column.setup
            && std::ranges::count(m_session.columns(), effective, &ComparedSetup::setup) > 0)
            m_session.removeColumn(column.id);
    }
}

void ComparePage::followOpenSkill()
{
    if (!isVisible())
        return;
    if (const Setup setup = m_workbench.setupForCurrentSkill();
        m_followsOpenSkill && !holdsAnswersOnOtherSkills(setup)
        && !m_session.comparison().isConcealed())
        suggestColumns(setup);
    showState();
}

bool ComparePage::takesAnyFile() const
{
    const SkillSet skills = m_workbench.skills().skillSet();
    return std::ranges::any_of(m_session.columns(), [&](const ComparedSetup &column) {
        return column.setup.usesWorkFolder || skills.hasScripts(column.setup)
               || !m_workbench.services().runner().usesSetupSkills(column.setup, skills.catalog);
    });
}

void ComparePage::setQuestion(const Question &question)
{
    m_message->setPlainText(question.text);
    m_attachments->setAttachments(question.attachments);
}

bool ComparePage::canSend(const Question &question, QWidget *editor)
{
    Services &services = m_workbench.services();
    m_notice->clear();
    if (question.isEmpty()) {
        editor->setFocus();
        m_notice->tell(Notice::Kind::Info, tr("Write a message first."));
    } else if (services.providers().all().isEmpty()) {
        m_notice->tell(Notice::Kind::Error, tr("No model is set up yet."),
                       {ModelChooser::remedy(services, this)});
    } else if (const Result<> fits = question.check(); !fits) {
        m_notice->tellError(fits.error().message);
    }
    return m_notice->text().isEmpty();
}

void ComparePage::run()
{
    const Question question{m_message->text(), m_attachments->attachments()};
    if (!canSend(question, m_message))
        return;
    if (m_followsOpenSkill)
        removeSavedDrafts();
    m_session.ask(question, m_repeats->value(), m_workbench.skills().skillSet());
    followOpenSkill();
}

void ComparePage::followUp()
{
    if (!canSend({m_followUp->text()}, m_followUp))
        return;
    m_session.followUp(m_followUp->text(), m_workbench.skills().skillSet());
    m_followUp->clear();
}

void ComparePage::pickBest()
{
    QList<QuickPicker::Item> items;
    for (const auto &[id, title] : m_columns->votableColumns())
        items.append({title, {}, {}, [this, id = id] { m_notice->report(m_session.vote(id)); }});
    QuickPicker::open(window(), tr("Choose the best answer"), items);
}

Result<> ComparePage::open(qint64 id)
{
    return m_session.open(id).map([this] {
        m_followsOpenSkill = false;
        setQuestion(m_session.comparison().questions.value(0));
        m_repeats->setValue(m_session.comparison().repeats);
    });
}

void ComparePage::pickStored()
{
    const Result<QList<Comparison>> stored = m_workbench.services().comparisons().list();
    m_notice->report(stored);
    QList<QuickPicker::Item> items;
    for (const Comparison &comparison : stored.value_or(QList<Comparison>())) {
        QStringList titles;
        for (const ComparedSetup &column : comparison.columns)
            titles.append(column.label.title);
        titles.sort(); // The order could reveal the columns of a blind comparison.
        items.append({firstCodePoints(comparison.questions.value(0).text, 200).simplified(),
                      titles.join(", "),
                      QLocale().toString(comparison.updated, QLocale::ShortFormat),
                      [this, id = comparison.id] { m_notice->report(open(id)); }});
    }
    QuickPicker::open(findChild<QWidget *>("comparisons"), tr("Search comparisons"), items);
}

void ComparePage::askToExport(const QString &filter)
{
    chooseFile(this, tr("Export the Comparison"), filter,
               std::bind_front(&ComparePage::exportTo, this), QFileDialog::AnyFile,
               m_session.comparison().questions.value(0).text);
}

void ComparePage::exportTo(const QString &path)
{
    const ExportReferences references{m_columns->referenceId(), m_columns->referenceIdOfFiles()};
    const auto write = [file = m_workbench.services().home().databaseFile(),
                        comparison = m_session.comparison(), references, path,
                        stop = stopWith(this)] {
        return withDatabase(file, [&](Database &database) {
            return exportComparison(comparison, references, RunStore(database), path, stop);
        });
    };
    m_notice->tell(Notice::Kind::Info, tr("Exporting…"));
    inViewerPool(Workload::Converting, this, write,
                 [this](const Result<> &written) { m_notice->report(written); });
}

void ComparePage::confirmRemove()
{
    confirm(this, tr("Delete this comparison?"),
            tr("Its answers and its vote cannot be brought back."), tr("Delete"),
            [this, id = m_session.comparison().id] {
                m_resetAction->trigger();
                m_notice->report(m_workbench.services().comparisons().remove(id));
                m_workbench.services().runner().pruneWorkFolders();
            });
}

void ComparePage::showState()
{
    const Comparison &comparison = m_session.comparison();
    const bool isRunning = m_session.runningCount() > 0;
    m_runAction->setEnabled(!isRunning);
    m_stopAction->setEnabled(isRunning);
    for (QAction *command : {m_voteAction, m_tieAction})
        command->setEnabled(comparison.hasAnswers() && !isRunning);
    m_removeAction->setEnabled(comparison.id != 0);
    for (QAction *command : std::as_const(m_columnCommands))
        command->setEnabled(!comparison.isConcealed());
    for (QAction *command : std::as_const(m_exportCommands))
        command->setEnabled(comparison.hasAnswers() && !isRunning && !comparison.isConcealed());
    m_add->setEnabled(!comparison.isConcealed());
    m_work->showSetups(comparison.setups());
    m_work->setEnabled(!isRunning);
    m_blind->setChecked(comparison.isBlind);
    m_run->setVisible(!isRunning);
    m_stop->setVisible(isRunning);
    m_footer->setVisible(comparison.hasAnswers());
    m_columns->refresh();
    emit statusChanged();
}

} // namespace sw::ui
