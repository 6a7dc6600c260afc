#include "core/run/run.h"

#include "core/base/tr.h"

namespace sw {

namespace {

const QStringList statusNames = {"complete", "truncated", "stopped", "interrupted", "failed"};

/// The index of the first event after the last tool call.
qsizetype startOfAnswer(const QList<RunEvent> &events)
{
    qsizetype start = events.size();
    while (start > 0 && !std::holds_alternative<ToolCallEvent>(events[start - 1]))
        --start;
    return start;
}

template<typename Event>
QStringList textsOf(const QList<RunEvent> &events)
{
    QStringList texts;
    for (const Event &event : eventsOfType<Event>(events))
        texts.append(event.text);
    return texts;
}

/// Joins the pieces, and starts a paragraph where tool calls came between two of them.
template<typename Piece>
QString joinMessages(const QList<RunEvent> &events)
{
    QString text;
    bool isNewMessage = false;
    for (const RunEvent &event : events) {
        if (std::holds_alternative<ToolCallEvent>(event)) {
            isNewMessage = !text.isEmpty();
        } else if (const auto *piece = std::get_if<Piece>(&event)) {
            if (isNewMessage)
                text += "\n\n"_L1;
            text += piece->text;
            isNewMessage = false;
        }
    }
    return text;
}

/// The latest event for each key, in the order in which the keys first came.
template<typename Event>
QList<Event> latestBy(QString Event::*key, const QList<RunEvent> &events)
{
    QList<Event> latest;
    QHash<QString, qsizetype> positions;
    for (const Event &event : eventsOfType<Event>(events)) {
        if (const auto known = positions.constFind(event.*key); known != positions.cend()) {
            latest[*known] = event;
        } else {
            positions.insert(event.*key, latest.size());
            latest.append(event);
        }
    }
    return latest;
}

/// The step's latest event, if `step` is only a progress update to it.
StepRecord *eventContinuedBy(const StepRecord &step, QList<RunEvent> &events)
{
    for (auto event = events.rbegin(); event != events.rend(); ++event) {
        auto *earlier = std::get_if<StepRecord>(&*event);
        if (earlier && earlier->id == step.id)
            return earlier->state == step.state && earlier->rounds == step.rounds ? earlier
                                                                                  : nullptr;
    }
    return nullptr;
}

} // namespace

const QStringList &layerNames()
{
    static const QStringList names = {"choice", "format", "content"};
    return names;
}

Run Run::withText(const QString &text)
{
    return {.events = {TextEvent{text}}};
}

void Run::add(const RunEvent &event)
{
    if (std::holds_alternative<RetractionEvent>(event)) {
        const auto isText = [](const RunEvent &each) {
            return std::holds_alternative<TextEvent>(each);
        };
        events.erase(std::remove_if(events.begin() + startOfAnswer(events), events.end(), isText),
                     events.end());
        return;
    }
    const auto *step = std::get_if<StepRecord>(&event);
    if (StepRecord *continued = step ? eventContinuedBy(*step, events) : nullptr)
        *continued = *step;
    else
        appendMerging(events, event);
}

QString Run::text() const
{
    return joinMessages<TextEvent>(events);
}

QString Run::answer() const
{
    return joinMessages<TextEvent>(events.sliced(startOfAnswer(events)));
}

QJsonObject Run::answerReplay() const
{
    return eventsOfType<ReplayEvent>(events.sliced(startOfAnswer(events))).value(0).replay;
}

QString Run::reasoning() const
{
    return joinMessages<ReasoningEvent>(events);
}

QList<ToolRound> Run::rounds() const
{
    QList<ToolRound> rounds;
    ToolRound next;
    QList<ToolCallEvent> pendingEvents;
    for (const RunEvent &event : events) {
        if (const auto *piece = std::get_if<TextEvent>(&event)) {
            next.text += piece->text;
        } else if (const auto *replay = std::get_if<ReplayEvent>(&event)) {
            next.replay = replay->replay;
        } else if (const auto *call = std::get_if<ToolCallEvent>(&event)) {
            if (pendingEvents.isEmpty())
                rounds.append(std::exchange(next, {}));
            pendingEvents.append(*call);
        } else if (const auto *result = std::get_if<ToolResult>(&event);
                   result && !pendingEvents.isEmpty()) {
            const ToolCallEvent answered = pendingEvents.takeFirst();
            rounds.last().uses.append({answered.call, *result, answered.isByUser});
        }
    }
    for (const ToolCallEvent &pending : std::as_const(pendingEvents))
        rounds.last().pendingCalls.append(pending.call);
    return rounds;
}

QList<ToolUse> Run::toolUses() const
{
    QList<ToolUse> uses;
    for (const ToolRound &round : rounds())
        uses += round.uses;
    return uses;
}

QList<UsedSkill> Run::skills() const
{
    return latestBy(&UsedSkill::path, events);
}

QList<StepRecord> Run::steps() const
{
    return latestBy(&StepRecord::id, events);
}

QList<WrittenFile> Run::files() const
{
    // A file that was written again counts from then.
    QList<WrittenFile> files = latestBy(&WrittenFile::name, events);
    std::ranges::sort(files, {}, &WrittenFile::id);
    return files + filesOf(steps());
}

QList<FileChange> Run::changes() const
{
    if (!workFolder.isEmpty())
        return eventsOfType<ChangesEvent>(events).value(0).changes;
    QList<FileChange> added;
    for (const WrittenFile &file : files())
        added.append({file.name});
    return added;
}

QStringList Run::notes() const
{
    return textsOf<NoteEvent>(events);
}

QStringList Run::retries() const
{
    return textsOf<RetryEvent>(events);
}

Layer Run::layerAtFault() const
{
    if (routing.lacksSkill)
        return Layer::Choice;
    if (status == AnswerStatus::Truncated || output.verdict == OutputCheck::Verdict::Unfit)
        return Layer::Format;
    return Layer::Content;
}

bool Run::isGradable() const
{
    return status == AnswerStatus::Complete || status == AnswerStatus::Truncated || failedOnOutput;
}

bool Run::succeeded() const
{
    return status == AnswerStatus::Complete && output.verdict != OutputCheck::Verdict::Unfit
           && output.verdict != OutputCheck::Verdict::Insufficient;
}

bool Run::hasFailedScriptOf(const QString &skillName) const
{
    QHash<QString, bool> hasFailed; // By script, since a model may correct a failed call.
    for (const ToolResult &result : eventsOfType<ToolResult>(events)) {
        if (result.topic == ToolResult::Topic::Script
            && result.subject.startsWith(skillName + u'/'))
            hasFailed.insert(result.subject.section(u' ', 0, 0), result.isError);
    }
    return hasFailed.values().contains(true);
}

QString statusName(AnswerStatus status)
{
    return statusNames.at(int(status));
}

AnswerStatus statusNamed(const QString &name)
{
    const qsizetype index = statusNames.indexOf(name);
    return index < 0 ? AnswerStatus::Failed : AnswerStatus(index);
}

} // namespace sw
