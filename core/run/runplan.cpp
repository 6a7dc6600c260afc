#include "core/run/runplan.h"

#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/llm/imagelimits.h"
#include "core/llm/promptsize.h"

namespace sw {
namespace {

Result<> checkEndpoint(const Provider &provider)
{
    return provider.keyFromEnvironment()
        .and_then([&](const QString &key) { return provider.endpoint(key); })
        .map([](const Endpoint &) {});
}

tl::unexpected<Error> lackOfModel(const Provider &provider)
{
    return fail(Tr::tr("Choose a model: “%1” has no default.").arg(provider.name), "no-model");
}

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

qsizetype tokensOf(const Turn &turn)
{
    qsizetype tokens = estimateTokens(turn.question.toMessage()) + estimateTokens(turn.run.text);
    for (const Round &round : turn.run.rounds) {
        for (const ToolUse &use : round.uses)
            tokens += estimateTokens(use.call.arguments) + estimateTokens(use.result);
    }
    return tokens;
}

/// Returns how many turns it dropped. A turn holds its tool calls with their results, so these stay
/// together.
qsizetype fitToBudget(QList<Turn> &history, std::optional<int> budget)
{
    qsizetype dropped = budget ? history.size() : 0;
    for (qsizetype tokens = 0;
         dropped > 0 && (tokens += tokensOf(history.at(dropped - 1))) <= *budget;)
        --dropped;
    history.remove(0, dropped);
    return dropped;
}

/// Returns a note for each skill that can no longer be loaded.
QStringList recallAll(QList<Turn> &history, SkillLoader &loader)
{
    QStringList notes;
    for (Turn &turn : history) {
        for (Round &round : turn.run.rounds) {
            for (ToolUse &use : round.uses) {
                const QString subject = use.subject;
                loader.recall(use, turn.question.text);
                if (use.isError && !subject.isEmpty() && use.call.name == activateSkillTool)
                    notes.append(
                        Tr::tr("“%1” was loaded earlier, but cannot be now, so it was left out.")
                            .arg(subject));
            }
        }
    }
    notes.removeDuplicates();
    return notes;
}

/// Builds the messages of a request.
class Dialogue final
{
public:
    QList<Message> messages;

    /// Returns whether the model's own messages went in.
    bool addRounds(const QList<Round> &rounds, bool asCalls)
    {
        bool hasCalls = false;
        for (const Round &round : rounds) {
            if (asCalls && !round.uses.first().call.id.isEmpty()) {
                addCalls(round);
                hasCalls = true;
            } else {
                std::ranges::for_each(round.uses, std::bind_front(&Dialogue::addToPrompt, this));
            }
        }
        return hasCalls;
    }

    QStringList promptSections() const { return m_sections; }

private:
    void addCalls(const Round &round)
    {
        Message asking{
            .role = Message::Role::Assistant, .text = round.text, .replay = round.replay};
        QList<Message> results;
        for (const ToolUse &use : round.uses) {
            asking.calls.append(use.call);
            results.append({.role = Message::Role::Tool,
                            .text = use.result,
                            .callId = use.call.id,
                            .isError = use.isError});
        }
        messages << asking << results;
    }

    /// A skill that is loaded again replaces its earlier text.
    void addToPrompt(const ToolUse &use)
    {
        if (use.subject.isEmpty())
            return;
        if (!m_subjects.contains(use.subject)) {
            m_subjects.append(use.subject);
            m_sections.append(QString());
        }
        const QString heading = use.call.name == readSkillFileTool ? "# File: " : "# Result of ";
        m_sections[m_subjects.indexOf(use.subject)] =
            use.call.name == activateSkillTool ? use.result
                                               : heading + use.subject + "\n\n" + use.result;
    }

    QStringList m_subjects;
    QStringList m_sections;
};

} // namespace

ChatRequest RunPlan::request(const QList<Round> &rounds, bool withTools) const
{
    ChatRequest request = sampling;
    request.tools = withTools ? tools : QList<ToolSpec>();
    Dialogue dialogue;
    for (const auto &[asked, run] : history) {
        // Signatures and the ids of calls mean something only to the server and model that made
        // them.
        const bool isSameModel = run.provider == provider.name && run.model == request.model;
        dialogue.messages.append(asked.toMessage());
        const bool hasCalls =
            dialogue.addRounds(run.rounds, isSameModel && !request.tools.isEmpty()
                                               && !run.answer().trimmed().isEmpty());
        const bool isAsWritten = hasCalls || run.answerStart == 0;
        dialogue.messages.append(
            {.role = Message::Role::Assistant,
             .text = hasCalls ? run.answer() : run.text,
             .replay = isSameModel && isAsWritten ? run.replay : QJsonObject()});
    }
    dialogue.messages.append(question.toMessage());
    dialogue.addRounds(rounds, !request.tools.isEmpty());

    QStringList sections = QStringList{withTools ? promptWithCatalog : loader.systemPrompt(false)}
                           + dialogue.promptSections();
    sections.removeAll(QString());
    request.systemPrompt = sections.join(sectionRule);
    request.messages = dialogue.messages;
    return request;
}

QString chooseModel(const Setup &setup, const ModelHint &hint, const Provider &provider)
{
    if (!setup.model.isEmpty())
        return setup.model;
    return provider.models.contains(hint.name) ? hint.name : provider.defaultModel;
}

Result<> checkModel(const QString &model, const Provider &provider)
{
    return checkEndpoint(provider).and_then([&]() -> Result<> {
        if (model.isEmpty())
            return lackOfModel(provider);
        return {};
    });
}

Result<RunPlan> planRun(const Setup &setup, const Question &question, const SkillSet &skills,
                        const Provider &provider, QList<Turn> history)
{
    if (!setup.flow.isEmpty())
        return fail(Tr::tr("A flow cannot answer here. Run it by itself, compare or evaluate it."));
    // A message that got no answer may be why, as when it was too long; it is not sent again.
    const auto isUnanswered = [](const Turn &turn) { return turn.run.text.trimmed().isEmpty(); };
    QStringList notes;
    if (!history.isEmpty() && isUnanswered(history.last()))
        notes.append(Tr::tr("The message before this one got no answer, so it was left out. Retry "
                            "sends it again."));
    history.removeIf(isUnanswered);
    if (const QString unknown = unknownCommand(question.text, setup, skills); !unknown.isEmpty())
        notes.append(
            Tr::tr("No skill can be called as “/%1”, so that was sent as text.").arg(unknown));
    const qsizetype omitted = fitToBudget(history, setup.historyTokens);
    QStringList earlierMessages;
    QList<Image> images = question.images();
    for (const Turn &turn : std::as_const(history)) {
        earlierMessages.append(turn.question.text);
        images += turn.question.images();
    }
    if (const Result<> taken = checkImages(images, provider.protocol); !taken)
        return fail(taken.error());

    Result<SkillLoader> loader =
        question.check().and_then([&] { return checkEndpoint(provider); }).and_then([&] {
            return SkillLoader::create(setup, skills, question.text, earlierMessages);
        });
    if (!loader)
        return fail(loader.error());
    notes += recallAll(history, *loader);
    const Result<std::optional<ToolUse>> named = loader->loadNamed();
    if (!named)
        return fail(named.error());

    const ChatRequest sampling =
        samplingFor(setup, loader->leader() ? loader->leader()->modelHint : ModelHint(), provider);
    if (sampling.model.isEmpty())
        return lackOfModel(provider);
    return RunPlan{setup,
                   provider,
                   *loader,
                   sampling,
                   history,
                   question,
                   *named ? QList{Round{.uses = {**named}}} : QList<Round>(),
                   omitted,
                   notes + loader->warnings()};
}

Result<RunPlan> planChoice(const Setup &model, const QString &message, const SkillSet &skills,
                           const Provider &provider)
{
    Setup setup = model;
    setup.skills.clear();
    setup.fallbackSkill.clear();
    setup.flow.clear();
    setup.loadsOnDemand = true;
    return planRun(setup, {message}, skills, provider).map([](RunPlan plan) {
        plan.isTest = plan.endsAtChoice = true;
        return plan;
    });
}

} // namespace sw
