#include "core/cases/foreigncases.h"

#include "core/base/json.h"
#include "core/base/jsonlayout.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/cases/casejson.h"
#include "core/cases/criteria.h"
#include "core/cases/plugincases.h"

#include <QDir>

namespace sw {

namespace {

Result<QJsonValue> parseJsonLines(const QString &text)
{
    QJsonArray items;
    int number = 0;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const Result<QJsonValue> item = parseExactJson(line.toUtf8());
        if (!item)
            return fail(item.error().message, {}, number);
        items.append(*item);
    }
    return items;
}

void readEvaluatorSettings(const QDir &evals, ForeignCases &foreign)
{
    const bool hasImage = evals.exists("environment/Dockerfile");
    if (hasImage)
        foreign.remarks.append(Tr::tr("evals/environment/Dockerfile is not used: the cases run in "
                                      "the sandbox, with this computer's programs."));
    for (const char *name : {"environment/mcp_servers.toml", "grader.py", "grader.sh"}) {
        if (evals.exists(name))
            foreign.remarks.append(Tr::tr("evals/%1 is not used.").arg(name));
    }
    if (!evals.exists("config.yml"))
        return;
    const Result<QJsonValue> config = readDataFile(evals.filePath("config.yml"));
    if (!config) {
        foreign.remarks.append(config.error().message);
        return;
    }
    const QJsonValue harbor = (*config)["harbor"];
    foreign.repeats = numberIn<int>(harbor["n_attempts"]).value_or(0);
    const QStringList commands = textsIn(harbor["pre_agent_setup"]);
    if (hasImage && !commands.isEmpty())
        foreign.remarks.append(
            Tr::tr("pre_agent_setup in evals/config.yml is for that image, so it is not run."));
    else
        foreign.setup = commands.join(" &&\n");
}

void readDataset(const QString &path, const SkillInfo &skill, ForeignCases &foreign)
{
    const Result<QJsonValue> json = readDataFile(path);
    if (!json) {
        foreign.cases.append({.name = QFileInfo(path).fileName(),
                              .source = path,
                              .line = json.error().line,
                              .problem = json.error().message});
        return;
    }
    for (const QJsonValue item : caseListIn(*json)) {
        TestCase &test = foreign.cases.emplace_back(
            caseOrProblem(item, namesInCasesOf(skill) << (*json)["skill_name"].toString()));
        test.source = path;
        test.line = 1;
        foreign.applySettingsTo(test);
    }
}

} // namespace

ForeignCases ForeignCases::of(const SkillInfo &skill)
{
    ForeignCases foreign;
    if (skill.form == SkillForm::Loose)
        return foreign;
    const QDir evals(skill.folder() + "/evals");
    if (evals.exists()) {
        readEvaluatorSettings(evals, foreign);
        for (const char *name : {"evals.jsonl", "evals.yaml", "evals.yml"}) {
            if (evals.exists(name))
                readDataset(evals.filePath(name), skill, foreign);
        }
    }
    foreign.cases += readPluginCases(skill, foreign.remarks);
    return foreign;
}

void ForeignCases::applySettingsTo(TestCase &test) const
{
    test.settings.repeats = repeats;
    test.settings.sharedSetup = setup;
}

Result<QJsonValue> readDataFile(const QString &path)
{
    return TextFile::read(path, limits::caseFileBytes)
        .and_then([&](const TextFile &file) {
            if (path.endsWith(".jsonl", Qt::CaseInsensitive))
                return parseJsonLines(file.text());
            if (path.endsWith(".json", Qt::CaseInsensitive))
                return parseJsonText(file.text()).map_error([](Error error) {
                    error.message = Tr::tr("This is not valid JSON: %1.").arg(error.message);
                    return error;
                });
            return parseYaml(file.text()).map(&YamlNode::toJson);
        })
        .map_error([&](const Error &error) {
            const int line = std::max(error.line, 1);
            return Error{u"%1:%2: %3"_s.arg(path, QString::number(line), error.message), "cases",
                         line};
        });
}

QJsonArray caseListIn(const QJsonValue &json)
{
    for (const QString &key : caseListKeys()) {
        if (json[key].isArray())
            return json[key].toArray();
    }
    return itemsOf(json);
}

} // namespace sw
