#include "ui/compare/comparecolumn.h"

#include "core/base/worddiff.h"
#include "core/compare/comparisonstore.h"
#include "core/eval/evalsummary.h"
#include "core/run/runtext.h"
#include "core/run/setupfile.h"
#include "core/services/services.h"
#include "ui/compare/columnfilesview.h"
#include "ui/compare/threadview.h"
#include "ui/providers/modelpicker.h"
#include "ui/setup/setupdialog.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/flowlayout.h"
#include "ui/workbench/openskills.h"

#include <QMenu>
#include <QTabBar>

namespace sw::ui {

CompareColumn::CompareColumn(Workbench &workbench, ComparisonSession &session, int id)
    : columnId(id)
    , m_workbench(workbench)
    , m_session(session)
    , m_title(named(new ElidedLabel("strong"), "columnTitle"))
    , m_chips(new FlowLayout)
    , m_edit(makeButton(tr("Edit"), "editColumn", "link"))
    , m_more(makeIconButton("more", tr("More"), "columnMenu"))
    , m_remove(makeIconButton("close", tr("Remove this column"), "removeColumn"))
    , m_repeats(makeTabs({}, "repeatTabs"))
    , m_thread(new ThreadView(workbench))
    , m_usage(named(makeLabel({}, "hint"), "columnUsage"))
    , m_likeness(named(makeLabel({}, "hint"), "columnLikeness"))
    , m_run(makeButton(tr("Run"), "runColumn"))
    , m_vote(makeButton(tr("Best"), "vote"))
{
    withRole(this, "pane");
    setMinimumWidth(260);
    attachMenu(m_more, std::bind_front(&CompareColumn::fillMenu, this));
    m_repeats->setAccessibleName(tr("Repeat"));
    m_header = makeFrame("header", column({row({Grow{m_title}, m_edit, m_more, m_remove}, 0),
                                           m_chips, row({m_repeats, Stretch()}), Stretch()},
                                          2));
    m_header->layout()->setContentsMargins(padding, 4, 4, gap);
    m_footer =
        makeFrame("footer", row({Grow{column({m_usage, m_likeness}, 0)}, m_run, m_vote}, gap, gap));
    resetBarHeights();
    setLayout(column({m_header, Grow{m_thread}, m_footer}, 0));

    connect(m_edit, &QPushButton::clicked, this, &CompareColumn::edit);
    connect(m_repeats, &QTabBar::currentChanged, this, &CompareColumn::repeatChosen,
            Qt::QueuedConnection);
    connect(m_run, &QPushButton::clicked, this,
            [this] { m_session.rerun(columnId, m_workbench.skills().skillSet()); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        emit edited();
        m_session.removeColumn(columnId);
    });
    connect(m_vote, &QPushButton::clicked, this, [this] {
        if (const Result<> counted = m_session.vote(columnId); !counted)
            emit failed(counted.error().message);
    });
}

QString CompareColumn::title() const
{
    return m_title->text();
}

QScrollBar *CompareColumn::scrollBar() const
{
    return m_thread->verticalScrollBar();
}

void CompareColumn::resetBarHeights() const
{
    m_header->setMinimumHeight(0);
    // So that the footers of all columns line up.
    m_footer->setMinimumHeight(3 * fontMetrics().lineSpacing() + 2 * gap);
}

QList<WrittenFile> CompareColumn::shownFiles() const
{
    if (m_session.comparison().isConcealed() && m_session.runningCount() > 0)
        return {};
    const QList<QList<Run>> &threads = shown().threads;
    // The tabs of repeats may not have caught up with the threads yet.
    const qsizetype repeat = std::min<qsizetype>(m_repeats->currentIndex(), threads.size() - 1);
    return filesOfThread(threads.value(std::max<qsizetype>(repeat, 0)));
}

void CompareColumn::refresh(const Context &context)
{
    const int repeats = shown().hasAnswer() ? int(shown().threads.size()) : 1;
    while (m_repeats->count() > repeats)
        m_repeats->removeTab(m_repeats->count() - 1);
    while (m_repeats->count() < repeats)
        m_repeats->addTab(QString::number(m_repeats->count() + 1));
    m_repeats->setVisible(repeats > 1);
    const bool isReferenceOfFiles =
        context.files.hasFiles()
        && context.files.reference() == m_session.comparison().indexOf(columnId);
    showHeader(context.skills, context.reference == &shown() || isReferenceOfFiles);
    showAnswers(context.reference, context.tab == CompareTab::Steps);
    m_thread->setVisible(context.tab != CompareTab::Files);
    showFiles(context);
    showFooter(context.reference, context.files);
}

void CompareColumn::showFiles(const Context &context)
{
    const bool isWanted = context.tab == CompareTab::Files;
    if (isWanted && !m_files) {
        m_files = new ColumnFilesView;
        static_cast<QBoxLayout *>(layout())->insertWidget(layout()->indexOf(m_thread), m_files, 1);
        emit filesViewMade(m_files);
    }
    if (m_files)
        m_files->setVisible(isWanted);
    if (!isWanted)
        return;
    const Comparison &comparison = m_session.comparison();
    m_files->showFiles(context.files, comparison.indexOf(columnId), context.mostFileRows);

    const QList<Run> runs = shown().threads.value(m_repeats->currentIndex());
    const Run last = runs.value(runs.size() - 1);
    QString hint = shown().error.isEmpty() ? last.error : shown().error;
    if (m_session.activeRun(columnId, m_repeats->currentIndex()))
        hint = tr("Still working…");
    else if (comparison.isConcealed() && !hint.isEmpty())
        hint = tr("This answer is not complete. The cause is shown after the vote.");
    else if (runs.isEmpty() && hint.isEmpty())
        hint = tr("Not run yet");
    m_files->showAnswer(textAsMarkdown(Run::withText(last.answer())), hint);
}

const ComparedSetup &CompareColumn::shown() const
{
    return m_session.columns().at(m_session.comparison().indexOf(columnId));
}

void CompareColumn::fillMenu(QMenu &menu)
{
    if (!m_session.comparison().isConcealed()) {
        menu.addAction(tr("Run Again"), m_run, &QPushButton::click)
            ->setEnabled(shown().hasAnswer());
        menu.addAction(tr("Duplicate"), this, &CompareColumn::duplicateRequested);
        menu.addAction(tr("Save Setup as YAML…"), this, &CompareColumn::saveSetup);
    }
    menu.addAction(tr("Mark Differences from This"), this, &CompareColumn::referenceRequested);
}

void CompareColumn::showHeader(const SkillSet &skills, bool isReference)
{
    const Comparison &comparison = m_session.comparison();
    const ComparedSetup &column = shown();
    const bool isConcealed = comparison.isConcealed();
    m_edit->setVisible(!isConcealed);
    m_remove->setVisible(!isConcealed);
    m_remove->setEnabled(comparison.columns.size() > Comparison::minColumns);
    clearLayout(m_chips);
    const auto add = [this](const QString &text, Chip::Tone tone) {
        m_chips->addWidget(Chip::makeTag(text, tone));
    };
    if (isReference)
        add(tr("reference"), Chip::Tone::Neutral);
    if (isConcealed) {
        m_title->setFullText(tr("Answer %1").arg(QChar(u'A' + int(comparison.indexOf(columnId)))));
        return;
    }

    const Run first = column.threads.value(0).value(0);
    const bool isOutdated =
        column.hasAnswer()
        && !hasSameTexts(first, column.setup, skills, m_workbench.services().runner());
    const SetupLabel label = isOutdated ? column.label : labelOf(column.setup, skills);
    m_title->setFullText(label.title);
    add(column.hasAnswer() ? first.model + " · " + first.provider
                           : modelLabel(m_workbench, column.setup),
        Chip::Tone::Neutral);
    for (const QString &detail : label.details)
        add(detail, Chip::Tone::Accent);
    if (isOutdated)
        add(tr("edited since this answer"), Chip::Tone::Error);
    const VoteTally tally =
        column.hasAnswer()
            ? m_workbench.services().comparisons().tally(column).value_or(VoteTally())
            : VoteTally();
    if (tally.votes > 0)
        add(tr("best in %L1 of %L2").arg(tally.wins).arg(tally.votes),
            comparison.vote == columnId ? Chip::Tone::Success : Chip::Tone::Neutral);
}

void CompareColumn::showAnswers(const ComparedSetup *reference, bool withSteps)
{
    const ComparedSetup &column = shown();
    const int repeat = m_repeats->currentIndex();
    ThreadView::Contents contents{m_session.comparison().questions, column.threads.value(repeat),
                                  m_session.activeRun(columnId, repeat)};
    if (reference && !m_session.activeRun(reference->id, 0) && (reference != &column || repeat > 0))
        contents.reference = reference->threads.value(0);
    contents.showsSteps = withSteps;
    contents.isAnonymous = m_session.comparison().isConcealed();
    if (contents.isAnonymous && m_session.runningCount() > 0) {
        // Hide answers until all are in, since speed would reveal the model.
        contents.runs.resize(std::min(contents.runs.size(), contents.questions.size() - 1));
        if (contents.active && contents.runs.size() == column.threads[repeat].size())
            contents.runs.removeLast();
        contents.hint = tr("The answers appear together, once all are in.");
    } else if (!column.error.isEmpty()) {
        contents.error = contents.isAnonymous
                             ? tr("This could not be run. The cause is shown after the vote.")
                             : column.error;
    } else if (contents.runs.isEmpty()) {
        contents.hint = tr("Not run yet");
    }
    m_thread->showContents(contents);
}

void CompareColumn::showFooter(const ComparedSetup *reference, const ComparedFiles &files)
{
    const Comparison &comparison = m_session.comparison();
    const ComparedSetup &column = shown();
    const QList<Run> runs = column.threads.value(m_repeats->currentIndex());
    const bool isHidden =
        comparison.isConcealed() || m_session.activeRun(columnId, m_repeats->currentIndex());
    m_usage->setText(isHidden ? QString() : totalUsageSummary(runs));

    const auto answersOf = [](const QList<Run> &thread) {
        QString text;
        for (const Run &run : thread)
            text += run.answer() + u'\n';
        return text;
    };
    QStringList likeness;
    // Among the files, the cause is far below.
    if (files.hasFiles() && !isHidden
        && !(column.error + runs.value(runs.size() - 1).error).isEmpty())
        likeness.append(tr("No complete answer. See Steps"));
    // First, since the same words can come with other files.
    const qsizetype index = comparison.indexOf(columnId);
    if (!runs.isEmpty())
        likeness.append(files.summaryOf(index));
    if (!runs.isEmpty() && index != files.reference() && m_session.runningCount() == 0)
        likeness.append(remarkOnOtherChanges(
            runs, comparison.columns.value(files.reference()).threads.value(0)));
    likeness.removeAll(QString());
    if (reference && reference != &column && reference->hasAnswer() && !runs.isEmpty()
        && m_session.runningCount() == 0)
        likeness.append(tr("%1 of words as in the reference")
                            .arg(percentText(sharedWords(answersOf(reference->threads.first()),
                                                         answersOf(runs)))));
    if (const std::optional<double> agreement =
            m_session.runningCount() == 0 ? column.agreementOfRepeats() : std::nullopt)
        likeness.append((files.hasFiles() ? tr("%1 of words alike between its repeats")
                                          : tr("%1 alike between its repeats"))
                            .arg(percentText(*agreement)));
    m_likeness->setText(likeness.join(u'\n'));
    m_likeness->setVisible(!likeness.isEmpty());

    m_run->setVisible(!column.hasAnswer() && comparison.hasAnswers() && !comparison.isConcealed());
    m_vote->setVisible(column.hasAnswer());
    m_vote->setEnabled(m_session.runningCount() == 0 && column.canBeVotedOn());
    m_vote->setText(comparison.vote == columnId ? tr("✓ Best") : tr("Best"));
}

void CompareColumn::edit()
{
    auto *dialog = new SetupDialog(m_workbench, shown().setup, 0, this, SetupDialog::Use::Arm);
    connect(dialog, &SetupDialog::applied, this, [this](const Setup &setup) {
        if (m_session.comparison().indexOf(columnId) < 0 || setup == shown().setup)
            return;
        emit edited();
        m_session.replaceSetup(columnId, setup);
    });
    openDialog(dialog);
}

void CompareColumn::saveSetup()
{
    const auto write = [this, setup = m_workbench.skills().skillSet().withoutStaleValues(
                                  shown().setup)](const QString &path) {
        if (const Result<> written = writeSetupFile(path, setup); !written)
            emit failed(written.error().message);
    };
    chooseFile(this, tr("Save Setup"), tr("Setups (*.yaml)"), write, QFileDialog::AnyFile);
}

} // namespace sw::ui
