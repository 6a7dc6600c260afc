#include "core/cases/criteria.h"

#include "core/base/exactjson.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace sw {
namespace {

const QStringList sentenceKeys = {"text", "description", "name"};
const QStringList valueKeys = {"value", "pattern", "phrase", "regex", "substring", "expected"};
const QStringList optionKeys = {"negate", "ignore_case", "case_insensitive", "case_sensitive"};

/// Each with what is put before its items.
const QMap<QString, QString> &sentenceListKeys()
{
    static const QMap<QString, QString> keys = {{"must", {}},
                                                {"must_do", {}},
                                                {"should", {}},
                                                {"rubric", {}},
                                                {"must_not", prohibition},
                                                {"must_not_do", prohibition},
                                                {"should_not", prohibition},
                                                {"forbidden_behavior", prohibition},
                                                {"unexpected_behavior", prohibition},
                                                {"must_include", "Includes: "},
                                                {"should_include", "Includes: "},
                                                {"must_not_include", prohibition + "include "},
                                                {"should_not_include", prohibition + "include "}};
    return keys;
}

/// Each with the type of check that its items are.
const QMap<QString, QString> &phraseListKeys()
{
    static const QMap<QString, QString> keys = {{"must_contain", "contains"},
                                                {"should_contain", "contains"},
                                                {"must_not_contain", "not-contains"},
                                                {"should_not_contain", "not-contains"}};
    return keys;
}

/// A type of check as some tool spells it, such as `not_contains_pattern` or `icontains`.
struct CheckSpelling
{
    QString typeName;
    bool isNegated = false;
    bool ignoresCase = false;

    explicit CheckSpelling(const QString &written)
        : typeName(written.trimmed().toLower().replace(u'_', u'-'))
    {
        static const QHash<QString, QString> synonyms = {
            {"contains-phrase", "contains"}, {"icontains", "contains"},
            {"contains-pattern", "regex"},   {"matches", "regex"},
            {"matches-pattern", "regex"},    {"regex-match", "regex"}};
        isNegated = typeName.startsWith("not-") && typeName != "not-contains";
        typeName.remove(0, isNegated ? 4 : 0);
        ignoresCase = typeName == "icontains";
        typeName = synonyms.value(typeName, typeName);
        if (typeName == "contains" && std::exchange(isNegated, false))
            typeName = "not-contains";
    }

    bool isKnown() const { return checkTypeNames().contains(typeName); }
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
    QStringList others = item.toObject().keys();
    others.removeIf([&](const QString &key) {
        return key == "id" || sentenceKeys.contains(key) || used.contains(key)
               || !isGiven(item[key]);
    });
    return others;
}

Result<Criterion> readCheck(const QJsonValue &item)
{
    if (!item["type"].isString())
        return fail(Tr::tr("A check looks like {\"type\": \"contains\", \"value\": \"…\"}."));
    const CheckSpelling spelling(item["type"].toString());
    const QString valueKey = firstKeyIn(item, valueKeys);
    Result<Check> check = Check::create(
        spelling.isKnown() ? spelling.typeName : item["type"].toString(), item[valueKey]);
    if (!check)
        return fail(check.error());
    const Result<bool> negates = readOption(item, "negate");
    const Result<bool> ignoresCase = readOption(item, "ignore_case");
    const Result<bool> isInsensitive = readOption(item, "case_insensitive");
    const Result<bool> isSensitive = readOption(item, "case_sensitive", true);
    for (const Result<bool> &option : {negates, ignoresCase, isInsensitive, isSensitive}) {
        if (!option)
            return fail(option.error());
    }
    check->isNegated = spelling.isNegated != *negates;
    check->ignoresCase =
        check->isOnText()
        && (spelling.ignoresCase || *ignoresCase || *isInsensitive || !*isSensitive);
    check->label = formatValue(item[firstKeyIn(item, sentenceKeys)]);
    const QStringList options = check->isOnText() ? optionKeys : QStringList("negate");
    return Criterion{{}, *check, keysBeyond(item, options + QStringList{"type", valueKey})};
}

Result<Criterion> readSentence(const QJsonValue &item, const QString &lead)
{
    const QJsonValue text = item.isObject() ? item[firstKeyIn(item, sentenceKeys)] : item;
    if (!isText(text) || text.toString().isEmpty())
        return fail(Tr::tr(
            "An expectation must be a sentence. Rules such as “contains” go under “checks”."));
    // Without its type, the text of {"type": "not_contains", "text": "TODO"} would say the
    // opposite.
    const QString type = item["type"].toString();
    const bool needsType = CheckSpelling(type).isKnown();
    return readOption(item, "negate").map([&](bool negates) {
        const QString sentence = (needsType ? type + ": " : QString()) + text.toString();
        return Criterion{(negates ? prohibition : QString()) + lead + sentence,
                         {},
                         keysBeyond(item, {"negate", needsType ? "type" : ""})};
    });
}

bool isTypedCheck(const QJsonValue &item)
{
    return CheckSpelling(item["type"].toString()).isKnown()
           && !item[firstKeyIn(item, valueKeys)].isUndefined();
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

Result<Criterion> readCriterion(const QString &key, const QJsonValue &item)
{
    if (phraseListKeys().contains(key))
        return readCheck(QJsonObject{{"type", phraseListKeys()[key]}, {"value", item}});
    const QString lead = sentenceListKeys().value(key);
    if (!checkKeys().contains(key) && !isTypedCheck(item))
        return readSentence(item, lead);
    return readCheck(item).map([&](Criterion criterion) {
        criterion.check->isNegated ^= lead.startsWith(prohibition);
        return criterion;
    });
}

QJsonValue reworded(const QJsonValue &item, const QJsonValue &meaning)
{
    QJsonObject changed = item.toObject();
    if (changed.isEmpty())
        return meaning;
    for (const QString &key : optionKeys + (meaning.isObject() ? valueKeys : QStringList()))
        changed.remove(key);
    if (meaning.isString())
        changed.insert(firstKeyIn(item, sentenceKeys), meaning);
    for (const QString &key : meaning.toObject().keys())
        changed.insert(key, meaning[key]);
    const QString key = (meaning.isObject() ? checkKeys() : expectationKeys()).first();
    return readCriterion(key, changed).value_or(Criterion()).meaning() == meaning ? changed
                                                                                  : meaning;
}

bool isGiven(const QJsonValue &value)
{
    return value.isObject() ? !value.toObject().isEmpty() : !formatValue(value).isEmpty();
}

} // namespace sw
