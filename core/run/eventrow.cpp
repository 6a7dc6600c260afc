#include "core/run/eventrow.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonDocument>

namespace sw {

namespace {

// In the order of their enumerations.
const QStringList originNames = {"pinned", "always", "named", "loaded", "earlier"};
const QStringList topicNames = {"",        "skill",     "file",     "script", "search",
                                "command", "work_file", "stand_in", "mcp"};

/// An unknown name maps to the first enumerator.
template<typename Enum>
Enum valueNamed(const QStringList &names, const QJsonValue &name)
{
    return Enum(std::max<qsizetype>(names.indexOf(name.toString()), 0));
}

QJsonObject resultToJson(const ToolResult &result)
{
    QJsonArray images;
    for (const Image &image : result.images)
        images.append(QJsonObject{
            {"type", image.mimeType}, {"base64", image.base64()}, {"name", image.name}});
    QJsonObject json{{"text", result.text},
                     {"is_error", result.isError},
                     {"topic", topicNames.at(int(result.topic))},
                     {"subject", result.subject},
                     {"images", images},
                     {"elapsed_ms", result.elapsedMs}};
    if (!result.standInCalls.isEmpty())
        json.insert("stand_in_calls", QJsonArray::fromStringList(result.standInCalls));
    if (!result.declaration.isEmpty())
        json.insert("declaration", result.declaration);
    return json;
}

ToolResult resultFromJson(const QJsonValue &json)
{
    ToolResult result{json["text"].toString(), json["is_error"].toBool(),
                      valueNamed<ToolResult::Topic>(topicNames, json["topic"]),
                      json["subject"].toString()};
    result.elapsedMs = json["elapsed_ms"].toInteger();
    result.standInCalls = json["stand_in_calls"].toVariant().toStringList();
    result.declaration = json["declaration"].toObject();
    for (const QJsonValue image : json["images"].toArray())
        result.images.append({image["type"].toString(),
                              QByteArray::fromBase64(image["base64"].toString().toLatin1()),
                              image["name"].toString()});
    return result;
}

UsedSkill skillFromJson(const QJsonValue &json)
{
    return {json["name"].toString(),    json["version"].toString(),
            json["sha256"].toString(),  json["draft"].toBool(),
            json["path"].toString(),    valueNamed<UsedSkill::Origin>(originNames, json["origin"]),
            json["tokens"].toInteger(), json["id"].toString()};
}

ChangesEvent changesFromJson(const QJsonValue &json)
{
    ChangesEvent event;
    for (const QJsonValue change : json["changes"].toArray())
        event.changes.append(
            {change["path"].toString(),
             valueNamed<FileChange::Kind>(FileChange::kindNames(), change["change"])});
    return event;
}

struct RowWriter
{
    static EventRow json(const char *kind, const QJsonObject &data)
    {
        return {kind, QString::fromUtf8(compactJson(data))};
    }

    EventRow operator()(const TextEvent &event) const { return {"text", event.text}; }
    EventRow operator()(const ReasoningEvent &event) const { return {"reasoning", event.text}; }
    EventRow operator()(const NoteEvent &event) const { return {"note", event.text}; }
    EventRow operator()(const RetryEvent &event) const { return {"retry", event.text}; }
    EventRow operator()(const UnknownEvent &event) const { return {"unknown", event.text}; }
    EventRow operator()(const RetractionEvent &) const { return json("retraction", {}); }
    EventRow operator()(const ReplayEvent &event) const { return json("replay", event.replay); }
    EventRow operator()(const ToolResult &result) const
    {
        return json("tool_result", resultToJson(result));
    }
    EventRow operator()(const UsedSkill &skill) const { return json("skill", skillToJson(skill)); }
    EventRow operator()(const WrittenFile &file) const { return json("file", fileToJson(file)); }
    EventRow operator()(const StepRecord &step) const { return json("step", stepToJson(step)); }
    EventRow operator()(const ChangesEvent &event) const
    {
        return json("changes", {{"changes", changesToJson(event.changes)}});
    }
    EventRow operator()(const ToolCallEvent &event) const
    {
        return json("tool_call", {{"id", event.call.id},
                                  {"name", event.call.name},
                                  {"arguments", event.call.arguments},
                                  {"by_user", event.isByUser}});
    }
};

} // namespace

EventRow toRow(const RunEvent &event)
{
    return std::visit(RowWriter(), event);
}

Result<RunEvent> eventFromRow(const EventRow &row)
{
    if (row.kind == "text"_L1)
        return TextEvent{row.data};
    if (row.kind == "reasoning"_L1)
        return ReasoningEvent{row.data};
    if (row.kind == "note"_L1)
        return NoteEvent{row.data};
    if (row.kind == "retry"_L1)
        return RetryEvent{row.data};
    if (row.kind == "unknown"_L1)
        return UnknownEvent{row.data};

    const QJsonValue json = QJsonDocument::fromJson(row.data.toUtf8()).object();
    if (row.kind == "retraction"_L1)
        return RetractionEvent();
    if (row.kind == "replay"_L1)
        return ReplayEvent{json.toObject()};
    if (row.kind == "tool_call"_L1)
        return ToolCallEvent{
            {json["id"].toString(), json["name"].toString(), json["arguments"].toString()},
            json["by_user"].toBool()};
    if (row.kind == "tool_result"_L1)
        return resultFromJson(json);
    if (row.kind == "skill"_L1)
        return skillFromJson(json);
    if (row.kind == "file"_L1)
        return fileFromJson(json);
    if (row.kind == "changes"_L1)
        return changesFromJson(json);
    if (row.kind == "step"_L1)
        return stepFromJson(json);
    return fail(Tr::tr("That answer was stored by a newer Skillwright. Update to see it."));
}

QJsonObject skillToJson(const UsedSkill &skill)
{
    return {{"name", skill.name},          {"version", skill.version},
            {"sha256", skill.contentHash}, {"draft", skill.isDraft},
            {"path", skill.path},          {"origin", originNames.at(int(skill.origin))},
            {"tokens", skill.tokens},      {"id", skill.id}};
}

QJsonArray changesToJson(const QList<FileChange> &changes)
{
    QJsonArray json;
    for (const FileChange &change : changes)
        json.append(QJsonObject{{"path", change.path},
                                {"change", FileChange::kindNames().at(int(change.kind))}});
    return json;
}

QJsonObject eventToJson(const RunEvent &event)
{
    const EventRow row = toRow(event);
    const bool isPlain =
        std::holds_alternative<TextEvent>(event) || std::holds_alternative<ReasoningEvent>(event)
        || std::holds_alternative<NoteEvent>(event) || std::holds_alternative<RetryEvent>(event)
        || std::holds_alternative<UnknownEvent>(event);
    QJsonObject json = isPlain ? QJsonObject{{"text", row.data}}
                               : QJsonDocument::fromJson(row.data.toUtf8()).object();
    json.insert("type", row.kind);
    return json;
}

} // namespace sw
