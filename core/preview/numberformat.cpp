#include "core/preview/numberformat.h"

#include "core/base/tr.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sw {
namespace {

/// One of the parts between a format's semicolons.
struct FormatSection
{
    QString prefix;
    QString digits; ///< Such as "#,##0.00".
    QString suffix;
    QString dateLetters;
    bool isPercent = false;
    bool isElapsed = false;
    bool isGeneral = false;
    bool isUnsupported = false;
};

QList<FormatSection> sectionsOf(const QString &code)
{
    static const QRegularExpression token(
        R"re("[^"]*"|\[[^\]]*\]|[\\_*].|General|AM/PM|\.?[#0?][#0?,.]*(?:E[+-]0+)?|.)re",
        QRegularExpression::CaseInsensitiveOption);
    QList<FormatSection> sections(1);
    for (const QRegularExpressionMatch &match : token.globalMatch(code)) {
        const QString part = match.captured();
        const QString lower = part.toLower();
        FormatSection &section = sections.last();
        const bool isPastDigits = section.isGeneral || !section.digits.isEmpty();
        QString &literal = isPastDigits ? section.suffix : section.prefix;
        if (part == ";") {
            sections.emplace_back();
        } else if (part.startsWith(u'"')) {
            literal += part.mid(1, part.size() - 2);
        } else if (part.startsWith("[$")) {
            literal += part.mid(2, part.size() - 3).section(u'-', 0, 0);
        } else if (part.startsWith(u'[')) {
            section.isElapsed |= lower.startsWith("[h") || lower == "[m]" || lower == "[mm]";
            section.isUnsupported |= part.size() > 1 && u"<>="_s.contains(part[1]);
        } else if (part.startsWith(u'\\')) {
            literal += part.mid(1);
        } else if (lower == "general" || part == "@") {
            section.isGeneral = true;
        } else if (part.startsWith(u'_') || part.startsWith(u'*')) {
            continue; // Padding.
        } else if (part.contains(u'0') || part.contains(u'#') || part.contains(u'?')) {
            section.isUnsupported |= isPastDigits;
            section.digits = part;
        } else if (part.size() == 1 && u"ymdhs"_s.contains(lower)) {
            section.dateLetters += lower;
        } else {
            section.isPercent |= part == "%";
            literal += part;
        }
    }
    return sections;
}

QString plainNumber(double number)
{
    return QString::number(number, 'g', 15);
}

QString digitsText(double number, QString digits)
{
    for (; digits.endsWith(u','); digits.chop(1))
        number /= 1000;
    const QString mantissa = digits.toUpper().section(u'E', 0, 0);
    const QString fraction = mantissa.section(u'.', 1);
    const int decimals = std::min(int(fraction.size()), 30);
    if (mantissa.size() < digits.size())
        return QString::number(number, 'E', decimals);
    if (number == 0 && !digits.contains(u'0'))
        return {};
    QLocale locale(QLocale::English);
    if (!digits.contains(u','))
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
    // A spreadsheet rounds the decimal that it shows, in which 1.005 is a half.
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(plainNumber(number * scale).toDouble()) / scale;
    QString text = locale.toString(rounded, 'f', decimals);
    for (qsizetype optional = decimals - fraction.count(u'0'); optional > 0 && text.endsWith(u'0');
         --optional)
        text.chop(1);
    if (text.endsWith(u'.'))
        text.chop(1);
    const qsizetype zeros = mantissa.section(u'.', 0, 0).count(u'0');
    return QString(std::max<qsizetype>(zeros - text.section(u'.', 0, 0).size(), 0), u'0') + text;
}

SheetCell dateCell(double days, const FormatSection &section, bool countsFrom1904)
{
    const qint64 seconds = std::llround(days * 86'400);
    const QString &letters = section.dateLetters;
    const QString clock = letters.contains(u's') ? "HH:mm:ss" : "HH:mm";
    if (section.isElapsed) {
        const QString rest = QTime(0, 0).addSecs(int(seconds % 3600)).toString(clock.mid(2));
        return {QString::number(seconds / 3600) + rest, plainNumber(days), {}, true};
    }
    // Excel counts a 29 February 1900.
    const QDate epoch = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 60 ? 31 : 30);
    const QDateTime moment = QDateTime(epoch, QTime(0, 0), Qt::UTC).addSecs(seconds);
    const bool hasTime = letters.contains(u'h') || letters.contains(u's');
    const bool hasDate = !hasTime || letters.contains(u'y') || letters.contains(u'd');
    QStringList shown;
    if (hasDate)
        shown.append("yyyy-MM-dd");
    if (hasTime)
        shown.append(clock);
    return {moment.toString(shown.join(u' ')),
            moment.toString(seconds % 86'400 == 0 ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss"),
            {},
            true};
}

} // namespace

QString builtInNumberFormat(int id)
{
    static const QHash<int, QString> codes = {{1, "0"},
                                              {2, "0.00"},
                                              {3, "#,##0"},
                                              {4, "#,##0.00"},
                                              {9, "0%"},
                                              {10, "0.00%"},
                                              {11, "0.00E+00"},
                                              {18, "h:mm"},
                                              {19, "h:mm:ss"},
                                              {20, "h:mm"},
                                              {21, "h:mm:ss"},
                                              {22, "y-m-d h:mm"},
                                              {32, "h:mm"},
                                              {33, "h:mm:ss"},
                                              {37, "#,##0;(#,##0)"},
                                              {38, "#,##0;(#,##0)"},
                                              {39, "#,##0.00;(#,##0.00)"},
                                              {40, "#,##0.00;(#,##0.00)"},
                                              {45, "mm:ss"},
                                              {46, "[h]:mm:ss"},
                                              {47, "mm:ss"},
                                              {48, "0.0E+0"}};
    const bool isDate = (id >= 14 && id <= 17) || (id >= 27 && id <= 31) || id == 57 || id == 58;
    return isDate ? u"y-m-d"_s : codes.value(id);
}

SheetCell formattedNumber(double number, const QString &code, bool countsFrom1904)
{
    constexpr double lastDay = 2'958'465; // 31 December 9999.
    constexpr qsizetype longestCode = 255;
    const QString value = plainNumber(number);
    const SheetCell plain{value, value, {}, true};
    if (code.isEmpty() || code.size() > longestCode || !std::isfinite(number))
        return plain;
    const QList<FormatSection> sections = sectionsOf(code);
    qsizetype index = 0;
    if (number < 0 && sections.size() > 1)
        index = 1;
    else if (number == 0 && sections.size() > 2)
        index = 2;
    const FormatSection &section = sections[index];
    if (section.isElapsed || !section.dateLetters.isEmpty())
        return number >= 0 && number <= lastDay ? dateCell(number, section, countsFrom1904) : plain;
    if (section.isUnsupported || sections.first().isUnsupported)
        return plain;

    const double size = std::abs(number) * (section.isPercent ? 100 : 1);
    QString digits;
    if (section.isGeneral)
        digits = plainNumber(size);
    else if (!section.digits.isEmpty())
        digits = digitsText(size, section.digits);
    const QString sign = number < 0 && index == 0 ? "-" : "";
    return {(sign + section.prefix + digits + section.suffix).trimmed(), value, {}, true};
}

} // namespace sw
