#include "core/eval/caseimport.h"

#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"
#include "core/cases/wazacases.h"
#include "core/library/readablefiles.h"

#include <QFileInfo>
#include <QSet>

namespace sw {

namespace {

CaseFields copiedFields(const QJsonObject &item, const QString &fallbackId)
{
    CaseFields fields = {{"id", isGiven(item["id"]) ? item["id"] : fallbackId}};
    for (const QString &key : item.keys()) {
        if (key != "id")
            fields.append({key, item[key]});
    }
    return fields;
}

/// Takes along the files that lie beside the imported file, and names the others.
void addInputs(const TestCase &test, const CaseFileFinder &source, const CaseFileFinder &own,
               const QString &sourceFolder, NewCases &found)
{
    for (const QString &written : test.files) {
        if (own.find(written))
            continue;
        const Result<CaseFileFinder::Found> there = source.find(written);
        const bool staysValid = there && liesWithin(there->path, sourceFolder)
                                && (sourceFolder == "evals" || !liesWithin(written, sourceFolder));
        for (const QString &path : staysValid ? there->files : QStringList()) {
            if (const Result<QByteArray> bytes = source.read(path))
                found.inputs.insert("evals" + path.sliced(sourceFolder.size()), *bytes);
        }
        if (!staysValid)
            found.notes.append(Tr::tr("Not imported for “%1”: %2.").arg(test.title(), written));
    }
}

NewCases casesOfList(const QJsonValue &json, const QFileInfo &file, const SkillInfo &skill)
{
    const QJsonArray items = caseListIn(json);
    if (std::none_of(items.begin(), items.end(), isSingleCase))
        return {};
    Skill holder;
    holder.path = parentOf(file.absolutePath()) + "/SKILL.md";
    const QString sourceFolder = lastComponentOf(file.absolutePath());
    const CaseFileFinder source(holder, sourceFolder);
    const CaseFileFinder own({skill});
    const QString sourceName = json["skill_name"].toString(json["skill"].toString());
    NewCases found;
    for (const QJsonValue item : items) {
        QJsonObject copy = item.toObject();
        if (!sourceName.isEmpty() && item["expected_skill"] == sourceName)
            copy.insert("expected_skill", skill.name);
        addInputs(caseOrProblem(item, {}), source, own, sourceFolder, found);
        found.cases.append(
            copiedFields(copy, u"%1-%2"_s.arg(file.completeBaseName(),
                                              QString::number(found.cases.size() + 1))));
    }
    return found;
}

/// The queries are the turns of one conversation, and their checks are sentences.
NewCases casesOfExpects(const QJsonValue &json, const QString &name)
{
    TestCase test{.name = name};
    for (const QJsonValue step : itemsOf(json["expects"]))
        test.followUps.append({formatValue(step["query"]), textsIn(step["checks"])});
    const FollowUp first = test.followUps.isEmpty() ? FollowUp() : test.followUps.takeFirst();
    test.prompt = first.prompt;
    for (const QString &sentence : first.expectations)
        test.expectations.append((test.followUps.isEmpty() ? "" : "For the first message: ")
                                 + sentence);
    NewCases found{{fieldsOf(test)}};
    if (const QStringList others =
            otherKeysOf(json, {"expects", "skills", "version", "description"});
        !others.isEmpty()) {
        found.cases.first().append({"not_imported", QJsonArray::fromStringList(others)});
        found.notes.append(Tr::tr("Not imported for “%1”: %2.").arg(name, others.join(", ")));
    }
    return found;
}

QJsonObject objectOfFields(const CaseFields &fields)
{
    QJsonObject json;
    for (const auto &[key, value] : fields)
        json.insert(key, value);
    return json;
}

} // namespace

Result<NewCases> importCases(const QString &path, const SkillInfo &skill)
{
    const Result<QJsonValue> json = readDataFile(path);
    const Result<CaseFile> existing = CaseFile::read(skill);
    if (!json || !existing)
        return fail(json ? existing.error() : json.error());
    const QString name = QFileInfo(path).completeBaseName();
    Result<NewCases> found = NewCases();
    if (isWazaFile(*json)) {
        found = readWazaCases(*json, path, skill);
    } else if ((*json)["expects"].isArray()) {
        found = casesOfExpects(*json, name);
    } else {
        found = casesOfList(*json, QFileInfo(path), skill);
    }
    if (!found)
        return found;
    if (found->cases.isEmpty())
        return fail(
            QString(Tr::tr("%1 holds no test cases.").arg(path) + u' ' + found->notes.join(u' '))
                .trimmed());
    if (skill.form == SkillForm::Loose && !found->inputs.isEmpty())
        return fail(
            Tr::tr("These cases have files, so first convert the skill to the standard form."));

    QSet<QString> known;
    for (const TestCase &test : existing->cases())
        known.insert(hashOf(caseToJson(test)));
    const qsizetype repeated = found->cases.removeIf([&](const CaseFields &fields) {
        return known.contains(
            hashOf(caseToJson(caseOrProblem(objectOfFields(fields), namesInCasesOf(skill)))));
    });
    if (repeated > 0)
        found->notes.prepend(Tr::tr("Cases that the skill has already: %L1.").arg(repeated));
    return found;
}

} // namespace sw
