#include "core/base/markdownmaths.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr QStringView maskedCharacters = uR"(\*_~[]<|&-+=#)";
constexpr char16_t firstMask = 0xFDD2; ///< Noncharacters, one for each masked character.

const QRegularExpression &formulas()
{
    static const QRegularExpression pattern = [] {
        // No formula holds code, or goes on past a blank line.
        const QString lineBreak = uR"(\n(?![ \t>]*+(?:\n|~~~)))"_s;
        const QString body = uR"((?:[^\\`\n]|\\[^()\[\]`\n]|%1)*+)"_s.arg(lineBreak);
        const QStringList forms = {
            // `$$` is also a price rating, so a multi-line formula must have one `$$` at a line's
            // start.
            uR"((?<!\$)\$\$(?=[^$\n]*?[\w\\])[^$`\n]++\$\$(?!\$))"_s,
            uR"((?m:^)[ \t>]*+\K\$\$(?:[^$`\n]|%1)++\$\$)"_s.arg(lineBreak),
            uR"(\$\$(?:[^$`\n]*+%1)++[ \t>]*+\$\$)"_s.arg(lineBreak),
            uR"(\\\(%1\\\))"_s.arg(body),
            uR"(\\begin\{([a-zA-Z]++\*?)\}(?:(?!\\begin\{\g{-1}\})[^`\n]|%1)*?\\end\{\g{-1}\})"_s
                .arg(lineBreak),
            // `\[1\]` is also how Markdown escapes brackets.
            uR"(\\\[(?!\w[\w .,]{0,200}\\\])%1\\\])"_s.arg(body),
            // Pandoc's rule, by which "$5 or $10" is two prices; and `$HOME` is a variable.
            uR"((?<![\w$])\$(?![\s*)\],]|\|[\s$]|[\d.,]++\*++[,.;，。])[^$`\n]++(?<!\s)\$(?![\w{(]))"_s,
            uR"((?<![\w$])\$ (?=[^$\n]*?(?:[\\=^]|\w\*\w))[^$`\n]++(?<= )\$(?! ?\d))"_s,
        };
        // An escaped backslash or dollar opens nothing.
        return QRegularExpression(uR"(\\[\\$](*SKIP)(*FAIL)|)"_s + forms.join(u'|'));
    }();
    return pattern;
}

struct Table
{
    TextRange range;
    qsizetype borders = 0; ///< The number of `|` in the delimiter row.
};

qsizetype bordersIn(QStringView text)
{
    return text.count(u'|') - text.count(uR"(\|)");
}

/// Whether a `|` in the formula is really a cell border. In a table it is, unless the row would
/// then have too many cells, and the extra ones would be lost.
bool spansCells(const QString &markdown, const QRegularExpressionMatch &formula,
                const QList<Table> &tables)
{
    const qsizetype start = formula.capturedStart();
    const auto table = std::ranges::upper_bound(tables, start, {},
                                                [](const Table &each) { return each.range.end(); });
    if (table == tables.end() || table->range.start > start
        || bordersIn(formula.capturedView()) == 0)
        return false;
    const QStringView rest = QStringView(markdown).sliced(markdown.lastIndexOf(u'\n', start) + 1);
    return bordersIn(rest.left(rest.indexOf(u'\n'))) <= table->borders;
}

QList<Table> tablesIn(const QString &markdown)
{
    static const QRegularExpression table(uR"(^.*+\n(?=.*\|)([ \t>|:]*+-[-:| \t]*+)$(?:\n.++)*+)"_s,
                                          QRegularExpression::MultilineOption);
    QList<Table> tables;
    for (const QRegularExpressionMatch &match : table.globalMatch(markdown))
        tables.append(
            {{match.capturedStart(), match.capturedLength()}, bordersIn(match.capturedView(1))});
    return tables;
}

} // namespace

QString withMathsMasked(QString markdown)
{
    if (!markdown.contains(u'$') && !markdown.contains(u'\\'))
        return markdown;
    const QString original = markdown;
    const QList<Table> tables = tablesIn(original);
    for (const QRegularExpressionMatch &formula : formulas().globalMatch(original)) {
        if (spansCells(original, formula, tables))
            continue;
        for (qsizetype i = formula.capturedStart(); i < formula.capturedEnd(); ++i) {
            if (const qsizetype index = maskedCharacters.indexOf(original[i]); index >= 0)
                markdown[i] = QChar(char16_t(firstMask + index));
        }
    }
    return markdown;
}

QString withMathsUnmasked(QString text)
{
    for (QChar &c : text) {
        if (const int index = c.unicode() - firstMask;
            index >= 0 && index < maskedCharacters.size())
            c = maskedCharacters[index];
    }
    return text;
}

} // namespace sw
