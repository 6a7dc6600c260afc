#include "core/agent/agentplan.h"

#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/llm/imagelimits.h"
#include "core/llm/promptsize.h"

namespace sw {

namespace {

ChatRequest samplingFor(const Setup &setup, const ModelHint &hint, const Provider &provider)
{
    ChatRequest request{.model = chooseModel(setup, hint, provider), .reasoning = setup.reasoning};
    // Sampling that was tuned for one model says nothing about another.
    const ModelHint sampling =
        hint.name.isEmpty() || hint.name == request.model ? hint : ModelHint();
    request.temperature = setup.temperature ? setup.temperature : sampling.temperature;
    request.maxTokens = setup.maxTokens ? setup.maxTokens : sampling.maxTokens;
    request.modelMaxTokens = provider.modelFacts.value(request.model).maxTokens;
    return request;
}

qsizetype tokensOf(const Turn &turn, const Setup &setup)
{
    qsizetype tokens = estimateTokens(setup.usesWorkFolder ? turn.question.toWorkMessage()
                                                           : turn.question.toMessage())
                       + estimateTokens(turn.run.text());
    for (const ToolUse &use : turn.run.toolUses())
        tokens += estimateTokens(use.call.arguments) + estimateTokens(use.result.text);
    return tokens;
}

/// Returns how many turns it dropped. A turn holds its tool calls with their results, so these stay
/// together.
qsizetype fitToBudget(QList<Turn> &history, const Setup &setup)
{
    if (!setup.historyTokens)
        return 0;
    qsizetype dropped = history.size();
    for (qsizetype tokens = 0; dropped > 0; --dropped) {
        tokens += tokensOf(history.at(dropped - 1), setup);
        if (tokens > *setup.historyTokens)
            break;
    }
    history.remove(0, dropped);
    return dropped;
}

/// An unanswered message may have caused the failure, say by being too long, so it is not sent
/// again.
bool isUnanswered(const Turn &turn)
{
    // A call without an id was made before the model got the whole message.
    const auto isByModel = [](const ToolCallEvent &event) { return !event.call.id.isEmpty(); };
    return turn.run.text().trimmed().isEmpty()
           && std::ranges::none_of(eventsOfType<ToolCallEvent>(turn.run.events), isByModel);
}

/// Loads again what the history's turns loaded. A skill that is gone gets a note.
QList<QList<ToolRound>> recallRounds(const QList<Turn> &history, SkillLoader &loader,
                                     QStringList &notes)
{
    QList<QList<ToolRound>> recalled;
    for (const Turn &turn : history) {
        for (ToolRound &round : recalled.emplace_back(turn.run.rounds())) {
            for (ToolUse &use : round.uses) {
                const ToolResult before = use.result;
                loader.recall(use, turn);
                if (use.result.isError && !before.isError && !before.subject.isEmpty())
                    notes.append(
                        Tr::tr("“%1” was loaded earlier, but cannot be now, so it was left out.")
                            .arg(before.subject));
            }
        }
    }
    return recalled;
}

Result<SkillLoader> loaderFor(const RunRequest &request)
{
    QStringList earlierMessages;
    QList<Image> images = request.question.images();
    for (const Turn &turn : request.history) {
        earlierMessages.append(turn.question.text);
        images += turn.question.images();
    }
    return checkImages(images, request.arm.provider.protocol)
        .and_then([&] { return request.question.check(); })
        .and_then([&] {
            return SkillLoader::create(request.arm.setup, request.skills, request.question.text,
                                       earlierMessages);
        });
}

} // namespace

Result<AgentPlan> AgentPlan::create(RunRequest request)
{
    const Setup &setup = request.arm.setup;
    const Provider &provider = request.arm.provider;
    QStringList notes;
    if (!request.history.isEmpty() && isUnanswered(request.history.last()))
        notes.append(Tr::tr("The message before this one got no answer, so it was left out. Retry "
                            "sends it again."));
    const QList<Turn> wholeHistory = request.history;
    request.history.removeIf(isUnanswered);
    if (const QString unknown = unknownCommand(request.question.text, setup, request.skills);
        !unknown.isEmpty())
        notes.append(
            Tr::tr("No skill can be called as “/%1”, so that was sent as text.").arg(unknown));
    const qsizetype omittedTurns = fitToBudget(request.history, setup);

    Result<SkillLoader> loader =
        checkProvider(provider).and_then([&] { return loaderFor(request); });
    if (!loader)
        return fail(loader.error());
    const QList<QList<ToolRound>> recalled = recallRounds(request.history, *loader, notes);
    const Result<std::optional<ToolUse>> named = loader->loadNamed();
    if (!named)
        return fail(named.error());

    ChatRequest sampling = samplingFor(
        setup, loader->primarySkill() ? loader->primarySkill()->modelHint : ModelHint(), provider);
    if (sampling.model.isEmpty())
        return fail(checkModel(sampling.model, provider).error());
    if (!sampling.temperature)
        sampling.temperature = request.defaultTemperature;

    Run opening{.provider = provider.name,
                .model = sampling.model,
                .prompt = {.omittedTurns = omittedTurns, .savedTokens = loader->savedTokens()}};
    if (const std::optional<ToolUse> &use = *named)
        opening.events = {ToolCallEvent{use->call, use->isByUser}, use->result};
    for (const UsedSkill &skill : loader->used())
        opening.add(skill);
    notes += loader->warnings();
    notes.removeDuplicates();
    for (const QString &note : std::as_const(notes))
        opening.add(NoteEvent{note});
    return AgentPlan{std::move(request), wholeHistory, std::move(*loader),
                     sampling,           recalled,     opening};
}

} // namespace sw
