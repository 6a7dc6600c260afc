#include "core/base/exactjson.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace sw {
namespace {

/// Noncharacters, which Unicode keeps for a program's internal use.
constexpr QStringView numberMark = u"\uFDEE\uFDEF";
constexpr QStringView numberGrammar = uR"(-?(?:0|[1-9]\d*+)(?:\.\d++)?(?:[eE][-+]?\d{1,9})?)";

qsizetype endOfString(const QByteArray &json, qsizetype quote)
{
    qsizetype position = quote + 1;
    while (json[position] != '"')
        position += json[position] == '\\' ? 2 : 1;
    return position + 1;
}

qsizetype endOfNumber(const QByteArray &json, qsizetype position)
{
    while (QByteArrayView("0123456789+-.eE").contains(json[position]))
        ++position;
    return position;
}

/// `json` is a valid object or array, so no string or number runs to its end.
QByteArray withNumbersMarked(const QByteArray &json)
{
    QByteArray marked;
    qsizetype copied = 0;
    for (qsizetype position = 0; position < json.size();) {
        const char c = json[position];
        if (c != '-' && (c < '0' || c > '9')) {
            position = c == '"' ? endOfString(json, position) : position + 1;
            continue;
        }
        const qsizetype start = position;
        position = endOfNumber(json, start);
        const auto number = exactNumber(QString::fromLatin1(json.sliced(start, position - start)));
        if (number && number->isString()) {
            marked += json.sliced(copied, start - copied) + '"' + number->toString().toUtf8() + '"';
            copied = position;
        }
    }
    return marked + json.sliced(copied);
}

} // namespace

Result<QJsonValue> parseExactJson(const QByteArray &json)
{
    if (json.contains(numberMark.toUtf8()) || json.toLower().contains("\\ufdee\\ufdef"))
        return fail(Tr::tr("it holds the noncharacters U+FDEE and U+FDEF"));
    return parseJson(json).and_then([&](const QJsonValue &value) -> Result<QJsonValue> {
        const QByteArray marked = withNumbersMarked(json);
        return marked.size() == json.size() ? value : parseJson(marked);
    });
}

std::optional<QJsonValue> exactNumber(const QString &literal)
{
    static const QRegularExpression grammar(QRegularExpression::anchoredPattern(numberGrammar));
    bool isWhole = false;
    if (const qint64 whole = literal.toLongLong(&isWhole);
        isWhole && QString::number(whole) == literal)
        return whole;
    if (!literal.contains(grammar))
        return {};
    const QJsonValue nearest = literal.toDouble();
    return compactJson(nearest) == literal.toLatin1() ? nearest : numberMark.toString() + literal;
}

bool isNumber(const QJsonValue &value)
{
    return value.isDouble() || value.toString().startsWith(numberMark);
}

bool isText(const QJsonValue &value)
{
    return value.isString() && !isNumber(value);
}

double toDouble(const QJsonValue &value)
{
    return value.isString() && isNumber(value) ? compactJson(value).toDouble() : value.toDouble();
}

Decimal toDecimal(const QJsonValue &number)
{
    return Decimal(compactJson(number));
}

QByteArray canonicalJson(const QJsonValue &value)
{
    if (!value.isArray() && !value.isObject())
        return isNumber(value) ? toDecimal(value).canonical() : compactJson(value);
    QByteArrayList parts;
    for (const QJsonValue item : value.toArray())
        parts.append(canonicalJson(item));
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        parts.append(compactJson(member.key()) + ':' + canonicalJson(*member));
    return value.isArray() ? '[' + parts.join(',') + ']' : '{' + parts.join(',') + '}';
}

QByteArray withNumbersUnmarked(const QByteArray &json)
{
    static const QByteArray mark = numberMark.toUtf8();
    if (!json.contains(mark))
        return json;
    static const QRegularExpression marked(
        uR"re((?<!\\)"%1(%2)"(?!:))re"_s.arg(numberMark, numberGrammar));
    return QString::fromUtf8(json).replace(marked, "\\1").toUtf8();
}

} // namespace sw
