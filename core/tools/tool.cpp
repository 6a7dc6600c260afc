#include "core/tools/tool.h"

#include "core/base/exactjson.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

namespace sw {

namespace {

class InstantJob final : public ToolJob
{
public:
    explicit InstantJob(std::function<Result<ToolResult>()> work)
    {
        startLater([this, work = std::move(work)] {
            const Result<ToolResult> result = work();
            conclude({result ? *result : errorResult(result.error())});
        });
    }
};

} // namespace

void ToolJob::onStop()
{
    conclude({errorResult({"Stopped."})});
}

void ToolJob::conclude(const ToolOutcome &outcome)
{
    if (isFinished())
        return;
    m_outcome = outcome;
    finish();
}

std::unique_ptr<ToolJob> instantJob(std::function<Result<ToolResult>()> work)
{
    return std::make_unique<InstantJob>(std::move(work));
}

std::unique_ptr<ToolJob> refusedJob(const Error &error)
{
    return instantJob([error] { return Result<ToolResult>(fail(error)); });
}

ToolResult errorResult(const Error &error)
{
    return {"Error: " + error.message, true};
}

QString keepingBothEnds(const QString &output, qsizetype maxLength,
                        std::optional<qint64> omittedBytes)
{
    const qint64 excess = codePoints(output) - maxLength;
    if (excess <= 0)
        return output;
    const QString count =
        omittedBytes ? u"About %1"_s.arg(excess + *omittedBytes) : QString::number(excess);
    return firstCodePoints(output, maxLength / 2)
           + u"\n[%1 characters are left out.]\n"_s.arg(count)
           + lastCodePoints(output, maxLength / 2);
}

Result<QJsonValue> argumentsOf(const ToolCall &call)
{
    const Result<QJsonValue> json =
        parseExactJson(call.arguments.trimmed().isEmpty() ? "{}" : call.arguments.toUtf8());
    if (!json || !json->isObject())
        return fail("The arguments are not a JSON object.");
    return json;
}

QJsonObject objectSchema(const QJsonObject &properties, const QJsonArray &required)
{
    return {{"type", "object"}, {"properties", properties}, {"required", required}};
}

QJsonObject asObjectSchema(QJsonObject schema)
{
    schema.insert("type", "object");
    schema.insert("properties", schema.value("properties").toObject());
    return schema;
}

QJsonObject described(const QString &type, const QString &description)
{
    return {{"type", type}, {"description", description}};
}

} // namespace sw
