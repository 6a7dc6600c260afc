#include "core/agent/dialogue.h"

#include "core/agent/promptedcalls.h"
#include "core/base/tr.h"

namespace sw {

namespace {

// Servers refuse a call without a result, an empty message, and a turn that the model never closed.
constexpr auto missingResult = "Error: The turn ended before this call did."_L1;
constexpr auto missingAnswer = "[This turn ended without an answer.]"_L1;

class Dialogue final
{
public:
    /// `request` tells what the model takes.
    Dialogue(const ChatRequest &request, bool hasWorkFolder)
        : m_hasWorkFolder(hasWorkFolder)
        , m_writesCallsAsText(hasWorkFolder && request.tools.isEmpty())
        , m_showsImages(request.showsToolImages)
    {
    }

    void addQuestion(const Question &question)
    {
        m_messages.append(m_hasWorkFolder ? question.toWorkMessage() : question.toMessage());
    }

    /// Returns whether any round was added as messages and not to the system prompt.
    bool addRounds(const QList<ToolRound> &rounds, bool asCalls)
    {
        bool hasCalls = false;
        for (const ToolRound &round : rounds) {
            const ToolCall &first =
                round.uses.isEmpty() ? round.pendingCalls.first() : round.uses.first().call;
            if ((asCalls || m_writesCallsAsText) && !first.id.isEmpty()) {
                addCalls(round);
                hasCalls = true;
                continue;
            }
            for (const ToolUse &use : round.uses)
                addToPrompt(use);
        }
        return hasCalls;
    }

    void addAnswer(const QString &text, const QJsonObject &replay)
    {
        m_messages.append({.role = Message::Role::Assistant,
                           .text = text.trimmed().isEmpty() ? missingAnswer : text,
                           .replay = replay});
    }

    const QList<Message> &messages() const { return m_messages; }
    const QStringList &promptSections() const { return m_sections; }

private:
    void addCalls(const ToolRound &round)
    {
        Message asking{
            .role = Message::Role::Assistant, .text = round.text, .replay = round.replay};
        QList<Message> results;
        QList<Image> images;
        const auto add = [&](const ToolCall &call, const ToolResult &result) {
            asking.calls.append(call);
            const bool hidesImages = !m_showsImages && !result.images.isEmpty();
            results.append({.role = Message::Role::Tool,
                            .text = hidesImages
                                        ? result.text + " This model cannot be shown images."
                                        : result.text,
                            .callId = call.id,
                            .isError = result.isError});
            if (m_showsImages)
                images += result.images;
        };
        for (const ToolUse &use : round.uses)
            add(use.call, use.result);
        for (const ToolCall &call : round.pendingCalls)
            add(call, {missingResult, true});
        if (m_writesCallsAsText) {
            addAsText(asking, results, images);
            return;
        }
        m_messages << asking << results;
        // Not every protocol lets a tool's result hold an image.
        if (!images.isEmpty())
            m_messages.append({.text = "[The images that these tools gave.]",
                               .images = images,
                               .isFromTools = true});
    }

    void addAsText(const Message &asking, const QList<Message> &results, const QList<Image> &images)
    {
        QStringList calls = {asking.text.trimmed()};
        for (const ToolCall &call : asking.calls)
            calls.append(PromptedCalls::textOf(call));
        QStringList responses;
        for (const Message &result : results)
            responses.append(result.text);
        m_messages.append({.role = Message::Role::Assistant, .text = calls.join(u'\n').trimmed()});
        m_messages.append({.text = PromptedCalls::textOfResults(responses),
                           .images = images,
                           .isFromTools = true});
    }

    /// What is loaded, read or run again replaces its earlier text.
    void addToPrompt(const ToolUse &use)
    {
        const QString section = sectionFor(use);
        if (section.isEmpty())
            return;
        const QString key =
            use.result.subject.isEmpty() ? use.call.name + use.call.arguments : use.result.subject;
        if (const qsizetype known = m_keys.indexOf(key); known >= 0) {
            m_sections[known] = section;
        } else {
            m_keys.append(key);
            m_sections.append(section);
        }
    }

    static QString sectionFor(const ToolUse &use)
    {
        const ToolResult &result = use.result;
        switch (result.topic) {
        case ToolResult::Topic::Skill:
            return result.subject.isEmpty() ? QString() : result.text;
        case ToolResult::Topic::File:
            return "# File: " + result.subject + "\n\n" + result.text;
        case ToolResult::Topic::Script:
        case ToolResult::Topic::Command:
            return "# Result of " + result.subject + "\n\n" + result.text;
        case ToolResult::Topic::None:
        case ToolResult::Topic::StandIn:
        case ToolResult::Topic::Mcp:
            return result.isError ? QString()
                                  : "# Result of " + use.call.name + "\n\n" + result.text;
        case ToolResult::Topic::Search:
        case ToolResult::Topic::WorkFile: // The folder has it, as it is now.
            break;
        }
        return {};
    }

    const bool m_hasWorkFolder;
    const bool m_writesCallsAsText;
    const bool m_showsImages;
    QList<Message> m_messages;
    QStringList m_keys;
    QStringList m_sections;
};

} // namespace

ChatRequest withDialogue(ChatRequest request, const QString &systemPrompt, const AgentPlan &plan,
                         const QList<ToolRound> &rounds)
{
    const bool hasTools = !request.tools.isEmpty();
    Dialogue dialogue(request, plan.request.arm.setup.usesWorkFolder);
    for (qsizetype i = 0; i < plan.request.history.size(); ++i) {
        const auto &[question, run] = plan.request.history[i];
        // Signatures and the ids of calls mean something only to the server and model that made
        // them.
        const bool isSameModel =
            run.provider == plan.request.arm.provider.name && run.model == request.model;
        dialogue.addQuestion(question);
        const bool hasCalls = dialogue.addRounds(plan.recalledRounds[i], isSameModel && hasTools);
        const QString answer = run.answer();
        const QString text = hasCalls ? answer : run.text();
        dialogue.addAnswer(text,
                           isSameModel && text == answer ? run.answerReplay() : QJsonObject());
    }
    dialogue.addQuestion(plan.request.question);
    dialogue.addRounds(rounds, hasTools);

    QStringList sections = QStringList{systemPrompt} + dialogue.promptSections();
    sections.removeAll(QString());
    request.systemPrompt = sections.join(sectionRule);
    request.messages = dialogue.messages();
    return request;
}

} // namespace sw
