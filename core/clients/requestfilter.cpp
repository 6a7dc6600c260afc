#include "core/clients/requestfilter.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sw {

namespace {

const QStringList messagesKeys = {"model",         "messages",           "system",
                                  "tools",         "tool_choice",        "max_tokens",
                                  "stream",        "temperature",        "top_p",
                                  "top_k",         "stop_sequences",     "thinking",
                                  "output_config", "context_management", "metadata",
                                  "cache_control"};
const QStringList responsesKeys = {"model",
                                   "input",
                                   "instructions",
                                   "tools",
                                   "tool_choice",
                                   "parallel_tool_calls",
                                   "max_output_tokens",
                                   "stream",
                                   "stream_options",
                                   "temperature",
                                   "top_p",
                                   "reasoning",
                                   "text",
                                   "include",
                                   "store",
                                   "prompt_cache_key",
                                   "client_metadata"};

/// A provider might read the first of two equal keys, where we read the last.
qsizetype memberCount(const QByteArray &json)
{
    qsizetype count = 0;
    bool isInString = false;
    for (qsizetype i = 0; i < json.size(); ++i) {
        if (json[i] == '\\')
            ++i;
        else if (json[i] == '"')
            isInString = !isInString;
        else if (json[i] == ':' && !isInString)
            ++count;
    }
    return count;
}

bool runsInClient(const QJsonValue &tool)
{
    static const QStringList kinds = {"",          "custom",      "function",
                                      "namespace", "local_shell", "apply_patch"};
    return kinds.contains(tool["type"].toString())
           || (tool["type"] == "tool_search" && tool["execution"] == "client");
}

/// Walks all of a request, since newer protocols also declare tools among the messages.
Result<> inspect(const QString &key, const QJsonValue &value, QStringList &texts)
{
    static const QStringList references = {"url",     "image_url",  "file_url",
                                           "file_id", "server_url", "connector_id"};
    const QString type = value["type"].toString();
    if ((key == "tools" || key == "tool" || key == "tool_choice") && value.isObject()
        && !runsInClient(value)
        && !(key == "tool_choice" && QStringList{"auto", "any", "tool", "none"}.contains(type))
        && type != "tool_reference")
        return fail(u"The tool \"%1\" would run at the provider."_s.arg(type.left(60)));
    if (type == "item_reference"
        || (references.contains(key) && value.isString() && !value.toString().startsWith("data:")))
        return fail("The provider may not fetch anything for this request.");
    if (value.isString()
        && (key == "text" || key == "content" || key == "instructions" || key == "output"))
        texts.append(value.toString());
    Result<> found;
    for (const QJsonValue item : value.toArray())
        found = found.and_then([&] { return inspect(key, item, texts); });
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); found && member != object.end(); ++member) {
        // These are the caller's own data, in which any key may occur.
        const bool isOpaque = member.key() == "input_schema" || member.key() == "parameters"
                              || member.key() == "schema"
                              || (member.key() == "input" && type == "tool_use");
        if (!isOpaque)
            found = inspect(member.key().toLower(), *member, texts);
    }
    return found;
}

} // namespace

QString RequestFilter::path() const
{
    return protocol == Protocol::Anthropic ? u"/messages"_s : u"/responses"_s;
}

Result<RequestFilter::Passed> RequestFilter::pass(const QByteArray &body) const
{
    const QJsonObject given = parseJson(body).value_or(QJsonValue()).toObject();
    if (given["model"] != model)
        return fail(u"This run may use only the model \"%1\"."_s.arg(model));
    Passed passed;
    QJsonObject kept = given;
    for (const QString &key : given.keys()) {
        if (!(protocol == Protocol::Anthropic ? messagesKeys : responsesKeys).contains(key))
            kept.remove(passed.droppedKeys.emplace_back(key));
    }
    if (!servedModel.isEmpty())
        kept.insert("model", servedModel);
    const QString dialogueKey = protocol == Protocol::Anthropic ? u"messages"_s : u"input"_s;
    QJsonObject rest = kept;
    const QJsonValue dialogue = rest.take(dialogueKey);
    return inspect({}, rest, passed.texts)
        .and_then([&] { return inspect(dialogueKey, dialogue, passed.dialogue); })
        .map([&] {
            passed.texts += passed.dialogue;
            // Qt would sort the keys, and a model writes a tool's arguments in the order of its
            // schema.
            const QByteArray rewritten = compactJson(kept);
            passed.body =
                kept == given && memberCount(rewritten) == memberCount(body) ? body : rewritten;
            return passed;
        });
}

} // namespace sw
