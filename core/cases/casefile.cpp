#include "core/cases/casefile.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>

namespace sw {
namespace {

// The first spelling of each is ours.
const QStringList listKeys = {"evals", "cases", "test_cases"};
const QStringList nameKeys = {"name", "eval_name"};
const QStringList promptKeys = {"prompt", "question"};
const QStringList outputKeys = {"expected_output", "ground_truth"};
const QStringList sentenceKeys = {"text", "description", "name"};
const QStringList checkKeys = {"checks", "check"};
const QStringList expectationKeys = {"expectations", "assertions", "expected_behavior"};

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

/// One item may stand for a list of it.
QJsonArray itemsOf(const QJsonValue &json, const QStringList &keys)
{
    QJsonArray items;
    for (const QString &key : keys) {
        for (const QJsonValue item :
             json[key].isArray() ? json[key].toArray() : QJsonArray() << json[key]) {
            if (!item.isNull() && !item.isUndefined() && item != "")
                items.append(item);
        }
    }
    return items;
}

QJsonValue readExpectation(const QJsonValue &item)
{
    return item.isObject() ? firstText(item, sentenceKeys) : item.toString();
}

Result<Check> readCheck(const QJsonValue &item)
{
    if (!item["type"].isString())
        return fail(Tr::tr("A check looks like {\"type\": \"contains\", \"value\": \"…\"}."));
    return Check::create(item["type"].toString(), item["value"]);
}

/// `wanted`, with the further keys that its items have in `old`. An item is known by what it says
/// or, if it was changed and none came or went, by its place.
QJsonArray reusing(const QJsonArray &old, const QJsonArray &wanted,
                   const std::function<QJsonValue(const QJsonValue &)> &read)
{
    QJsonArray items;
    for (const QJsonValue item : wanted) {
        const auto same = std::find_if(old.begin(), old.end(),
                                       [&](const QJsonValue &each) { return read(each) == item; });
        QJsonObject changed =
            old.size() == wanted.size() ? old[items.size()].toObject() : QJsonObject();
        if (same != old.end() || changed.isEmpty()) {
            items.append(same == old.end() ? item : QJsonValue(*same));
            continue;
        }
        for (const QString &key : item.isObject()
                                      ? item.toObject().keys()
                                      : QStringList(keyThatIsRead(changed, sentenceKeys)))
            changed.insert(key, item.isObject() ? item[key] : item);
        items.append(changed);
    }
    return items;
}

using Fields = QList<std::pair<QStringList, QJsonValue>>;

Fields fieldsOf(const TestCase &test, const QJsonValue &old = {})
{
    QJsonArray checks;
    for (const Check &check : test.checks)
        checks.append(check.toJson());
    const auto normalCheck = [](const QJsonValue &item) {
        return readCheck(item).value_or(Check()).toJson();
    };
    return {
        {nameKeys, test.name},
        {promptKeys, test.prompt},
        {outputKeys, test.expectedOutput},
        {{"files"}, QJsonArray::fromStringList(test.files)},
        {{"parameters"}, test.parameters},
        {checkKeys, reusing(itemsOf(old, checkKeys), checks, normalCheck)},
        {expectationKeys, reusing(itemsOf(old, expectationKeys),
                                  QJsonArray::fromStringList(test.expectations), readExpectation)}};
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

Result<TestCase> caseFromJson(const QJsonValue &json)
{
    TestCase test{.id = json["id"],
                  .name = firstText(json, nameKeys),
                  .prompt = firstText(json, promptKeys),
                  .expectedOutput = firstText(json, outputKeys),
                  .parameters = json["parameters"].toObject()};
    if (test.prompt.trimmed().isEmpty() || json["prompt"].isArray() || json["prompt"].isObject())
        return fail(Tr::tr("A case needs a message: text, under “prompt”."));
    if (!json["parameters"].isObject() && !formatValue(json["parameters"]).isEmpty())
        return fail(Tr::tr("“parameters” must be an object of names and values."));
    for (const QJsonValue item : itemsOf(json, expectationKeys)) {
        if (test.expectations.emplace_back(readExpectation(item).toString()).isEmpty())
            return fail(Tr::tr(
                "An expectation must be a sentence. Rules such as “contains” go under “checks”."));
    }
    for (const QJsonValue item : itemsOf(json, checkKeys)) {
        const Result<Check> check = readCheck(item);
        if (!check)
            return fail(check.error());
        test.checks.append(*check);
    }
    for (const QJsonValue item : itemsOf(json, {"files"})) {
        if (test.files.emplace_back(item.toString()).isEmpty())
            return fail(Tr::tr("“files” must be a list of paths."));
    }
    return test;
}

Result<CaseFile> CaseFile::read(const SkillInfo &skill)
{
    const QString empty =
        "{\n  " + jsonMember("skill_name", skill.name, {}) + ",\n  \"evals\": []\n}\n";
    CaseFile file;
    return file.load(casesPathOf(skill), empty).and_then([&] {
        return file.withText(file.text());
    });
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
        for (const auto &[keys, value] : fieldsOf(test)) {
            if (!formatValue(value).isEmpty() && !(value.isObject() && value.toObject().isEmpty()))
                members.append(jsonMember(keys.first(), value, inner));
        }
        items.append(objectText(members, layout.indent()));
    }
    return layout.withParts(items).appliedTo(text());
}

QString CaseFile::withChanged(qsizetype index, const TestCase &changed) const
{
    const TextRange range = list().parts().at(index).whole;
    const QJsonValue old = parseJson(range.in(text()).toUtf8()).value_or(QJsonValue());
    const JsonContainer object(text(), range.start);
    const Fields before = fieldsOf(m_cases.at(index), old);
    QStringList members = object.partTexts();
    for (const auto &field : fieldsOf(changed, old)) {
        if (before.contains(field))
            continue;
        // A list is read from all its spellings together, and a text from the first that has one.
        const auto &[spellings, value] = field;
        const QStringList keys =
            value.toString().isEmpty() ? spellings : QStringList(keyThatIsRead(old, spellings));
        bool isWritten = false;
        for (qsizetype i = 0; i < object.parts().size(); ++i) {
            if (const QString &key = object.parts()[i].key; keys.contains(key))
                members[i] = std::exchange(isWritten, true)
                                 ? QString()
                                 : jsonMember(key, value, object.indent());
        }
        if (!isWritten)
            members.append(jsonMember(keys.first(), value, object.indent()));
    }
    members.removeAll(QString());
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
        return caseFromJson(item).map(
            [&](const TestCase &test) { file.m_cases.emplace_back(test).line = line; });
    };
    return file.parse(text, listKeys, add).map([&] { return file; });
}

} // namespace sw
