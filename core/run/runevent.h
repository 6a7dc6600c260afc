#pragma once

#include "core/llm/chat.h"
#include "core/run/steprecord.h"
#include "core/work/workhistory.h"

#include <variant>

namespace sw {

/// A piece of what the model wrote.
struct TextEvent
{
    QString text;
};

struct ReasoningEvent
{
    QString text;
};

/// The text of the model's current message, so far, has turned out to be reasoning.
struct RetractionEvent
{
};

/// What the server wants back with the model's current message; see Message::replay.
struct ReplayEvent
{
    QJsonObject replay;
};

/// All the calls of a message come first, and then their results, in the same order.
struct ToolCallEvent
{
    ToolCall call; ///< Has no id if the user or prompted selection made it.
    bool isByUser = false;
};

struct ToolResult
{
    /// What the call was about, so that readers of a run need not know the tool.
    enum class Topic { None, Skill, File, Script, Search, Command, WorkFile, StandIn, Mcp };

    QString text;
    bool isError = false;
    Topic topic = Topic::None;
    QString subject; ///< The skill's name, `skill/file`, a script's command line, or the query.
    QList<Image> images;
    qint64 elapsedMs = 0;     ///< Of a command.
    QStringList standInCalls; ///< That a command made: each program with its arguments.
    QJsonObject declaration;  ///< An MCP tool's `description` and `input_schema`, for a stand-in.
};

/// A skill has joined the prompt, with that text. A later event for its path replaces this one.
struct UsedSkill
{
    enum class Origin {
        Pinned,
        Always,  ///< It asks to be in every conversation.
        Named,   ///< By the user, with `/name`.
        Loaded,  ///< By the model.
        Earlier, ///< In an earlier turn.
    };

    QString name;
    QString version;
    QString contentHash;
    bool isDraft = false;
    QString path;
    Origin origin = Origin::Pinned;
    qsizetype tokens = 0; ///< An estimate of its share of the prompt.
    QString id;           ///< skillIdOf(), by which a later turn finds it after a rename.

    bool operator==(const UsedSkill &) const = default;
};

/// A notice that the run did something the user might not expect.
struct NoteEvent
{
    QString text;
};

/// Something failed and will be tried again. The text says why and when.
struct RetryEvent
{
    QString text;
};

/// A line that a client printed and that this version does not know.
struct UnknownEvent
{
    QString text;
};

/// What the run changed in its work folder. It comes at the end.
struct ChangesEvent
{
    QList<FileChange> changes;
};

/// One thing that happened in a run. A later file or step replaces an earlier one of its name.
using RunEvent = std::variant<TextEvent, ReasoningEvent, RetractionEvent, ReplayEvent,
                              ToolCallEvent, ToolResult, UsedSkill, WrittenFile, StepRecord,
                              ChangesEvent, NoteEvent, RetryEvent, UnknownEvent>;

/// Appends `event`, or extends the last one if both are text or both are reasoning.
void appendMerging(QList<RunEvent> &events, const RunEvent &event);

template<typename Event>
QList<Event> eventsOfType(const QList<RunEvent> &events)
{
    QList<Event> found;
    for (const RunEvent &event : events) {
        if (const auto *each = std::get_if<Event>(&event))
            found.append(*each);
    }
    return found;
}

} // namespace sw
