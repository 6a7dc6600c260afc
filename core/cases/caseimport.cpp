#include "core/cases/caseimport.h"

#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"
#include "core/cases/wazacases.h"

#include <QFileInfo>
#include <QSet>

namespace sw {

namespace {

CaseFields copiedFields(const QJsonValue &item, const QString &fallbackId)
{
    CaseFields fields = {{"id", isGiven(item["id"]) ? item["id"] : fallbackId}};
    for (const QString &key : item.toObject().keys()) {
        if (key != "id")
            fields.append({key, item[key]});
    }
    return fields;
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
        const QJsonArray items = caseListIn(*json);
        for (const QJsonValue item :
             std::any_of(items.begin(), items.end(), isSingleCase) ? items : QJsonArray())
            found->cases.append(
                copiedFields(item, u"%1-%2"_s.arg(name, QString::number(found->cases.size() + 1))));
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

    QSet<std::pair<QString, QString>> known;
    for (const TestCase &test : existing->cases())
        known.insert({test.name, test.prompt});
    const qsizetype repeated = found->cases.removeIf([&](const CaseFields &fields) {
        const TestCase test = caseOrProblem(objectOfFields(fields), {});
        return known.contains({test.name, test.prompt});
    });
    if (repeated > 0)
        found->notes.prepend(Tr::tr("Cases that the skill has already: %L1.").arg(repeated));
    return found;
}

} // namespace sw
