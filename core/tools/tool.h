#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/run/runevent.h"
#include "core/sandbox/scriptfile.h"

namespace sw {

struct Run;
struct RunRequest;
class Runner;
class SkillLoader;
class WorkSession;

/// What a tool may use. All of it outlives the tool.
struct ToolContext
{
    const RunRequest &request;
    const Run &run; ///< The run so far.
    SkillLoader &skills;
    Runner &runner;
    WorkSession *work = nullptr; ///< Null without a work folder.
};

struct ToolOutcome
{
    ToolResult result;        ///< For the model.
    QList<ScriptFile> files;  ///< For the user.
    bool lostFiles = false;   ///< It wrote more than can be kept.
    bool wasWithheld = false; ///< It was not allowed to run.
};

/// One call of a tool. It never fails: a wrong call has an error as its result, for the model to
/// act on. Emit progressed() to show it in the run's status.
class ToolJob : public Job
{
    Q_OBJECT

public:
    /// Valid once the job has finished.
    const ToolOutcome &outcome() const { return m_outcome; }

    /// Such as "Running a script…". Empty for the default text.
    virtual QString statusText() const { return {}; }
    /// The end of what it has printed so far.
    virtual QString liveOutput() const { return {}; }
    virtual bool awaitsConsent() const { return false; }

signals:
    void retrying(const QString &notice);

protected:
    void onStop() override;
    void conclude(const ToolOutcome &outcome);

private:
    ToolOutcome m_outcome;
};

/// Something that a model can call. Each run has its own. What a tool says to the model is not
/// translated.
class Tool
{
public:
    virtual ~Tool() = default;

    virtual QString name() const = 0;
    /// For the model, asked once at the start of a run. Nothing if the tool is of no use in it.
    virtual std::optional<ToolSpec> spec() const = 0;
    /// The entry of `allowed-tools` that the call needs; empty if it needs none.
    virtual QString permissionFor(const ToolCall &) const { return name(); }
    /// Whether a model without tool calling is taught to call it in text.
    virtual bool isPromptable() const { return false; }
    virtual std::unique_ptr<ToolJob> start(const ToolCall &call) = 0;
};

using ToolFactory = std::function<std::unique_ptr<Tool>(const ToolContext &)>;

template<typename T>
std::unique_ptr<Tool> makeTool(const ToolContext &context)
{
    return std::make_unique<T>(context);
}

/// For a call that takes no time. `work` runs from the event loop, unless the job is stopped first.
std::unique_ptr<ToolJob> instantJob(std::function<Result<ToolResult>()> work);
/// For a call that cannot be made.
std::unique_ptr<ToolJob> refusedJob(const Error &error);

ToolResult errorResult(const Error &error);
/// Long output keeps both ends, since a result tends to come first and an error last. With
/// `omittedBytes`, which were dropped before, the count of what is left out is an estimate.
QString keepingBothEnds(const QString &output, qsizetype maxLength,
                        std::optional<qint64> omittedBytes = {});
/// Fails unless the arguments are a JSON object.
Result<QJsonValue> argumentsOf(const ToolCall &call);

// Parts of a JSON Schema.
QJsonObject objectSchema(const QJsonObject &properties, const QJsonArray &required);
QJsonObject described(const QString &type, const QString &description);
/// With `type` and `properties`, since some servers refuse a schema that lacks either.
QJsonObject asObjectSchema(QJsonObject schema);

} // namespace sw
