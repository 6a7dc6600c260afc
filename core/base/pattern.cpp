#include "core/base/pattern.h"

#include "core/base/tr.h"

#include <QHash>

namespace sw {
namespace {

/// PCRE knows only the short names of categories.
QString pcreProperty(const QString &property)
{
    static const QHash<QString, QString> categories = {{"Letter", "L"},
                                                       {"Uppercase_Letter", "Lu"},
                                                       {"Lowercase_Letter", "Ll"},
                                                       {"Other_Letter", "Lo"},
                                                       {"Mark", "M"},
                                                       {"Number", "N"},
                                                       {"Decimal_Number", "Nd"},
                                                       {"digit", "Nd"},
                                                       {"Punctuation", "P"},
                                                       {"Symbol", "S"},
                                                       {"Currency_Symbol", "Sc"},
                                                       {"Separator", "Z"},
                                                       {"Space_Separator", "Zs"},
                                                       {"Control", "Cc"}};
    const QString name = property.section(u'=', -1);
    return categories.value(name, property);
}

QString pcreCodePoint(const QString &escape)
{
    const auto unitAt = [&](qsizetype start) {
        return char16_t(escape.sliced(start, 4).toUShort(nullptr, 16));
    };
    if (escape[2] == u'{')
        return "\\x" + escape.sliced(2);
    const bool isPair = escape.size() > 6;
    return uR"(\x{%1})"_s.arg(
        uint(isPair ? QChar::surrogateToUcs4(unitAt(2), unitAt(8)) : unitAt(2)), 0, 16);
}

QString inUnicodeDialect(const QString &token, bool isInClass)
{
    // These scripts put no space between words, so `\b42\b` must be found in 答案是42.
    static const QString unspaced = uR"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}])"_s;
    if (token == "\\b" && !isInClass)
        return uR"((?:\b|(?<=%1)|(?=%1)))"_s.arg(unspaced);
    if (token == "\\B" && !isInClass)
        return uR"((?:\B(?<!%1)(?!%1)))"_s.arg(unspaced);
    return token;
}

QString inSchemaDialect(const QString &token, bool isInClass, bool hasPcreFlags)
{
    static const QString spaces = uR"(\s\p{Z}\x{FEFF})"_s;
    if (token == "\\s")
        return isInClass ? spaces : u'[' + spaces + u']';
    if (token == "\\v")
        return "\\x0B";
    if (isInClass)
        return token;
    if (token == "\\S")
        return "[^" + spaces + u']';
    if (token == "." && !hasPcreFlags)
        return R"([^\n\r\x{2028}\x{2029}])";
    return token == "$" && !hasPcreFlags ? "\\z" : token;
}

} // namespace

Result<QRegularExpression> compilePattern(const QString &pattern, const PatternOptions &options)
{
    if (pattern.contains("(*LIMIT_"))
        return fail(Tr::tr("it may not set limits"));
    QRegularExpression::PatternOptions flags;
    flags.setFlag(QRegularExpression::CaseInsensitiveOption, options.ignoresCase);
    flags.setFlag(QRegularExpression::UseUnicodePropertiesOption,
                  options.dialect == PatternDialect::Unicode);
    QRegularExpression expression(
        u"(*LIMIT_MATCH=%1)"_s.arg(options.stepLimit) + toPcre(pattern, options.dialect), flags);
    if (!expression.isValid())
        return fail(expression.errorString());
    return expression;
}

QString toPcre(const QString &pattern, PatternDialect dialect)
{
    static const QRegularExpression tokens(
        QStringList{
            uR"(\\Q.*?(?:\\E|\z))"_s,                        // Quoted text
            uR"(\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2})"_s, // A surrogate pair
            uR"(\\u[\da-f]{4}|\\u\{[\da-f]+\})"_s,           // A code point
            uR"(\\p\{([\w=]+)\})"_s,                         // A property
            uR"(\[:\^?\w+:\]|\[\^?)"_s, // A POSIX class, or the start of a class
            uR"(\\.|.)"_s,
        }
            .join(u'|'),
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression endsWithSet(uR"((?<!\\)\\[dsw]\z)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    const bool hasPcreFlags = pattern.contains("(?m") || pattern.contains("(?s");
    const bool isSchema = dialect == PatternDialect::JsonSchema;
    QString pcre;
    bool isInClass = false;
    bool isFirstInClass = false;
    for (const QRegularExpressionMatch &match : tokens.globalMatch(pattern)) {
        const QString token = match.captured();
        if (token == "]" && isFirstInClass && isSchema) // `[^]` is anything, and `[]` nothing.
            pcre += R"(\P{Any}])";
        else if (token == "-" && isInClass
                 && pcre.right(8).contains(endsWithSet)) // As in `[\w-.]`.
            pcre += "\\-";
        else if (token.startsWith("\\u") && token.size() > 2)
            pcre += pcreCodePoint(token);
        else if (match.hasCaptured(1))
            pcre += token.first(3) + pcreProperty(match.captured(1)) + u'}';
        else if (isSchema)
            pcre += inSchemaDialect(token, isInClass, hasPcreFlags);
        else
            pcre += inUnicodeDialect(token, isInClass);

        // To PCRE, a bracket that comes first in a class is one of its members.
        const bool closes = token == "]" && (!isFirstInClass || isSchema);
        isFirstInClass = !isInClass && (token == "[" || token == "[^");
        isInClass = isFirstInClass || (isInClass && !closes);
    }
    return pcre;
}

} // namespace sw
