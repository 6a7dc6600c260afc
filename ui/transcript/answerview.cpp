#include "ui/transcript/answerview.h"

#include "core/assist/assistant.h"
#include "core/base/background.h"
#include "core/base/textrange.h"
#include "core/chat/conversationstore.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/services/services.h"
#include "core/work/workstore.h"
#include "ui/cases/casedialog.h"
#include "ui/scripts/packageoffer.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/transcript/projectreviewdialog.h"
#include "ui/transcript/steplist.h"
#include "ui/viewers/runfilesview.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/scrollfollow.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace sw::ui {
namespace {

QString stepsOf(const Run &run)
{
    constexpr qsizetype maxShown = 12;
    QStringList lines;
    if (run.prompt.omittedTurns > 0) {
        lines.append(
            AnswerView::tr("The %L1 oldest messages were left out, to fit the history budget.")
                .arg(2 * run.prompt.omittedTurns));
    }
    lines += run.notes();
    QStringList deleted;
    for (const FileChange &change : run.changes()) {
        if (change.kind == FileChange::Kind::Deleted)
            deleted.append(change.path);
    }
    if (!deleted.isEmpty())
        lines.append(AnswerView::tr("Deleted in the work folder: %1")
                         .arg(abridged(deleted.join(", "), 300)));
    QStringList steps;
    for (const StepRecord &step : run.steps())
        steps.append(step.id + ": " + stateText(step));
    lines.append(steps.join(" · "));
    lines.removeAll(QString());
    return lines.mid(0, maxShown).join(u'\n') + (lines.size() > maxShown ? "\n…" : "");
}

} // namespace

AnswerView::AnswerView(Workbench &workbench, Question question, Style style)
    : m_workbench(workbench)
    , m_store(workbench.services().runner().store())
    , m_question(std::move(question))
    , m_style(style)
    , m_reasoningFold(new Fold(tr("Reasoning"),
                               [this] {
                                   m_reasoning =
                                       named(new MarkdownView, "reasoningText", tr("Reasoning"));
                                   m_reasoning->setFixedHeight(10 * fontMetrics().lineSpacing());
                                   followEnd(m_reasoning->verticalScrollBar());
                                   return column({makeFrame("card", column({m_reasoning}, 0, 4))});
                               }))
    , m_steps(named(makeLabel({}, "hint"), "answerSteps"))
    , m_calls(new StepList)
    , m_body(named(new MarkdownView, "answerText", tr("Answer")))
    , m_files(new RunFilesView)
    , m_review(makeButton(tr("Review changes…"), "reviewChanges"))
    , m_packages(new PackageOffer(workbench))
    , m_notice(new Notice("answerNotice"))
    , m_outputNotice(new Notice("outputNotice"))
    , m_suggestions(new FlowLayout)
    , m_chips(new FlowLayout)
    , m_status(named(makeLabel({}, "hint"), "answerStatus"))
    , m_copy(makeButton(tr("Copy"), "copyAnswer", "link"))
    , m_retry(makeButton(tr("Retry"), "retry", "link"))
    , m_inspect(makeButton(tr("Inspect"), "inspect", "link"))
    , m_more(withRole(makeIconButton("more", tr("More"), "answerMenu"), "link"))
    , m_refresh(0ms, [this] { showProgress(); })
{
    m_steps->setMinimumWidth(1);
    m_status->setMinimumWidth(1);
    m_body->fitHeightToText();
    m_files->serveLinksOf(m_body);
    connect(m_calls, &StepList::textAdded, m_files, &RunFilesView::serveLinksOf);
    setLayout(
        column({m_steps, m_reasoningFold, m_calls, m_body, m_files, row({m_review, Stretch()}),
                m_packages, m_notice, m_outputNotice, m_suggestions, m_chips,
                row({Grow{m_status}, m_copy, m_retry, m_inspect, m_more}, 0)},
               6));
    attachMenu(m_more, std::bind_front(&AnswerView::fillMenu, this));

    connect(m_reasoningFold, &Fold::opened, this, &AnswerView::showReasoning);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_run.text()); });
    connect(m_retry, &QPushButton::clicked, this, &AnswerView::retryRequested);
    connect(m_review, &QPushButton::clicked, this, [this] {
        openDialog(new ProjectReviewDialog(m_workbench.services().runner().workFolderOf(m_run),
                                           m_run.id, m_run.setup.project, window()));
    });
    connect(m_inspect, &QPushButton::clicked, this,
            [this] { openDialog(new InspectDialog(m_run, m_store, window())); });
    for (QWidget *widget :
         QWidgetList{m_steps, m_reasoningFold, m_review, m_copy, m_retry, m_inspect, m_more})
        widget->hide();
}

void AnswerView::showRun(const Run &run)
{
    m_refresh.stop();
    m_run = run;
    m_workedInPractice =
        run.id == 0 ? std::nullopt : m_store.outcomeOf(run.id).value_or(std::nullopt);
    showContents();
    showSuggestions();
    m_copy->setVisible(!run.text().isEmpty());
    m_review->setVisible(!run.setup.project.isEmpty() && !run.workFolder.isEmpty()
                         && (!run.changes().isEmpty() || run.lostFiles));
    m_packages->showFor(run);
    m_inspect->setVisible(run.id != 0);
    m_more->setVisible(run.id != 0);
    m_status->setText(m_style == Style::Alone ? usageSummary(run) : QString());
    m_status->setToolTip(plainToolTip((run.provider + u'\n' + run.model).trimmed()));

    using Kind = Notice::Kind;
    const Kind partial = run.status == AnswerStatus::Stopped ? Kind::Info : Kind::Warning;
    m_notice->tell(run.status == AnswerStatus::Failed ? Kind::Error : partial, run.error);
    m_outputNotice->tell(Kind::Warning, run.output.verdict > OutputCheck::Verdict::Fits
                                            ? describe(run.output)
                                            : QString());
}

void AnswerView::follow(ActiveRun *run)
{
    clear();
    m_active = run;
    showProgress();
    connect(run, &ActiveRun::progressed, this, [this] {
        // Each refresh reads the whole text. Spacing them by its length keeps the total linear.
        const std::chrono::milliseconds byLength((m_run.text().size() + m_run.reasoning().size())
                                                 / 600);
        if (!m_refresh.isActive())
            m_refresh.start(std::max({40ms, byLength, 5 * m_body->renderTime()}));
    });
    connect(run, &ActiveRun::finished, this, [this, run] {
        showRun(run->run());
        if (!run->storageError().isEmpty())
            m_notice->tellError(tr("%1 This answer is not stored. %2")
                                    .arg(run->run().error, run->storageError())
                                    .trimmed());
    });
}

void AnswerView::showAnonymously(const Run &run)
{
    Run shown{.status = run.status, .events = {TextEvent{run.answer()}}};
    if (run.status != AnswerStatus::Complete)
        shown.error = tr("This answer is not complete. The cause is shown after the vote.");
    for (const WrittenFile &file : run.files())
        shown.add(file);
    showRun(shown);
}

void AnswerView::markDifferencesFrom(const Run &other)
{
    const QString reference = answerAsMarkdown(other);
    if (reference == m_reference)
        return;
    m_reference = reference;
    showContents();
}

void AnswerView::showError(const QString &message)
{
    clear();
    m_notice->tellError(message);
}

void AnswerView::showHint(const QString &hint)
{
    clear();
    m_status->setText(hint);
}

void AnswerView::setShowsSteps(bool showsSteps)
{
    if (std::exchange(m_showsSteps, showsSteps) != showsSteps)
        showContents();
}

void AnswerView::setRetryOffered(bool offered)
{
    m_retry->setVisible(offered);
    showSuggestions();
}

void AnswerView::clear()
{
    if (m_active)
        m_active->disconnect(this);
    m_active.clear();
    showRun({});
    m_body->setLiteralText({});
    m_status->clear();
}

void AnswerView::fillMenu(QMenu &menu)
{
    menu.addAction(tr("Save as a Test Case…"), this, [this] {
        saveAsCase(m_workbench, m_earlierTurns + QList<Turn>{{m_question, m_run}}, this);
    });
    const auto transcript = [this] {
        const QList<Turn> stored =
            m_workbench.services().conversations().turnsBefore(m_run.id).value_or(QList<Turn>());
        return transcriptOf(stored + m_earlierTurns + QList<Turn>{{m_question, m_run}});
    };
    menu.addAction(tr("Tell the Assistant What Was Wrong…"), this,
                   [this, transcript] { emit m_workbench.assistantRequested({}, transcript()); });
    menu.addAction(tr("Make a Skill from This Conversation…"), this,
                   [this, transcript] { emit m_workbench.skillRequestedFrom(transcript()); });
    if (!m_run.workFolder.isEmpty()) {
        menu.addAction(tr("Save the Work Folder…"), this, [this] {
            chooseFile(this, tr("Save the Work Folder"), {},
                       std::bind_front(&AnswerView::saveWorkFolder, this), QFileDialog::Directory);
        });
    }
    menu.addSeparator();
    for (const bool worked : {true, false}) {
        QAction *mark =
            menu.addAction(worked ? tr("It Worked in Practice") : tr("It Failed in Practice"), this,
                           [this, worked](bool isOn) {
                               const Result<> stored = m_store.markOutcome(
                                   m_run.id, isOn ? std::optional(worked) : std::nullopt);
                               showRun(Run(m_run));
                               if (stored)
                                   emit outcomeMarked();
                               else
                                   m_notice->tellError(stored.error().message);
                           });
        mark->setCheckable(true);
        mark->setChecked(m_workedInPractice == worked);
    }
}

void AnswerView::showContents()
{
    m_body->setSourceText(answerAsMarkdown(m_run),
                          m_active && !m_active->isFinished() ? QString() : m_reference);
    m_steps->setText(stepsOf(m_run));
    m_steps->setVisible(!m_steps->text().isEmpty());
    m_reasoningFold->setVisible(!m_run.reasoning().trimmed().isEmpty());
    m_files->showFiles(m_run.files(), m_store);
    m_calls->showRun(m_showsSteps ? m_run : Run(),
                     m_active && !m_active->isFinished() ? m_active.data() : nullptr);
    showReasoning();
    showChips();
}

void AnswerView::saveWorkFolder(const QString &folder)
{
    inBackground(
        this,
        [folder, root = m_workbench.services().runner().workFolderOf(m_run), state = m_run.id] {
            return forEachStoredFile(
                root, state, [](const QString &) { return true; },
                [&](const ScriptFile &file) {
                    return saveInto(folder, file).map([](const QString &) {});
                });
        },
        [this, folder](const Result<> &saved) {
            if (saved)
                m_notice->tell(Notice::Kind::Success, tr("Saved in %1.").arg(folder),
                               {m_notice->dismissal()});
            else
                m_notice->report(saved);
        });
}

void AnswerView::showReasoning()
{
    if (m_reasoning && m_reasoning->isVisibleTo(this))
        m_reasoning->setSourceText(m_run.reasoning());
}

void AnswerView::showChips()
{
    QList<std::pair<QString, Chip::Tone>> chips;
    for (const UsedSkill &skill : m_run.skills()) {
        if (m_style == Style::Alone || skill.origin != UsedSkill::Origin::Pinned)
            chips.append({skill.isDraft ? tr("%1 · draft").arg(skill.name)
                          : m_workbench.catalog().releaseAt(skill.path)
                              ? skill.name + u'@' + skill.version
                              : skill.name,
                          Chip::Tone::Accent});
    }
    if (!m_run.model.isEmpty() && m_style == Style::Alone)
        chips.append({m_run.model, Chip::Tone::Neutral});
    if (m_run.prompt.savedTokens > 0)
        chips.append(
            {tr("about %L1 tokens saved").arg(m_run.prompt.savedTokens), Chip::Tone::Neutral});
    if (m_run.output.verdict == OutputCheck::Verdict::Fits)
        chips.append({"✓ " + describe(m_run.output), Chip::Tone::Success});

    if (m_workedInPractice)
        chips.append(*m_workedInPractice ? std::pair(tr("worked in practice"), Chip::Tone::Success)
                                         : std::pair(tr("failed in practice"), Chip::Tone::Error));
    if (m_workedInPractice == false || m_run.output.verdict == OutputCheck::Verdict::Unfit)
        chips.append(
            {tr("at fault: %1").arg(layerText(m_run.layerAtFault())), Chip::Tone::Warning});

    QStringList labels;
    for (const auto &[label, tone] : std::as_const(chips))
        labels.append(label);
    if (labels == m_chipLabels)
        return;
    m_chipLabels = labels;
    clearLayout(m_chips);
    for (const auto &[label, tone] : std::as_const(chips))
        m_chips->addWidget(Chip::makeTag(label, tone));
}

void AnswerView::showSuggestions()
{
    clearLayout(m_suggestions);
    if (m_retry->isHidden())
        return;
    for (const QString &name : std::as_const(m_run.routing.nearest)) {
        QPushButton *use = makeButton(plainCaption(tr("Answer with %1").arg(name)), "useNearest");
        connect(use, &QPushButton::clicked, this, [this, name] { emit skillSuggested(name); });
        m_suggestions->addWidget(use);
    }
}

void AnswerView::showProgress()
{
    if (!m_active || m_active->isFinished())
        return;
    m_run = m_active->run();
    m_status->setText(m_active->statusText());
    if (const QString retry =
            m_active->phase() == ActiveRun::Phase::Retrying ? m_run.retries().last() : QString();
        retry != m_notice->text())
        m_notice->tell(Notice::Kind::Warning, retry);
    showContents();
}

} // namespace sw::ui
