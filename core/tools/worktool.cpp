#include "core/tools/worktool.h"

#include "core/base/background.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/lint/textchecks.h"
#include "core/run/worksession.h"
#include "core/tools/allowedtools.h"
#include "core/tools/skillloader.h"

namespace sw {

namespace {

/// Models also write numbers and truth values as text.
Result<QJsonObject> checkedArguments(const QJsonValue &given, const QJsonObject &schema)
{
    static const QHash<QString, ValueType> types = {{"integer", ValueType::Integer},
                                                    {"boolean", ValueType::Boolean}};
    QJsonObject arguments = given.toObject();
    const QJsonObject properties = schema["properties"].toObject();
    for (const QString &name : properties.keys()) {
        const QJsonValue value = given[name];
        if (value.isNull() || value.isUndefined()) {
            if (schema["required"].toArray().contains(name))
                return fail(u"\"%1\" is missing. The parameters are: %2."_s.arg(
                    name, properties.keys().join(", ")));
            arguments.remove(name);
            continue;
        }
        const QString type = properties[name].toObject().value("type").toString();
        const Result<QJsonValue> converted = types.contains(type)
                                                 ? ValueRule{types[type]}.convert(value)
                                                 : QJsonValue(formatValue(value));
        if (!converted)
            return fail(u"\"%1\" must be of the type %2."_s.arg(name, type));
        arguments.insert(name, *converted);
    }
    for (const QString &name : arguments.keys()) {
        // A remark for the user, which other programs' tools take.
        if (!properties.contains(name) && name != "description")
            return fail(u"There is no parameter \"%1\". There are: %2."_s.arg(
                firstCodePoints(name, 60), properties.keys().join(", ")));
    }
    return arguments;
}

class FileJob final : public ToolJob
{
public:
    using Work = std::function<Result<ToolResult>(const FileCall &)>;

    FileJob(const ToolContext &context, const QString &tool, const QString &path,
            const QJsonObject &arguments, const Work &work)
    {
        const QList<Skill> skills = context.skills.skillsInUse();
        const auto perform = [=, stop = m_stop.get_token(),
                              mutex = context.work->mutex()](WorkView view) -> Result<ToolResult> {
            const QMutexLocker lock(mutex.get());
            // Another run's command could swap a link in a granted folder, so only the shell
            // reaches that.
            view.permissions.folder.clear();
            const Result<WorkView::Place> place =
                stop.stop_requested() ? fail("Stopped.") : view.locate(path);
            if (!place)
                return fail(place.error());
            for (const Skill &skill : skills) {
                if (!AllowedTools(skill).allowsPath(tool, place->path,
                                                    WorkView::pathOfSkill(skill.name)))
                    return fail(refusalBy(skill));
            }
            return work({arguments, view, *place, stop});
        };
        context.work->view(skills, this, [this, perform, path](const Result<WorkView> &view) {
            inBackground(
                this,
                [view, perform, path] {
                    ToolResult result = view.and_then(perform)
                                            .or_else([](const Error &error) {
                                                return Result<ToolResult>(errorResult(error));
                                            })
                                            .value();
                    result.text =
                        withSecretsReplaced(result.text, view.value_or(WorkView()).permissions);
                    result.topic = ToolResult::Topic::WorkFile;
                    if (result.subject.isEmpty())
                        result.subject = firstCodePoints(path, 300);
                    return result;
                },
                [this](const ToolResult &result) { conclude({result}); });
        });
        startLater([this] { emit progressed(); });
    }
    ~FileJob() override { m_stop.request_stop(); }

private:
    void onStop() override
    {
        m_stop.request_stop();
        ToolJob::onStop();
    }

    std::stop_source m_stop;
};

} // namespace

std::optional<ToolSpec> WorkTool::spec() const
{
    if (!m_context.work)
        return {};
    return ToolSpec{name(), description(), parameters()};
}

std::unique_ptr<ToolJob> WorkTool::start(const ToolCall &call)
{
    if (!m_context.work)
        return refusedJob({u"There is no tool \"%1\"."_s.arg(name())});
    const Result<QJsonObject> arguments = argumentsOf(call).and_then(
        [this](const QJsonValue &given) { return checkedArguments(given, parameters()); });
    return arguments ? startWith(*arguments) : refusedJob(arguments.error());
}

std::unique_ptr<ToolJob> fileJob(const ToolContext &context, const QString &tool,
                                 const QString &path, const QJsonObject &arguments,
                                 std::function<Result<ToolResult>(const FileCall &)> work)
{
    return std::make_unique<FileJob>(context, tool, path, arguments, work);
}

Error refusalBy(const Skill &skill)
{
    return {u"The skill \"%1\" allows only: %2"_s.arg(skill.name,
                                                      abridged(AllowedTools(skill).text(), 1000))};
}

QString withSecretsReplaced(const QString &text, const Permissions &permissions)
{
    return withKeysReplaced(redactVariables(permissions.variables, text));
}

} // namespace sw
