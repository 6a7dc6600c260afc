#include "core/cases/casefile.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/jsonlayout.h"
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

Result<TextFile> readStored(const QString &path)
{
    return QFileInfo::exists(path) ? TextFile::read(path, limits::caseFileBytes) : TextFile();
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
    CaseFile file;
    file.m_path = casesPathOf(skill);
    const Result<TextFile> stored = readStored(file.m_path);
    if (!stored)
        return fail(file.errorAt(std::max(stored.error().line, 1), stored.error().message));
    file.m_stored = *stored;
    const QString empty =
        "{\n  " + jsonMember("skill_name", skill.name, {}) + ",\n  \"evals\": []\n}\n";
    return file.withText(stored->text().trimmed().isEmpty() ? empty : stored->text());
}

Error CaseFile::errorAt(int line, const QString &message) const
{
    return {u"%1:%2: %3"_s.arg(m_path, QString::number(line), message), "cases", line};
}

QString CaseFile::withAdded(const QList<TestCase> &cases) const
{
    qint64 id = 0;
    for (const TestCase &test : m_cases)
        id = std::max<qint64>(id, formatValue(test.id).toInt());
    const JsonContainer list(m_text, m_listStart);
    const QString inner = list.indent() + "  ";
    QStringList items = list.partTexts();
    for (const TestCase &test : cases) {
        QStringList members = {inner + jsonMember("id", ++id, inner)};
        for (const auto &[keys, value] : fieldsOf(test)) {
            if (!formatValue(value).isEmpty() && !(value.isObject() && value.toObject().isEmpty()))
                members.append(inner + jsonMember(keys.first(), value, inner));
        }
        items.append("{\n" + members.join(",\n") + u'\n' + list.indent() + u'}');
    }
    return list.withParts(items).appliedTo(m_text);
}

QString CaseFile::withChanged(qsizetype index, const TestCase &changed) const
{
    const TextRange range = JsonContainer(m_text, m_listStart).parts().at(index).whole;
    const QJsonValue old = parseJson(range.in(m_text).toUtf8()).value_or(QJsonValue());
    const JsonContainer object(m_text, range.start);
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
    return object.withParts(members).appliedTo(m_text);
}

QString CaseFile::without(const QList<qsizetype> &indexes) const
{
    const JsonContainer list(m_text, m_listStart);
    QStringList items = list.partTexts();
    for (const qsizetype index : indexes)
        items[index].clear();
    items.removeAll(QString());
    return list.withParts(items).appliedTo(m_text);
}

Result<CaseFile> CaseFile::save(const QString &text) const
{
    if (const Result<TextFile> now = readStored(m_path); !now || now->text() != m_stored.text())
        return fail(Tr::tr("Another program has changed %1, so nothing was written.").arg(m_path),
                    "changed-on-disk");
    if (text.toUtf8().size() > limits::caseFileBytes)
        return fail(Tr::tr("The cases would pass the limit of %1 MiB.")
                        .arg(limits::caseFileBytes / limits::MiB));
    return withText(text).and_then([&](CaseFile changed) {
        return makeFolder(QFileInfo(m_path).path())
            .and_then([&] { return m_stored.write(m_path, text); })
            .map([&](const TextFile &stored) {
                changed.m_stored = stored;
                return changed;
            });
    });
}

Result<CaseFile> CaseFile::withText(const QString &text) const
{
    const Result<QJsonValue> json = parseJsonText(text);
    if (!json)
        return fail(errorAt(json.error().line,
                            Tr::tr("This is not valid JSON: %1.").arg(json.error().message)));
    CaseFile file = *this;
    file.m_text = text;
    file.m_cases.clear();
    file.m_listStart = 0;
    QJsonValue list = *json;
    if (json->isObject()) {
        const JsonContainer root(text);
        const auto present = std::ranges::find_if(
            listKeys, [&](const QString &key) { return !(*json)[key].isUndefined(); });
        for (const JsonPart &part : root.parts()) {
            if (present != listKeys.end() && part.key == *present) {
                list = (*json)[part.key];
                file.m_listStart = part.value.start;
            }
        }
    }
    int line = lineNumberAt(text, file.m_listStart);
    if (!list.isArray())
        return fail(errorAt(line, Tr::tr("The cases must be a list, under “evals”.")));
    const QJsonArray items = list.toArray();
    if (items.size() > limits::testCases)
        return fail(errorAt(
            line, Tr::tr("There are more cases than the limit of %L1.").arg(limits::testCases)));

    const JsonContainer layout(text, file.m_listStart);
    qsizetype counted = file.m_listStart;
    for (const JsonPart &part : layout.parts()) {
        line += int(TextRange::between(std::exchange(counted, part.whole.start), part.whole.start)
                        .in(text)
                        .count(u'\n'));
        const Result<TestCase> test = caseFromJson(items[file.m_cases.size()]);
        if (!test)
            return fail(errorAt(line, test.error().message));
        file.m_cases.emplace_back(*test).line = line;
    }
    return file;
}

} // namespace sw
