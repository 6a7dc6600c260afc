#include "core/cases/plugincases.h"

#include "core/base/json.h"
#include "core/base/shellwords.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"
#include "core/cases/plugingraders.h"
#include "core/cases/pluginmocks.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {

namespace {

/// Cases may be grouped in folders that are no cases themselves.
void findCaseFolders(const PluginSuite &suite, const QString &prefix, QStringList &found)
{
    static const QStringList reserved = {"files", "mocks", "results", "environment",
                                         "node_modules"};
    for (const QString &name : suite.foldersIn(prefix)) {
        const QString path = prefix + name;
        if (suite.folder.exists(path + "/prompt.md") || suite.folder.exists(path + "/case.yaml")) {
            if (!(prefix.isEmpty() && reserved.contains(name)))
                found.append(path);
        } else if (!reserved.contains(name) && path.count(u'/') < 3) {
            findCaseFolders(suite, path + u'/', found);
        }
    }
}

/// `case.yaml` with its `execution` brought to the top, and `prompt.md` laid over that.
Result<QJsonObject> readCaseFields(const PluginSuite &suite, const QString &caseFolder)
{
    QJsonObject fields;
    const auto layOver = [&](const QJsonValue &json) {
        for (const QString &key : json.toObject().keys())
            fields.insert(key, json[key]);
    };
    Result<> read;
    if (suite.folder.exists(caseFolder + "/case.yaml")) {
        read = suite.locate(caseFolder + "/case.yaml")
                   .and_then(readDataFile)
                   .map([&](const QJsonValue &json) {
                       layOver(json);
                       layOver(fields.take("execution"));
                   });
    }
    if (read && suite.folder.exists(caseFolder + "/prompt.md")) {
        read = suite.locate(caseFolder + "/prompt.md")
                   .and_then([](const QString &path) { return readPluginFile(path, "prompt"); })
                   .map(layOver);
    }
    return read.map([&] { return fields; });
}

Result<> readGraders(const PluginSuite &suite, const QString &caseFolder, QJsonArray graders,
                     TestCase &test)
{
    const QDir folder(suite.folder.filePath(caseFolder + "/graders"));
    for (const QString &name : folder.entryList({"*.md"}, QDir::Files, QDir::Name)) {
        Result<QJsonObject> grader =
            suite.locate(caseFolder + "/graders/" + name).and_then([](const QString &path) {
                return readPluginFile(path, "body");
            });
        if (!grader)
            return fail(grader.error());
        grader->insert("name", name.chopped(3));
        graders.append(*grader);
    }
    for (const QJsonValue grader : std::as_const(graders)) {
        if (const Result<> added =
                addPluginGrader(grader.toObject(), suite.pluginName, caseFolder, test);
            !added)
            return fail(
                Tr::tr("The grader %1: %2").arg(grader["name"].toString(), added.error().message));
    }
    return {};
}

/// Takes the words of a transcript of Claude Code.
void readHistory(const QJsonValue &entries, TestCase &test)
{
    QList<std::pair<QString, QString>> &history = test.settings.history;
    bool hasCalls = false;
    for (const QJsonValue entry : entries.toArray()) {
        const QJsonValue message = entry["message"].isObject() ? entry["message"] : entry;
        const bool isUser = message["role"] == "user";
        for (const QJsonValue part : itemsOf(message["content"])) {
            const QString text = part.toString(part["text"].toString());
            if (part["type"] == "tool_use")
                hasCalls = true;
            if (text.isEmpty())
                continue;
            if (history.isEmpty() || (isUser && !history.last().second.isEmpty()))
                history.emplace_back();
            QString &said = isUser ? history.last().first : history.last().second;
            said += (said.isEmpty() ? "" : "\n\n") + text;
        }
    }
    if (hasCalls)
        test.limitations.append(Tr::tr("The tool calls in history_file are left out."));
}

Result<> readContext(const PluginSuite &suite, const QString &caseFolder, const QJsonValue &context,
                     TestCase &test)
{
    test.unusedKeys +=
        otherKeysOf(context, {"scaffold_script", "history_file", "add_dirs"}, "context.");
    for (const QString &name : textsIn(context["add_dirs"]))
        test.files.append(caseFolder + u'/' + name);
    Result<> read;
    if (isGiven(context["scaffold_script"])) {
        read = suite.locate(caseFolder + u'/' + formatValue(context["scaffold_script"]))
                   .map([&](const QString &path) {
                       test.setup =
                           "bash " + shellQuoted("/evals/" + suite.folder.relativeFilePath(path));
                       test.settings.setupReadsEvals = true;
                   });
    }
    if (read && isGiven(context["history_file"])) {
        read = suite
                   .locate(test.settings.sentFiles.emplace_back(
                       caseFolder + u'/' + formatValue(context["history_file"])))
                   .and_then(readDataFile)
                   .map([&](const QJsonValue &entries) { readHistory(entries, test); });
    }
    return read;
}

const QStringList changingTools = {"Bash", "Write", "Edit"};

/// Its author then grants the tools on the command line, whatever `allowed_tools` lists.
bool expectsChanges(const TestCase &test)
{
    const auto changes = [](const Check::CallPattern &call) {
        return changingTools.contains(call.tool);
    };
    return test.expectations.join(u' ').contains("Of the file ")
           || std::ranges::any_of(test.checks, [&](const Check &check) {
                  return !check.isNegated && check.leastCount() > 0
                         && (check.readsFiles() || check.scope == Check::Scope::NewFiles
                             || std::ranges::any_of(check.calls(), changes));
              });
}

Result<> readRunSettings(const QJsonObject &fields, TestCase &test)
{
    static const QRegularExpression variableName(uR"(\AEVAL_[A-Z0-9_]*\z)"_s);
    const auto positive = [&](const char *key) {
        const std::optional<int> number = numberIn<int>(fields[key]);
        return number > 0 ? number : std::nullopt;
    };
    CaseSettings &settings = test.settings;
    settings.systemPrompt = formatValue(fields["append_system_prompt"]);
    settings.maxRounds = positive("max_turns");
    settings.seconds = positive("timeout_seconds");
    settings.repeats = positive("runs").value_or(0);
    settings.wantsWorkFolder = !test.files.isEmpty();
    settings.isReadOnly = isGiven(fields["allowed_tools"]) && !expectsChanges(test);
    for (const QString &entry : textsIn(fields["allowed_tools"])) {
        const QString tool = entry.section(u'(', 0, 0);
        if (changingTools.contains(tool))
            settings.isReadOnly = false;
        if (workToolNames().contains(tool))
            settings.wantsWorkFolder = true;
        else if (tool != "Skill" && !tool.startsWith("mcp__"))
            test.limitations.append(Tr::tr("The model has no tool %1.").arg(tool));
    }
    const QJsonObject variables = fields["env"].toObject();
    for (const QString &name : variables.keys()) {
        if (!name.contains(variableName))
            return fail(Tr::tr("The names in “env” must start with EVAL_."));
        settings.variables.insert(name, formatValue(variables[name]));
    }
    return {};
}

TestCase readPluginCase(const PluginSuite &suite, const QString &caseFolder)
{
    static const QStringList known = {"schema_version",
                                      "name",
                                      "description",
                                      "tags",
                                      "plugins",
                                      "expected_outcome",
                                      "prompt",
                                      "graders",
                                      "context",
                                      "runs",
                                      "max_turns",
                                      "timeout_seconds",
                                      "allowed_tools",
                                      "append_system_prompt",
                                      "env"};
    const QString promptFile = suite.folder.filePath(caseFolder + "/prompt.md");
    TestCase test{.id = caseFolder,
                  .name = caseFolder.section(u'/', -1),
                  .loading = Loading::Offered,
                  .otherSkills = suite.otherSkills,
                  .source = QFileInfo::exists(promptFile)
                                ? promptFile
                                : suite.folder.filePath(caseFolder + "/case.yaml"),
                  .suiteFolder = suite.isSkillsOwn ? QString() : suite.folder.path(),
                  .line = 1};
    const Result<> read =
        readCaseFields(suite, caseFolder).and_then([&](const QJsonObject &fields) -> Result<> {
            test.name = fields["name"].toString(test.name);
            // Here a skill is called without its plugin's name.
            static const QRegularExpression pluginName(uR"((?<=\A/)[\w-]+:(?=\w))"_s);
            test.prompt = formatValue(fields["prompt"]).trimmed().remove(pluginName);
            test.unusedKeys = otherKeysOf(fields, known);
            if (test.prompt.isEmpty())
                return fail(Tr::tr("A case needs a message: text, under “prompt”."));
            return readGraders(suite, caseFolder, itemsOf(fields["graders"]), test)
                .and_then([&] { return readContext(suite, caseFolder, fields["context"], test); })
                .and_then([&] { return readRunSettings(fields, test); })
                .and_then([&] { return addPluginMocks(suite, "mocks", test); })
                .and_then([&] { return addPluginMocks(suite, caseFolder + "/mocks", test); });
        });
    if (!read)
        test.problem = read.error().message;
    test.unusedKeys.removeDuplicates();
    return test;
}

/// Whether the case calls the skill by a slash, or has a check on its being loaded.
bool callsSkill(const TestCase &test, const QString &name)
{
    const QRegularExpression word(
        uR"((?<![\w-])%1(?![\w-]))"_s.arg(QRegularExpression::escape(name)));
    if (test.prompt.startsWith(u'/') && test.prompt.simplified().section(u' ', 0, 0).contains(word))
        return true;
    return std::ranges::any_of(test.checks, [&](const Check &check) {
        return std::ranges::any_of(check.calls(), [&](Check::CallPattern call) {
            return call.tool == "Skill" && call.input.remove(u'\\').contains(word);
        });
    });
}

} // namespace

QList<TestCase> readPluginCases(const SkillInfo &skill, QStringList &remarks)
{
    QList<TestCase> cases;
    qsizetype ofOthers = 0;
    for (const PluginSuite &suite : PluginSuite::allOf(skill)) {
        QStringList folders;
        findCaseFolders(suite, {}, folders);
        for (const QString &folder : std::as_const(folders)) {
            const TestCase test = readPluginCase(suite, folder);
            const auto calls = std::bind_front(callsSkill, std::cref(test));
            if (calls(skill.name) || std::ranges::none_of(suite.otherSkills, calls))
                cases.append(test);
            else
                ++ofOthers;
        }
    }
    if (ofOthers > 0)
        remarks.append(
            Tr::tr("Cases of the plugin that are left to its other skills: %L1.").arg(ofOthers));
    return cases;
}

} // namespace sw
