#include "core/cases/wazagraders.h"

#include "core/base/exactjson.h"
#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/shellwords.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"

#include <QRegularExpression>

namespace sw {

namespace {

/// waza runs GitHub Copilot, whose tools have other names.
QString ourToolName(const QString &name)
{
    static const QHash<QString, QString> names = {
        {"view", "Read"}, {"create", "Write"}, {"edit", "Edit"}, {"bash", "Bash"},
        {"glob", "Glob"}, {"grep", "Grep"},    {"rg", "Grep"},   {"skill", "Skill"}};
    return names.value(name.toLower(), name);
}

/// Adds a check like `model` for each text under `key`.
void addEach(WazaTask &task, const QJsonValue &config, const char *key, QJsonObject model)
{
    for (const QString &value : textsIn(config[key])) {
        model.insert("value", model.value("type") == "tool-used" ? ourToolName(value) : value);
        task.addCheck(model);
    }
}

QStringList addTextRules(const QJsonValue &config, WazaTask &task, const QString &path = {})
{
    static const QList<std::tuple<const char *, const char *, bool, bool>> rules = {
        // The key, our type, whether it is negated, and whether it ignores case.
        {"contains", "contains", false, true},
        {"not_contains", "contains", true, true},
        {"contains_cs", "contains", false, false},
        {"not_contains_cs", "contains", true, false},
        {"must_contain", "contains", false, true},
        {"must_not_contain", "contains", true, true},
        {"output_contains", "contains", false, true},
        {"output_not_contains", "contains", true, true},
        {"regex_match", "regex", false, false},
        {"regex_not_match", "regex", true, false},
        {"must_match", "regex", false, false},
        {"must_not_match", "regex", true, false}};
    QStringList keys = {"output_contains_any"};
    for (const auto &[key, type, isNegated, ignoresCase] : rules) {
        addEach(
            task, config, key,
            {{"type", type}, {"negate", isNegated}, {"ignore_case", ignoresCase}, {"path", path}});
        keys.append(key);
    }
    QStringList choices = textsIn(config["output_contains_any"]);
    for (QString &choice : choices)
        choice = QRegularExpression::escape(choice);
    if (!choices.isEmpty())
        task.addCheck({{"type", "regex"}, {"value", choices.join(u'|')}, {"ignore_case", true}});
    return keys;
}

QStringList addFileRules(const QJsonValue &config, WazaTask &task)
{
    addEach(task, config, "must_exist", {{"type", "file-exists"}});
    addEach(task, config, "must_not_exist", {{"type", "file-exists"}, {"negate", true}});
    for (const QJsonValue file : itemsOf(config["content_patterns"]))
        addTextRules(file, task, file["path"].toString());
    for (const QJsonValue file : itemsOf(config["expected_files"])) {
        task.addCheck({{"type", "file-exists"}, {"value", file["path"]}});
        for (const QString &fragment : textsIn(file["contains"])) {
            const bool hasSign = fragment.startsWith(u'+') || fragment.startsWith(u'-');
            task.addCheck({{"type", "file-contains"},
                           {"path", file["path"]},
                           {"value", fragment.mid(hasSign ? 1 : 0)},
                           {"negate", fragment.startsWith(u'-')}});
        }
        if (!isGiven(file["snapshot"]))
            continue;
        const QString name = file["snapshot"].toString();
        if (const Result<QByteArray> snapshot =
                task.read(task.fixtures.exists(name) ? task.fixtures : task.folder, name))
            task.addCheck({{"type", "equals"},
                           {"path", file["path"]},
                           {"value", TextFile::decode(*snapshot).value_or(TextFile()).text()}});
        else
            task.notImported.append(snapshot.error().message);
    }
    return {"must_exist", "must_not_exist", "content_patterns", "expected_files", "context_dir"};
}

/// The files that the command names go into `evals`, where only it can read them.
QStringList addProgram(const QJsonValue &config, WazaTask &task)
{
    QStringList words = QStringList{formatValue(config["command"])} + textsIn(config["args"]);
    for (QString &word : words) {
        if (const Result<QByteArray> file = task.read(task.folder, word)) {
            word = "/evals/waza/" + QDir::cleanPath(word);
            task.inputs.insert(word.sliced(1), *file);
        }
        word = shellQuoted(word);
    }
    task.addCheck(
        {{"type", "command"}, {"value", QString("WAZA_WORKSPACE_DIR=/work " + words.join(u' '))}});
    return {"command", "args"};
}

/// Of the values that waza gives these Python expressions, a command has only the answer.
QStringList addAssertions(const QJsonValue &config, WazaTask &task)
{
    static const QRegularExpression otherValue(
        uR"((?<![\w'"])(?:outcome|transcript|tool_calls|errors|duration_ms)\b(?!['"]))"_s);
    for (const QString &assertion : textsIn(config["assertions"])) {
        if (assertion.contains(otherValue) || config["language"].toString("python") != "python")
            task.notImported.append(assertion);
        else
            task.addCheck(
                {{"type", "command"},
                 {"value",
                  QString("python3 -c "
                          + shellQuoted(
                              u"import re, sys; output = sys.stdin.read(); sys.exit(not (%1))"_s
                                  .arg(assertion.trimmed())))}});
    }
    return {"assertions", "language"};
}

QStringList addToolRules(const QJsonValue &config, WazaTask &task)
{
    for (const auto &[key, isForbidden] :
         {std::pair("required_tools", false), std::pair("expect_tools", false),
          std::pair("forbidden_tools", true), std::pair("reject_tools", true)}) {
        for (const QJsonValue tool : itemsOf(config[key])) {
            task.addCheck({{"type", "tool-used"},
                           {"value", ourToolName(tool.toString(tool["tool"].toString()))},
                           {"input", formatValue(tool["command_pattern"])},
                           {"negate", isForbidden}});
            task.notImported += otherKeysOf(tool, {"tool", "command_pattern"}, QString(key) + u'.');
        }
    }
    if (toDouble(config["max_tool_calls"]) > 0)
        task.addCheck(
            {{"type", "tool-used"}, {"value", "*"}, {"min", 0}, {"max", config["max_tool_calls"]}});
    return {"required_tools", "expect_tools", "forbidden_tools", "reject_tools", "max_tool_calls"};
}

/// `calls` are the values of a tool-order, and `any` is the tool of which there may be no other
/// call.
void addSequence(const QJsonArray &calls, const QString &mode, bool isExact, const QString &any,
                 WazaTask &task)
{
    if (mode.startsWith("any_order")) {
        for (const QJsonValue call : calls) {
            task.addCheck({{"type", "tool-used"},
                           {"value", call.toString(call["tool"].toString())},
                           {"input", call["input"]},
                           {"min", qint64(std::count(calls.begin(), calls.end(), call))}});
        }
    } else {
        task.addCheck({{"type", "tool-order"}, {"value", calls}});
    }
    if (isExact)
        task.addCheck({{"type", "tool-used"}, {"value", any}, {"min", 0}, {"max", calls.size()}});
}

QStringList addActions(const QJsonValue &config, WazaTask &task)
{
    QJsonArray calls;
    for (const QString &action : textsIn(config["expected_actions"]))
        calls.append(ourToolName(action));
    const QString mode = config["matching_mode"].toString();
    addSequence(calls, mode, mode == "exact_match", "*", task);
    return {"expected_actions", "matching_mode"};
}

QStringList addSkillRules(const QJsonValue &config, WazaTask &task)
{
    QJsonArray calls;
    for (const QString &name : textsIn(config["required_skills"])) {
        calls.append(QJsonObject{
            {"tool", "Skill"}, {"input", QString(u'"' + QRegularExpression::escape(name) + u'"')}});
        if (isNameOf(name, task.skillNames))
            task.test.loading = Loading::Expected;
    }
    const QString mode = config["mode"].toString();
    addSequence(calls, mode, mode == "exact_match" || config["allow_extra"] == false, "Skill",
                task);
    return {"required_skills", "mode", "allow_extra"};
}

QStringList addSchema(const QJsonValue &config, WazaTask &task)
{
    if (isGiven(config["schema"]))
        task.addCheck({{"type", "json-schema"}, {"value", config["schema"]}});
    return {"schema"};
}

QStringList addRubric(const QJsonValue &config, WazaTask &task)
{
    task.test.expectations += textsIn(config["prompt"]);
    return {"prompt", "model", "continue_session"};
}

} // namespace

Result<QByteArray> WazaTask::read(const QDir &base, const QString &name) const
{
    QFile file(base.filePath(name));
    if (QDir::isAbsolutePath(name) || QDir::cleanPath(name).startsWith("..")
        || !QFileInfo(file).isFile() || !leadsInto(file.fileName(), folder.path())
        || file.size() > limits::skillFolderBytes || !file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 is not a file that can be read.").arg(file.fileName()));
    return file.readAll();
}

void WazaTask::addCheck(const QJsonObject &json)
{
    if (const Result<Check> check = Check::fromJson(json); !check)
        notImported.append(check.error().message);
    else if (!test.checks.contains(*check))
        test.checks.append(*check);
}

void addWazaGrader(const QString &type, const QJsonValue &config, WazaTask &task)
{
    // Each returns the keys that it has read.
    using Adder = QStringList (*)(const QJsonValue &, WazaTask &);
    static const Adder addAnswerRules = [](const QJsonValue &rules, WazaTask &to) {
        return addTextRules(rules, to);
    };
    static const QHash<QString, Adder> adders = {{"text", addAnswerRules},
                                                 {"regex", addAnswerRules},
                                                 {"keyword", addAnswerRules},
                                                 {"file", addFileRules},
                                                 {"diff", addFileRules},
                                                 {"program", addProgram},
                                                 {"code", addAssertions},
                                                 {"behavior", addToolRules},
                                                 {"tool_constraint", addToolRules},
                                                 {"action_sequence", addActions},
                                                 {"skill_invocation", addSkillRules},
                                                 {"json_schema", addSchema},
                                                 {"prompt", addRubric}};
    if (const Adder add = adders.value(type))
        task.notImported += otherKeysOf(config, add(config, task), type + u'.');
    else
        task.notImported.append(Tr::tr("the grader of the type %1").arg(type));
}

} // namespace sw
