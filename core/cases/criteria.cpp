#include "core/cases/criteria.h"

#include "core/base/exactjson.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace sw {
namespace {

const QStringList sentenceKeys = {"text", "description", "name"};
const QStringList valueKeys = {"value", "pattern", "phrase", "regex", "substring"};
const QStringList caseOptionKeys = {"case_insensitive", "case_sensitive"};

/// Keys whose items are sentences, each with the prefix that its items get.
const QMap<QString, QString> &sentenceListKeys()
{
    static const QMap<QString, QString> keys = {{"must", {}},
                                                {"must_do", {}},
                                                {"should", {}},
                                                {"rubric", {}},
                                                {"expected_references", fileReading},
                                                {"expected_workflow", workflowGoal},
                                                {"expected_test", referenceTests},
                                                {"must_not", prohibition},
                                                {"must_not_do", prohibition},
                                                {"should_not", prohibition},
                                                {"forbidden_behavior", prohibition},
                                                {"unexpected_behavior", prohibition},
                                                {"must_include", inclusion},
                                                {"should_include", inclusion},
                                                {"must_not_include", prohibition + "include "},
                                                {"should_not_include", prohibition + "include "}};
    return keys;
}

/// Keys whose items are phrases, each with the type of check that its items become.
const QMap<QString, QString> &phraseListKeys()
{
    static const QMap<QString, QString> keys = {{"expected_script", "script-run"},
                                                {"must_contain", "contains"},
                                                {"should_contain", "contains"},
                                                {"must_not_contain", "not-contains"},
                                                {"should_not_contain", "not-contains"}};
    return keys;
}

/// Maps a check's type, as any tool spells it, to our type and options.
struct CheckSpelling
{
    QString typeName;
    bool isNegated = false;
    bool ignoresCase = false;

    static std::optional<CheckSpelling> of(const QJsonValue &written)
    {
        static const QHash<QString, CheckSpelling> others = {
            {"contains-phrase", {"contains"}},
            {"not-contains-phrase", {"not-contains"}},
            {"icontains", {"contains", false, true}},
            {"not-icontains", {"not-contains", false, true}},
            {"not-equals", {"equals", true}},
            {"contains-pattern", {"regex"}},
            {"matches", {"regex"}},
            {"not-contains-pattern", {"regex", true}},
            {"not-matches", {"regex", true}},
            {"not-regex", {"regex", true}}};
        const QString name = written.toString().trimmed().toLower().replace(u'_', u'-');
        if (checkTypeNames().contains(name))
            return CheckSpelling{name};
        return others.contains(name) ? std::optional(others[name]) : std::nullopt;
    }
};

QString firstKeyIn(const QJsonValue &item, const QStringList &keys)
{
    const auto found =
        std::ranges::find_if(keys, [&](const QString &key) { return isGiven(item[key]); });
    return found == keys.end() ? keys.first() : *found;
}

Result<bool> readOption(const QJsonValue &item, const QString &key, bool byDefault = false)
{
    return Parameter{.rule = {ValueType::Boolean}, .defaultValue = byDefault}
        .resolve(item[key])
        .map([](const QJsonValue &value) { return value.toBool(); })
        .map_error([&](const Error &error) { return Error{key + ": " + error.message}; });
}

QStringList keysBeyond(const QJsonValue &item, const QStringList &used)
{
    return otherKeysOf(item, used + QStringList{"id", "name", firstKeyIn(item, sentenceKeys)});
}

/// Some types have a word of their own for the value.
QString valueKeyOf(const QJsonValue &item, const QString &typeName)
{
    static const QHash<QString, QString> ownKeys = {
        {"file-exists", "path"}, {"command", "command"}, {"tool-used", "tool"}};
    return firstKeyIn(item, valueKeys + QStringList{ownKeys.value(typeName, "value")});
}

Result<Criterion> readCheck(const QJsonValue &item)
{
    if (!item["type"].isString())
        return fail(Tr::tr("A check looks like {\"type\": \"contains\", \"value\": \"…\"}."));
    const CheckSpelling spelling =
        CheckSpelling::of(item["type"]).value_or(CheckSpelling{item["type"].toString()});
    const QString valueKey = valueKeyOf(item, spelling.typeName);
    QJsonObject ours = item.toObject();
    ours.insert("type", spelling.typeName);
    ours.insert("value", item[valueKey]);
    Result<Check> check = Check::fromJson(ours);
    if (!check)
        return fail(check.error());
    const Result<bool> isInsensitive = readOption(item, "case_insensitive");
    const Result<bool> isSensitive = readOption(item, "case_sensitive", true);
    if (!isInsensitive || !isSensitive)
        return fail(isInsensitive ? isSensitive.error() : isInsensitive.error());
    QStringList options = Check::optionsOf(check->type);
    if (options.contains("ignore_case")) {
        options += caseOptionKeys;
        if (spelling.ignoresCase || *isInsensitive || !*isSensitive)
            check->ignoresCase = true;
    }
    check->isNegated = check->isNegated != spelling.isNegated;
    check->label = formatValue(item[firstKeyIn(item, sentenceKeys)]);
    return Criterion{{}, *check, keysBeyond(item, options + QStringList{"type", valueKey})};
}

Result<Criterion> readSentence(const QJsonValue &item, const QString &lead)
{
    const QJsonValue text = item.isObject() ? item[firstKeyIn(item, sentenceKeys)] : item;
    if (!(isText(text) || (isNumber(text) && !lead.isEmpty())) || !isGiven(text))
        return fail(Tr::tr(
            "An expectation must be a sentence. Rules such as “contains” go under “checks”."));
    // Without its type, the text of {"type": "not_contains", "text": "TODO"} would say the
    // opposite.
    const QString type = item["type"].toString();
    const bool needsType = CheckSpelling::of(type).has_value();
    const Result<bool> negates = readOption(item, "negate");
    const Result<bool> isSkillOnly = readOption(item, "skill_only");
    if (!negates || !isSkillOnly)
        return fail(negates ? isSkillOnly.error() : negates.error());
    const QString mark = *isSkillOnly ? skillOnlyMark : bothArmsMark;
    return Criterion{(isGiven(item["skill_only"]) ? mark : QString())
                         + (*negates ? prohibition : QString()) + lead
                         + (needsType ? type + ": " : QString()) + formatValue(text),
                     {},
                     keysBeyond(item, {"negate", "skill_only", needsType ? "type" : ""})};
}

bool isTypedCheck(const QJsonValue &item)
{
    const std::optional<CheckSpelling> spelling = CheckSpelling::of(item["type"]);
    const QJsonValue value = spelling ? item[valueKeyOf(item, spelling->typeName)] : QJsonValue();
    // Some tools have a list where we have one text. Its sentence then goes to the judge.
    return isGiven(value) && (!value.isArray() || readCheck(item));
}

} // namespace

const QStringList &checkKeys()
{
    static const QStringList keys = {"checks", "check"};
    return keys;
}

const QStringList &expectationKeys()
{
    static const QStringList keys = {"expectations", "assertions", "expected_behavior"};
    return keys;
}

const QStringList &criterionKeys()
{
    static const QStringList keys =
        checkKeys() + expectationKeys() + sentenceListKeys().keys() + phraseListKeys().keys();
    return keys;
}

QJsonArray itemsOf(const QJsonValue &value)
{
    QJsonArray items;
    for (const QJsonValue item : value.isArray() ? value.toArray() : QJsonArray() << value) {
        if (!item.isNull() && !item.isUndefined() && item != "")
            items.append(item);
    }
    return items;
}

QStringList textsIn(const QJsonValue &value)
{
    QStringList texts;
    for (const QJsonValue item : itemsOf(value))
        texts.append(formatValue(item));
    return texts;
}

QStringList otherKeysOf(const QJsonValue &json, const QStringList &known, const QString &lead)
{
    QStringList others;
    for (const QString &key : json.toObject().keys()) {
        if (!known.contains(key) && isGiven(json[key]))
            others.append(lead + key);
    }
    return others;
}

Result<Criterion> readCriterion(const QString &key, const QJsonValue &item)
{
    if (checkKeys().contains(key))
        return readCheck(item);
    // Python's word for null, which a generator of cases has written as text.
    if (key == "expected_script" && item == "None")
        return Criterion{.saysNothing = true};
    const QString lead = sentenceListKeys().value(key);
    const bool isPhrase = phraseListKeys().contains(key);
    Result<Criterion> read =
        isPhrase ? readCheck(QJsonObject{{"type", phraseListKeys()[key]}, {"value", item}})
        : isTypedCheck(item) ? readCheck(item)
                             : readSentence(item, lead);
    if (read && read->check && lead.startsWith(prohibition))
        read->check->isNegated = !read->check->isNegated;
    // Other tools use these keys with other shapes, so an unreadable item is not an error.
    if (!read && !expectationKeys().contains(key) && !isTypedCheck(item))
        return Criterion();
    return read;
}

std::optional<QJsonValue> reworded(const QString &key, const QJsonValue &item,
                                   const QJsonValue &meaning)
{
    const bool isCheck = meaning.isObject();
    const QString valueKey =
        isCheck ? valueKeyOf(item, meaning["type"].toString()) : firstKeyIn(item, sentenceKeys);
    QJsonValue value = meaning["value"];
    if (!isCheck)
        value = meaning.toString().mid(sentenceListKeys().value(key).size());

    QJsonObject withValue = item.toObject();
    withValue.insert(valueKey, value);
    QJsonObject withAll = withValue;
    for (int type = 0; type < checkTypeNames().size(); ++type) {
        for (const QString &option : Check::optionsOf(Check::Type(type)) + caseOptionKeys)
            withAll.remove(option);
    }
    for (const QString &member : meaning.toObject().keys())
        withAll.insert(member == "value" ? valueKey : member, meaning[member]);

    // Try the smallest change first, and take the first that reads back as `meaning`.
    const QList<QJsonValue> attempts =
        item.isObject() ? QList<QJsonValue>{withValue, withAll} : QList<QJsonValue>{value};
    for (const QJsonValue &attempt : attempts) {
        if (readCriterion(key, attempt).value_or(Criterion()).meaning() == meaning)
            return attempt;
    }
    return {};
}

bool isGiven(const QJsonValue &value)
{
    return value.isObject() ? !value.toObject().isEmpty() : !formatValue(value).isEmpty();
}

} // namespace sw
