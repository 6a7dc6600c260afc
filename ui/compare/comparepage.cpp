#include "ui/compare/comparepage.h"

#include "core/run/setupfile.h"
#include "ui/compare/comparecolumn.h"
#include "ui/models/modelchooser.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"

#include <QMenu>
#include <QScrollArea>

namespace sw::ui {
namespace {

constexpr int minColumns = 2;
constexpr int maxColumns = 8;

} // namespace

ComparePage::ComparePage(Workbench &workbench)
    : m_workbench(workbench)
    , m_message(named(new MessageEdit, "compareMessage", tr("Message")))
    , m_run(makeButton(tr("Run all"), "runAll", "primary"))
    , m_stop(makeButton(tr("Stop all"), "stopAll"))
    , m_add(makeButton(tr("+ Column"), "addColumn"))
    , m_notice(new Notice("compareNotice"))
    , m_columnLayout(row({}, 1))
{
    withRole(this, "pane");
    setFocusProxy(m_message);
    makeCommands();
    m_message->setPlaceholderText(
        tr("Write one message and run it. Every column answers at the same time."));
    attachMenu(m_add, std::bind_front(&ComparePage::offerColumns, this));

    QLayout *composer =
        row({Grow{m_message}, boundTo(m_run, m_runAction), boundTo(m_stop, m_stopAction)});
    QScrollArea *columns = makeScrollArea(m_columnLayout);
    withRole(columns->widget(), "ruled");
    setLayout(column(
        {makeFrame("header", column({composer, m_notice}, gap, padding)),
         makeHeader(
             {m_add,
              boundTo(makeButton(tr("Start from the open skill"), "resetColumns"), m_resetAction),
              Stretch()}),
         Grow{columns}},
        0));

    connect(m_message, &MessageEdit::submitted, m_runAction, &QAction::trigger);
    connect(&workbench, &Workbench::skillsChanged, this, &ComparePage::refresh);
    connect(&workbench.skills(), &OpenSkills::referenceChanged, this,
            [this](const QString &from, const QString &to) {
                // A column whose skill was deleted says so, instead of passing for "No skill".
                for (CompareColumn *column : to.isEmpty() ? QList<CompareColumn *>() : m_columns)
                    column->relabel(column->setup().withReferenceChanged(from, to));
            });
    const Providers *providers = &workbench.workspace().providers();
    connect(providers, &Providers::renamed, this, [this](const QString &from, const QString &to) {
        for (CompareColumn *column : std::as_const(m_columns))
            column->relabel(column->setup().withProviderRenamed(from, to));
    });
    connect(providers, &Providers::changed, m_notice, &Notice::clear);
    connect(providers, &Providers::changed, this, &ComparePage::refresh);
    showState();
}

void ComparePage::startFrom(const Setup &setup, const QString &message)
{
    if (holdsAnswersOnOtherSkills(setup))
        return clearAndStartFrom(setup, message);
    m_followsOpenSkill = setup == m_workbench.setupForCurrentSkill();
    suggestColumns(setup);
    if (!message.isEmpty())
        m_message->setPlainText(message);
    refresh();
}

QString ComparePage::statusText() const
{
    if (!m_comparison || m_comparison->runningCount() == 0)
        return {};
    return tr("%1 of %2 still writing").arg(m_comparison->runningCount()).arg(m_comparison->size());
}

void ComparePage::showEvent(QShowEvent *)
{
    refresh();
}

void ComparePage::makeCommands()
{
    m_runAction = makeAction(this, tr("&Run All Columns"), "runComparison", tr("Ctrl+Shift+R"),
                             [this] { run(); });
    m_stopAction = makeAction(this, tr("&Stop All Columns"), "stopComparison", tr("Ctrl+Shift+."),
                              [this] { m_comparison->stop(); });
    m_resetAction =
        makeAction(this, tr("Start from the &Open Skill"), "resetComparison", {},
                   [this] { clearAndStartFrom(m_workbench.setupForCurrentSkill(), {}); });
    m_commands = {
        m_runAction,
        m_stopAction,
        nullptr,
        makeAction(this, tr("&Add Column…"), "addCompareColumn", {}, [this] { m_add->click(); }),
        makeAction(this, tr("Add Column from a Setup &File…"), "loadSetup", {},
                   [this] { loadSetup(); }),
        m_resetAction};
}

void ComparePage::offerColumns(QMenu &menu)
{
    const auto offer = [&](const QString &caption, const Setup &setup) {
        menu.addAction(plainCaption(caption), this, [this, setup] { addColumn(setup); });
    };
    Setup bare = m_workbench.chat().chosenSetup();
    bare.skills.clear();
    offer(tr("No Skill"), bare);
    if (const SkillDocument *open = m_workbench.skills().current()) {
        offer(tr("%1, as Saved").arg(open->skill().name), withOpenSkill(false));
        offer(tr("%1, with Its Draft").arg(open->skill().name), withOpenSkill(true));
    }
    offer(tr("The Chat's Setup"), m_workbench.chat().chosenSetup());
    menu.addAction(tr("From a Setup File…"), this, &ComparePage::loadSetup);
}

Setup ComparePage::withOpenSkill(bool usesDraft) const
{
    Setup setup = m_workbench.chat().chosenSetup();
    setup.skills = {m_workbench.choiceFor(m_workbench.skills().currentReference())};
    setup.skills.first().usesDraft = usesDraft;
    return setup;
}

void ComparePage::loadSetup()
{
    chooseFile(this, tr("Open a Setup"), tr("Setups (*.yaml *.yml)"), [this](const QString &path) {
        const Result<Setup> setup = readSetupFile(path);
        if (const Result<> valid = setup.and_then([this](const Setup &read) {
                return m_workbench.skills().skillSet().checkValueNames(read);
            });
            valid)
            addColumn(*setup);
        else
            m_notice->tellError(valid.error().message);
    });
}

void ComparePage::clearAndStartFrom(const Setup &setup, const QString &message)
{
    const auto start = [this, setup, message] {
        for (CompareColumn *column : QList(m_columns))
            removeColumn(column);
        m_notice->clear();
        startFrom(setup, message);
    };
    if (std::ranges::none_of(m_columns, &CompareColumn::hasAnswer))
        return start();
    confirm(this, tr("Start another comparison?"),
            tr("The answers in the columns will be cleared."), tr("Clear and Start"), start);
}

bool ComparePage::holdsAnswersOnOtherSkills(const Setup &setup) const
{
    const auto isOther = [&](const SkillChoice &choice) {
        return setup.indexOf(choice.reference) < 0;
    };
    return std::ranges::any_of(m_columns, [&](const CompareColumn *column) {
        return column->hasAnswer() && std::ranges::any_of(column->setup().skills, isOther);
    });
}

/// A column with an answer stays, so that what changed since can be set beside it.
void ComparePage::suggestColumns(const Setup &setup)
{
    QList<Setup> missing = setupsWorthComparing(setup, m_workbench.skills().skillSet());
    for (CompareColumn *column : QList(m_columns)) {
        if (!missing.removeOne(column->setup()) && !column->hasAnswer())
            removeColumn(column);
    }
    if (m_columns.size() + missing.size() > maxColumns) {
        m_notice->tell(
            Notice::Kind::Warning,
            tr("Your latest change is not among the columns, because there is room for %1.")
                .arg(maxColumns),
            {{tr("Start afresh"), [this] { m_resetAction->trigger(); }}});
    }
    for (const Setup &added : missing.mid(0, maxColumns - m_columns.size()))
        insertColumn(added, m_columns.size());
}

void ComparePage::addColumn(const Setup &setup, qsizetype position)
{
    if (m_columns.size() == maxColumns)
        return m_notice->tellError(tr("A comparison has at most %1 columns.").arg(maxColumns));
    m_followsOpenSkill = false;
    insertColumn(setup, position < 0 ? m_columns.size() : position);
    refresh();
}

void ComparePage::insertColumn(const Setup &setup, qsizetype position)
{
    auto *column = new CompareColumn(m_workbench, setup);
    m_columns.insert(position, column);
    m_columnLayout->insertWidget(int(position), column, 1);
    connect(column, &CompareColumn::edited, this, [this] {
        m_followsOpenSkill = false;
        refresh();
    });
    connect(column, &CompareColumn::duplicateRequested, this,
            [this, column] { addColumn(column->setup(), m_columns.indexOf(column) + 1); });
    connect(column, &CompareColumn::removeRequested, this, [this, column] {
        m_followsOpenSkill = false;
        removeColumn(column);
        m_notice->clear();
        refresh();
    });
    connect(column, &CompareColumn::failed, m_notice, &Notice::tellError);
}

void ComparePage::removeColumn(CompareColumn *column)
{
    m_columns.removeOne(column);
    column->stop();
    column->hide();
    column->deleteLater();
}

/// Once a draft is saved, its column would only repeat that of the saved skill.
void ComparePage::removeSavedDrafts()
{
    const SkillSet skills = m_workbench.skills().skillSet();
    for (CompareColumn *column : QList(m_columns)) {
        const Setup effective = setupsWorthComparing(column->setup(), skills).last();
        if (effective != column->setup()
            && std::ranges::count(m_columns, effective, &CompareColumn::setup) > 0)
            removeColumn(column);
    }
}

void ComparePage::refresh()
{
    if (!isVisible())
        return;
    if (const Setup setup = m_workbench.setupForCurrentSkill();
        m_followsOpenSkill && !holdsAnswersOnOtherSkills(setup))
        suggestColumns(setup);
    const SkillSet skills = m_workbench.skills().skillSet();
    for (CompareColumn *column : std::as_const(m_columns)) {
        column->describe(skills);
        column->setRemovable(m_columns.size() > minColumns);
    }
    showState();
}

void ComparePage::run()
{
    Workspace &workspace = m_workbench.workspace();
    if (m_message->text().trimmed().isEmpty()) {
        m_message->setFocus();
        return m_notice->tell(Notice::Kind::Info, tr("Write a message first."));
    }
    if (workspace.providers().all().isEmpty()) {
        return m_notice->tell(Notice::Kind::Error, tr("No model is set up yet."),
                              {{tr("Set up a model…"),
                                [this, &workspace] { ModelChooser::openIn(workspace, this); }}});
    }
    m_notice->clear();
    if (m_followsOpenSkill)
        removeSavedDrafts();

    const SkillSet skills = m_workbench.skills().skillSet();
    QList<Result<RunPlan>> plans;
    for (const CompareColumn *column : std::as_const(m_columns))
        plans.append(workspace.runner().plan(column->setup(), {m_message->text()}, skills));
    m_comparison = std::make_unique<Comparison>(workspace.runner(), plans);
    for (qsizetype i = 0; i < m_columns.size(); ++i)
        m_columns[i]->showAnswer(m_comparison->runAt(i));
    connect(m_comparison.get(), &Comparison::runFinished, this, &ComparePage::showState);
    refresh();
}

void ComparePage::showState()
{
    const bool isRunning = m_comparison && m_comparison->runningCount() > 0;
    m_runAction->setEnabled(!isRunning);
    m_stopAction->setEnabled(isRunning);
    m_run->setVisible(!isRunning);
    m_stop->setVisible(isRunning);
    emit statusChanged();
}

} // namespace sw::ui
