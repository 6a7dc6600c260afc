#include "core/cases/casefile.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/cases/criterionlists.h"

#include <QDir>
#include <QJsonArray>

namespace sw {
namespace {

// The first spelling of each is ours.
const QStringList listKeys = {"evals", "cases", "test_cases"};
const QStringList nameKeys = {"name", "eval_name"};
const QStringList promptKeys = {"prompt", "question"};
const QStringList outputKeys = {"expected_output", "ground_truth"};
const QStringList skillKeys = {"skill_name", "skill"};

QString keyThatIsRead(const QJsonValue &json, const QStringList &keys)
{
    const auto given = std::ranges::find_if(
        keys, [&](const QString &key) { return !formatValue(json[key]).isEmpty(); });
    return given == keys.end() ? keys.first() : *given;
}

QString firstText(const QJsonValue &json, const QStringList &keys)
{
    const QJsonValue value = json[keyThatIsRead(json, keys)];
    return value.isArray() && !value.toArray().isEmpty() ? QString::fromUtf8(compactJson(value))
                                                         : formatValue(value);
}

/// Matches by suffix, since publishers prefix their skills' names and leave the cases as they were.
bool namesOneOf(const QJsonValue &names, const QStringList &skillNames)
{
    const QJsonArray items = itemsOf(names);
    return std::any_of(items.begin(), items.end(), [&](const QJsonValue &name) {
        return std::ranges::any_of(skillNames, [&](const QString &own) {
            return (u'-' + own)
                .endsWith(u'-' + name.toString().section(u':', -1).section(u'/', -1),
                          Qt::CaseInsensitive);
        });
    });
}

/// A case is negative if it says so, or expects no skill or another one.
Result<bool> readIsNegative(const QJsonValue &json, const QStringList &skillNames)
{
    if (isGiven(json["should_trigger"])) {
        return ValueRule{ValueType::Boolean}
            .convert(json["should_trigger"])
            .map([](const QJsonValue &should) { return !should.toBool(); })
            .map_error(
                [](const Error &error) { return Error{"should_trigger: " + error.message}; });
    }
    return !json["expected_skill"].isUndefined() && !namesOneOf(json["expected_skill"], skillNames)
           && !namesOneOf(json["acceptable_skills"], skillNames);
}

QStringList unusedKeysOf(const QJsonValue &json)
{
    static const QStringList known =
        criterionKeys()
        + QStringList{
            "id", "files", "parameters", "should_trigger", "expected_skill", "acceptable_skills"};
    QStringList unused = json.toObject().keys();
    unused.removeIf([&](const QString &key) { return known.contains(key) || !isGiven(json[key]); });
    for (const QStringList &spellings : {nameKeys, promptKeys, outputKeys}) {
        const QJsonValue read = json[keyThatIsRead(json, spellings)];
        unused.removeIf(
            [&](const QString &key) { return spellings.contains(key) && json[key] == read; });
    }
    return unused;
}

using Fields = QList<std::pair<QString, QJsonValue>>;

/// The case's fields, each under the spelling of its key that `old` uses.
Fields fieldsOf(const TestCase &test, const QJsonValue &old = {})
{
    Fields fields;
    for (const auto &[spellings, text] :
         {std::pair(nameKeys, test.name), std::pair(promptKeys, test.prompt),
          std::pair(outputKeys, test.expectedOutput)}) {
        // Clear every spelling of an emptied text, or another one would take over.
        for (const QString &key :
             text.isEmpty() ? spellings : QStringList(keyThatIsRead(old, spellings)))
            fields.append({key, text});
    }
    fields.append({"files", QJsonArray::fromStringList(test.files)});
    fields.append({"parameters", test.parameters});
    fields.append({"should_trigger", !test.isNegative});
    const QMap<QString, QJsonArray> lists = criterionListsOf(test, old);
    for (const QString &key : criterionKeys())
        fields.append({key, lists[key]});
    return fields;
}

} // namespace

QString casesPathOf(const SkillInfo &skill)
{
    return skill.form == SkillForm::Loose ? looseCasesPath(skill.path)
                                          : skill.folder() + "/evals/evals.json";
}

QString looseCasesPath(const QString &skillPath)
{
    const QFileInfo file(skillPath);
    return file.dir().filePath(file.completeBaseName() + ".evals.json");
}

Result<TestCase> caseFromJson(const QJsonValue &json, const QStringList &skillNames)
{
    TestCase test{.id = json["id"],
                  .name = firstText(json, nameKeys),
                  .prompt = firstText(json, promptKeys),
                  .expectedOutput = firstText(json, outputKeys),
                  .parameters = json["parameters"].toObject(),
                  .unusedKeys = unusedKeysOf(json)};
    if (test.prompt.trimmed().isEmpty() || json["prompt"].isArray() || json["prompt"].isObject())
        return fail(Tr::tr("A case needs a message: text, under “prompt”."));
    if (!json["parameters"].isObject() && !formatValue(json["parameters"]).isEmpty())
        return fail(Tr::tr("“parameters” must be an object of names and values."));
    const Result<bool> isNegative = readIsNegative(json, skillNames);
    if (!isNegative)
        return fail(isNegative.error());
    test.isNegative = *isNegative;
    for (const QString &key : criterionKeys()) {
        if (json[key].toArray().contains(QJsonValue::Null))
            test.unusedKeys.append(key + ".null");
        for (const QJsonValue item : itemsOf(json[key])) {
            const Result<Criterion> criterion = readCriterion(key, item);
            if (!criterion)
                return fail(criterion.error());
            if (criterion->isEmpty())
                test.unusedKeys.append(key);
            else if (criterion->check)
                test.checks.append(*criterion->check);
            else
                test.expectations.append(criterion->sentence);
            for (const QString &unused : criterion->unusedKeys)
                test.unusedKeys.append(key + u'.' + unused);
        }
    }
    test.unusedKeys.removeDuplicates();
    for (const QJsonValue item : itemsOf(json["files"])) {
        if (test.files.emplace_back(item.toString()).isEmpty())
            return fail(Tr::tr("“files” must be a list of paths."));
    }
    return test;
}

Result<CaseFile> CaseFile::readAs(const SkillInfo &skill, const std::optional<QString> &draft)
{
    const QString empty =
        "{\n  " + jsonMember("skill_name", skill.name, {}) + ",\n  \"evals\": []\n}\n";
    CaseFile file;
    file.m_skillNames = {skill.name, skill.folderName()};
    return file.load(casesPathOf(skill), empty).and_then([&] {
        return file.withText(draft.value_or(file.text()));
    });
}

Result<CaseFile> CaseFile::readWithDraft(const Skill &skill)
{
    return readAs(skill, skill.unsavedText(casesPathOf(skill)));
}

QStringList CaseFile::remarks(bool isForFlow) const
{
    QMap<QString, qsizetype> casesByKey;
    for (const TestCase &test : m_cases) {
        for (const QString &key : test.unusedKeys)
            ++casesByKey[key];
    }
    QStringList keys;
    for (const QString &key : casesByKey.keys())
        keys.append(u"%1 (%2)"_s.arg(firstCodePoints(key, 60), QString::number(casesByKey[key])));
    QStringList sentences;
    if (!keys.isEmpty())
        sentences.append(
            Tr::tr("These keys are not used, in this many cases each: %1.").arg(keys.join(", ")));
    QStringList beside = head().keys();
    beside.removeIf(
        [this](const QString &key) { return skillKeys.contains(key) || !isGiven(head()[key]); });
    if (!beside.isEmpty())
        sentences.append(
            Tr::tr("These keys beside the cases are not used: %1.").arg(beside.join(", ")));
    if (const qsizetype negative = std::ranges::count_if(m_cases, &TestCase::isNegative);
        negative > 0) {
        sentences.append((isForFlow ? Tr::tr("Cases that should not trigger the skill: %L1. They "
                                             "are left out, since a flow always runs its skills.")
                                    : Tr::tr("Cases that should not trigger the skill: %L1. They "
                                             "have it on offer, and the others have it pinned."))
                             .arg(negative));
    }
    return sentences;
}

QString CaseFile::withAdded(const QList<TestCase> &cases) const
{
    qint64 id = 0;
    for (const TestCase &test : m_cases)
        id = std::max<qint64>(id, formatValue(test.id).toInt());
    const JsonContainer layout = list();
    const QString inner = layout.indent() + "  ";
    QStringList items = layout.partTexts();
    for (const TestCase &test : cases) {
        QStringList members = {jsonMember("id", ++id, inner)};
        for (const auto &[key, value] : fieldsOf(test)) {
            if (key == "should_trigger" ? test.isNegative : isGiven(value))
                members.append(jsonMember(key, value, inner));
        }
        items.append(objectText(members, layout.indent()));
    }
    return layout.withParts(items).appliedTo(text());
}

QString CaseFile::withChanged(qsizetype index, const TestCase &changed) const
{
    const TextRange range = list().parts().at(index).whole;
    const QJsonValue old = parseExactJson(range.in(text()).toUtf8()).value_or(QJsonValue());
    const JsonContainer object(text(), range.start);
    const Fields before = fieldsOf(m_cases.at(index), old);
    QStringList members = object.partTexts();
    for (const auto &field : fieldsOf(changed, old)) {
        if (before.contains(field))
            continue;
        const auto &[key, value] = field;
        const QString member = jsonMember(key, value, object.indent());
        for (qsizetype i = 0; i < object.parts().size(); ++i) {
            if (object.parts()[i].key == key)
                members[i] = member;
        }
        if (old[key].isUndefined() && isGiven(value))
            members.append(member);
    }
    return object.withParts(members).appliedTo(text());
}

Result<CaseFile> CaseFile::save(const QString &text) const
{
    return withText(text).and_then(
        [](CaseFile changed) { return changed.store().map([&] { return changed; }); });
}

Result<CaseFile> CaseFile::withText(const QString &text) const
{
    CaseFile file = *this;
    file.m_cases.clear();
    const auto add = [&](const QJsonValue &item, int line) {
        // A skill that was renamed or copied still has its old name here.
        QStringList names = m_skillNames;
        names.append(firstText(file.head(), skillKeys));
        return caseFromJson(item, names).map([&](const TestCase &test) {
            file.m_cases.emplace_back(test).line = line;
        });
    };
    return file.parse(text, listKeys, add).map([&] { return file; });
}

} // namespace sw
