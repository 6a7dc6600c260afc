#include "core/cases/wazacases.h"

#include "core/base/files.h"
#include "core/base/glob.h"
#include "core/base/json.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"
#include "core/cases/wazagraders.h"

#include <QDirIterator>

namespace sw {

namespace {

void addWazaInputs(const QJsonValue &inputs, WazaTask &task)
{
    task.test.prompt = formatValue(inputs["prompt"]);
    for (const QString &prompt : textsIn(inputs["follow_up_prompts"]))
        task.test.followUps.append({prompt});
    for (const QJsonValue file : itemsOf(inputs["files"])) {
        const QString path = file["path"].toString();
        const Result<InlineFile> placed = InlineFile::create(path, formatValue(file["content"]));
        if (placed && !placed->content.isEmpty()) {
            task.test.inlineFiles.append(*placed);
        } else if (const Result<QByteArray> bytes =
                       placed ? task.read(task.fixtures, path) : fail(placed.error())) {
            task.inputs.insert(task.test.files.emplace_back("evals/files/" + placed->path), *bytes);
        } else {
            task.notImported.append(bytes.error().message);
        }
    }
    task.notImported += otherKeysOf(inputs, {"prompt", "files", "follow_up_prompts"}, "inputs.");
}

void addWazaExpectations(const QJsonValue &expected, WazaTask &task)
{
    QJsonObject text = expected.toObject();
    if (const QJsonValue should = text.take("should_trigger"); should.isBool())
        task.test.loading = should.toBool() ? Loading::Expected : Loading::Unwanted;
    addWazaGrader("behavior", text.take("behavior"), task);
    // Every answer must be complete anyway.
    if (text.value("outcomes") == QJsonArray{QJsonObject{{"type", "task_completed"}}})
        text.remove("outcomes");
    addWazaGrader("text", text, task);
}

template<typename StandIn>
void addWazaStandIn(const QJsonObject &json, QList<StandIn> &list, WazaTask &task)
{
    if (const Result<StandIn> standIn = StandIn::fromJson(json))
        list.append(*standIn);
    else
        task.notImported.append(standIn.error().message);
}

void addCommandMock(const QJsonValue &mock, WazaTask &task)
{
    for (const QJsonValue response : itemsOf(mock["responses"])) {
        QJsonObject json = response.toObject();
        const QString exact =
            u'^' + QRegularExpression::escape(textsIn(response["args"]).join(u' ')) + u'$';
        json.insert("name", mock["name"]);
        json.insert("args", response["args"].isUndefined()
                                ? textsIn(response["args_regex"])
                                      .replaceInStrings(QRegularExpression(uR"(^\^|\$$)"_s), {})
                                      .join(u' ')
                                : exact);
        if (isGiven(response["fixture"])) {
            const Result<TextFile> output =
                task.read(task.folder, response["fixture"].toString()).and_then(TextFile::decode);
            json.insert("stdout", output.value_or(TextFile()).text());
            if (!output)
                task.notImported.append(output.error().message);
        }
        if (!isGiven(response["sequence"]))
            addWazaStandIn(json, task.test.standIns.programs, task);
        task.notImported += otherKeysOf(
            response, {"args", "args_regex", "stdout", "stderr", "exit_code", "fixture"},
            "command_mocks.");
    }
    if (const QJsonValue calls = mock["expect_calls"]; isNumber(calls))
        task.addCheck(
            {{"type", "tool-used"}, {"value", mock["name"]}, {"min", calls}, {"max", calls}});
    else if (isGiven(calls))
        task.notImported.append("command_mocks.expect_calls");
}

/// A pattern on JSON arguments that have all these members.
QString patternForMembers(const QJsonValue &response)
{
    QString pattern;
    const auto require = [&](const QString &key, const QString &value) {
        pattern += uR"((?=.*"%1":%2))"_s.arg(QRegularExpression::escape(key), value);
    };
    for (const QString &key : response["match"].toObject().keys())
        require(key,
                QRegularExpression::escape(QString::fromUtf8(compactJson(response["match"][key])))
                    + "[,}]");
    for (const QString &key : response["match_regex"].toObject().keys()) {
        QString value = formatValue(response["match_regex"][key]);
        const QString lead = value.startsWith(u'^') ? u"\"?"_s : uR"("?[^"]*?)"_s;
        require(key, lead + "(?:"
                         + value.remove(QRegularExpression(uR"(^\^)"_s))
                               .replace(QRegularExpression(uR"((?<!\\)\$$)"_s), R"("?[,}])")
                         + u')');
    }
    return pattern.isEmpty() ? pattern : u'^' + pattern;
}

void addToolMocks(const QJsonValue &server, WazaTask &task)
{
    for (const QString &name : server["tools"].toObject().keys()) {
        const QJsonValue tool = server["tools"][name];
        for (const QJsonValue response : itemsOf(tool["responses"])) {
            addWazaStandIn(
                {{"name", u"mcp__%1__%2"_s.arg(server["name"].toString(), name)},
                 {"description", tool["description"]},
                 {"input_schema", tool["input_schema"]},
                 {"input", patternForMembers(response)},
                 {"result", isGiven(response["error"]) ? response["error"] : response["return"]},
                 {"error", isGiven(response["error"])}},
                task.test.standIns.tools, task);
            task.notImported +=
                otherKeysOf(response, {"match", "match_regex", "return", "error"}, "mcp_mocks.");
        }
    }
    task.notImported += otherKeysOf(server, {"name", "tools"}, "mcp_mocks.");
}

/// Tasks with fixtures of their own may have different files of one name.
void separateInputs(WazaTask &task, const NewCases &found)
{
    const auto clashes = [&](const QString &path) {
        return found.inputs.value(path, task.inputs[path]) != task.inputs[path];
    };
    if (std::ranges::none_of(task.test.files, clashes))
        return;
    const QString folder = u"evals/files/task-%1"_s.arg(found.cases.size() + 1);
    for (const QString &path : std::exchange(task.test.files, {folder + "/."}))
        task.inputs.insert(folder + u'/' + path.section(u'/', 2), task.inputs.take(path));
}

/// A task that stands in `eval.yaml` itself has a shorter form.
QJsonObject asTaskFile(QJsonObject task)
{
    if (task.contains("prompt"))
        task.insert("inputs", QJsonObject{{"prompt", task.take("prompt")}});
    if (task.contains("validators"))
        task.insert("graders", task.take("validators"));
    return task;
}

NewCases casesOfTriggerTests(const QJsonValue &json)
{
    NewCases found;
    for (const auto &[key, loading] :
         {std::pair("should_trigger_prompts", Loading::Expected),
          std::pair("should_not_trigger_prompts", Loading::Unwanted)}) {
        for (const QJsonValue item : itemsOf(json[key]))
            found.cases.append(fieldsOf({.name = formatValue(item["reason"]),
                                         .prompt = formatValue(item["prompt"]),
                                         .loading = loading}));
    }
    return found;
}

void addWazaTask(const QJsonValue &json, const QJsonValue &suite, WazaTask task, NewCases &found)
{
    task.test.name = formatValue(isGiven(json["name"]) ? json["name"] : json["id"]);
    if (json["enabled"] == false) {
        found.notes.append(Tr::tr("“%1” is disabled, so it was left out.").arg(task.test.name));
        return;
    }
    if (isGiven(json["context_dir"])
        && leadsInto(task.folder.filePath(json["context_dir"].toString()), task.folder.path()))
        task.fixtures = QDir(task.folder.filePath(json["context_dir"].toString()));
    addWazaInputs(json["inputs"], task);
    separateInputs(task, found);
    addWazaExpectations(json["expected"], task);
    if (json["expected"].isString())
        task.notImported.append("expected");
    // Of stand-ins the first answers, so the task's come before the suite's.
    for (const QJsonValue &level : {json, suite}) {
        for (const QJsonValue grader : itemsOf(level["graders"])) {
            addWazaGrader(grader["type"].toString("code"), grader["config"], task);
            if (isGiven(grader["assertions"]))
                addWazaGrader("code", QJsonObject{{"assertions", grader["assertions"]}}, task);
            task.notImported += otherKeysOf(
                grader, {"name", "type", "config", "weight", "assertions", "model"}, "graders.");
        }
        for (const QJsonValue mock : itemsOf(level["command_mocks"]))
            addCommandMock(mock, task);
        for (const QJsonValue server : itemsOf(level["mcp_mocks"]))
            addToolMocks(server, task);
    }
    task.notImported +=
        otherKeysOf(json, {"id", "name", "description", "tags", "enabled", "context_dir", "inputs",
                           "expected", "graders", "command_mocks", "mcp_mocks"});
    task.notImported.removeDuplicates();
    found.cases.append(fieldsOf(task.test) << std::pair<QString, QJsonValue>(
                           "not_imported", QJsonArray::fromStringList(task.notImported)));
    found.inputs.insert(task.inputs);
    if (!task.notImported.isEmpty())
        found.notes.append(
            Tr::tr("Not imported for “%1”: %2.").arg(task.test.name, task.notImported.join("; ")));
}

QStringList taskFilesIn(const QDir &folder, const QString &pattern)
{
    const QRegularExpression wanted = globExpression(QDir::cleanPath(pattern));
    QStringList paths;
    for (QDirIterator files(folder.path(), {"*.yaml", "*.yml"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next();
            folder.relativeFilePath(path).contains(wanted) && leadsInto(path, folder.path()))
            paths.append(path);
    }
    paths.sort();
    return paths;
}

} // namespace

bool isWazaFile(const QJsonValue &json)
{
    return json["inputs"]["prompt"].isString() || json["tasks"].isArray()
           || isGiven(json["tasks_from"]) || isGiven(json["should_trigger_prompts"])
           || isGiven(json["should_not_trigger_prompts"]);
}

Result<NewCases> readWazaCases(const QJsonValue &json, const QString &path, const SkillInfo &skill)
{
    const bool isOneTask = json["inputs"]["prompt"].isString();
    QDir folder = QFileInfo(path).absoluteDir();
    if (isOneTask && folder.dirName() == "tasks")
        folder.cdUp();
    const WazaTask blank{.folder = folder,
                         .fixtures = QDir(folder.filePath("fixtures")),
                         .skillNames = {skill.name, json["skill"].toString()}};
    NewCases found = casesOfTriggerTests(json);
    if (isOneTask) {
        addWazaTask(json, {}, blank, found);
        return found;
    }
    for (const QJsonValue entry : itemsOf(json["tasks"])) {
        if (const QJsonValue task = asTaskFile(entry.toObject());
            task["inputs"]["prompt"].isString()) {
            addWazaTask(task, json, blank, found);
            continue;
        }
        const QStringList files =
            entry.isString() ? taskFilesIn(folder, entry.toString()) : QStringList();
        if (files.isEmpty())
            found.notes.append(
                Tr::tr("No file of tasks matches %1.").arg(abridged(formatValue(entry), 100)));
        for (const QString &file : files) {
            if (const Result<QJsonValue> task = readDataFile(file))
                addWazaTask(*task, json, blank, found);
            else
                found.notes.append(task.error().message);
        }
    }
    const QStringList others =
        otherKeysOf(json, {"name", "description", "skill", "version", "schemaVersion", "tasks",
                           "graders", "command_mocks", "mcp_mocks", "should_trigger_prompts",
                           "should_not_trigger_prompts"});
    if (!others.isEmpty())
        found.notes.append(Tr::tr("Not imported for “%1”: %2.")
                               .arg(QFileInfo(path).fileName(), others.join(", ")));
    return found;
}

} // namespace sw
