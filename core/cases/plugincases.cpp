#include "core/cases/plugincases.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/shellwords.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"
#include "core/cases/plugingraders.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {

namespace {

/// A folder of cases, and what its plugin says.
struct PluginSuite
{
    QDir folder;
    QString serverPrefix;
    QStringList otherSkills;
    bool isSkillsOwn = true;
};

QStringList foldersIn(const QDir &folder)
{
    return folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name);
}

/// Cases may be grouped in folders that are no cases themselves.
void findCaseFolders(const QDir &suite, const QString &prefix, QStringList &found)
{
    static const QStringList reserved = {"files", "mocks", "results", "environment",
                                         "node_modules"};
    for (const QString &name : foldersIn(suite.filePath(prefix))) {
        const QString path = prefix + name;
        if (suite.exists(path + "/prompt.md") || suite.exists(path + "/case.yaml")) {
            if (!(prefix.isEmpty() && reserved.contains(name)))
                found.append(path);
        } else if (!reserved.contains(name) && path.count(u'/') < 3) {
            findCaseFolders(suite, path + u'/', found);
        }
    }
}

/// The path of a file that the case names. Its text may go to a model, so it must lie in the suite.
Result<QString> fileOfCase(const PluginSuite &suite, const QString &caseFolder, const QString &name)
{
    const QString path = QDir::cleanPath(suite.folder.filePath(caseFolder + u'/' + name));
    if (!QFileInfo::exists(path) || !leadsInto(path, suite.folder.path()))
        return fail(Tr::tr("“%1” is not in the folder of the cases.").arg(name));
    return path;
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
        read = fileOfCase(suite, caseFolder, "case.yaml")
                   .and_then(readDataFile)
                   .map([&](const QJsonValue &json) {
                       layOver(json);
                       layOver(fields.take("execution"));
                   });
    }
    if (read && suite.folder.exists(caseFolder + "/prompt.md")) {
        read = fileOfCase(suite, caseFolder, "prompt.md")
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
            fileOfCase(suite, caseFolder, "graders/" + name).and_then([](const QString &path) {
                return readPluginFile(path, "body");
            });
        if (!grader)
            return fail(grader.error());
        grader->insert("name", name.chopped(3));
        graders.append(*grader);
    }
    for (const QJsonValue grader : std::as_const(graders)) {
        if (const Result<> added = addPluginGrader(grader.toObject(), caseFolder, test); !added)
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
        read = fileOfCase(suite, caseFolder, formatValue(context["scaffold_script"]))
                   .map([&](const QString &path) {
                       test.setup =
                           "bash " + shellQuoted("/evals/" + suite.folder.relativeFilePath(path));
                       test.settings.setupReadsEvals = true;
                   });
    }
    if (read && isGiven(context["history_file"])) {
        read = fileOfCase(suite, caseFolder, formatValue(context["history_file"]))
                   .and_then(readDataFile)
                   .map([&](const QJsonValue &entries) { readHistory(entries, test); });
    }
    return read;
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
    for (const QString &tool : textsIn(fields["allowed_tools"])) {
        if (workToolNames().contains(tool.section(u'(', 0, 0)))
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
                .and_then([&] {
                    return addPluginMocks(suite.folder.filePath("mocks"), suite.serverPrefix, test);
                })
                .and_then([&] {
                    return addPluginMocks(suite.folder.filePath(caseFolder + "/mocks"),
                                          suite.serverPrefix, test);
                });
        });
    if (!read)
        test.problem = read.error().message;
    test.unusedKeys.removeDuplicates();
    return test;
}

/// Whether the case calls the skill by a slash, or has a check on its being loaded.
bool isAboutSkill(const TestCase &test, const QString &name)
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

/// The suites that the skill's cases may be in.
QList<PluginSuite> suitesOf(const SkillInfo &skill)
{
    PluginSuite own{QDir(skill.folder() + "/evals")};
    const QString parent = QFileInfo(skill.folder()).path();
    const bool isInSkillsFolder = parent.endsWith("/skills");
    for (const QString &root :
         {skill.folder(), isInSkillsFolder ? QFileInfo(parent).path() : QString()}) {
        const QString manifestPath = root + "/.claude-plugin/plugin.json";
        if (root.isEmpty() || !QFileInfo::exists(manifestPath))
            continue;
        const QJsonValue manifest = readDataFile(manifestPath).value_or(QJsonValue());
        own.serverPrefix = u"plugin_%1_"_s.arg(manifest["name"].toString());
        const QString folder =
            QDir::cleanPath(root + u'/' + manifest["experimental"]["evals"].toString("evals"));
        if (folder == own.folder.path() || !leadsInto(folder, root))
            break;
        PluginSuite shared{QDir(folder), own.serverPrefix, {}, false};
        if (root != skill.folder())
            shared.otherSkills = foldersIn(parent);
        shared.otherSkills.removeAll(skill.folderName());
        return {own, shared};
    }
    return {own};
}

} // namespace

QList<TestCase> readPluginCases(const SkillInfo &skill, QStringList &remarks)
{
    QList<TestCase> cases;
    qsizetype ofOthers = 0;
    for (const PluginSuite &suite : suitesOf(skill)) {
        QStringList folders;
        findCaseFolders(suite.folder, {}, folders);
        for (const QString &folder : std::as_const(folders)) {
            const TestCase test = readPluginCase(suite, folder);
            const auto isAbout = std::bind_front(isAboutSkill, std::cref(test));
            if (isAbout(skill.name) || std::ranges::none_of(suite.otherSkills, isAbout))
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
