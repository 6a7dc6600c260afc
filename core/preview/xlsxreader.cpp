#include "core/preview/xlsxreader.h"

#include "core/base/tr.h"
#include "core/preview/numberformat.h"
#include "core/preview/zipreader.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sw {
namespace {

int columnOfLetters(QStringView letters)
{
    int column = 0;
    for (const QChar letter : letters.left(4)) {
        if (letter < u'A' || letter > u'Z')
            break;
        column = column * 26 + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

/// A formula that is stored once for a range, as it reads in the cell `to`.
QString shiftedFormula(const QString &formula, CellAddress from, CellAddress to)
{
    // Text, quoted names of sheets and the columns of tables are matched only to be skipped.
    static const QRegularExpression reference(
        R"re("[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\w.$])(?:\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\w(!])())re");
    static const QRegularExpression coordinate(R"(\$?[A-Z]+|\$?\d+|:)");
    QString shifted;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(formula)) {
        if (!match.hasCaptured(1))
            continue;
        shifted += formula.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString range = match.captured();
        for (const QRegularExpressionMatch &each : coordinate.globalMatch(range)) {
            const QString part = each.captured();
            if (part[0].isDigit())
                shifted += QString::number(qint64(part.toInt()) + to.first - from.first);
            else if (part[0].isLetter())
                shifted += columnLetters(columnOfLetters(part) + to.second - from.second);
            else
                shifted += part;
        }
    }
    return shifted + formula.mid(done);
}

/// The text of an `si` or `is` element, without its phonetic guides.
QString readRichText(QXmlStreamReader &xml)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString stored;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement())
            --depth;
        else if (xml.isStartElement() && xml.name() == u"t")
            stored += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else if (xml.isStartElement())
            ++depth;
    }
    if (!stored.contains("_x"))
        return stored;
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(stored)) {
        text += stored.mid(done, match.capturedStart() - done)
                + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return text + stored.mid(done);
}

class XlsxReader final
{
public:
    explicit XlsxReader(ZipReader zip)
        : m_zip(std::move(zip))
    {
    }

    Result<Workbook> read();

private:
    struct SheetEntry
    {
        QString name;
        QString id;
    };

    Result<QList<SheetEntry>> readSheetList(const QString &part);
    Result<> readStrings(const QString &part);
    Result<> readStyles(const QString &part);
    Result<> readSheet(const QString &part);
    SheetCell readCell(QXmlStreamReader &xml, CellAddress address);
    QString readFormula(QXmlStreamReader &xml, CellAddress address);
    void noteOnce(const QString &note);

    ZipReader m_zip;
    Workbook m_book;
    QStringList m_strings;
    QStringList m_formats; ///< By the index of a cell's style.
    QHash<int, std::pair<CellAddress, QString>> m_sharedFormulas;
    bool m_countsFrom1904 = false;
};

Result<Workbook> XlsxReader::read()
{
    const Result<QString> main = m_zip.mainPart();
    const auto entries = main.and_then([&](const QString &part) { return readSheetList(part); });
    if (!entries)
        return fail(entries.error());
    const auto parts = m_zip.relationshipsOf(*main);
    if (!parts)
        return fail(parts.error());
    Result<> status;
    for (const ZipReader::Relationship &related : *parts) {
        if (status && related.type == "sharedStrings")
            status = readStrings(related.part);
        else if (status && related.type == "styles")
            status = readStyles(related.part);
    }
    for (const SheetEntry &entry : *entries) {
        m_book.sheets.append({entry.name});
        status = status.and_then([&] { return readSheet(parts->value(entry.id).part); });
    }
    return status.map([this] { return m_book; });
}

Result<QList<XlsxReader::SheetEntry>> XlsxReader::readSheetList(const QString &part)
{
    QList<SheetEntry> entries;
    const Result<> status = m_zip.readXml(part, [&](const QXmlStreamReader &xml) {
        if (!xml.isStartElement())
            return true;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"workbookPr" && attributes.hasAttribute("date1904"))
            m_countsFrom1904 =
                attributes.value("date1904") == u"1" || attributes.value("date1904") == u"true";
        if (xml.name() != u"sheet")
            return true;
        if (entries.size() == limits::previewSheets) {
            m_book.noteCut(
                Tr::tr("Sheets past the first %1 are not shown.").arg(limits::previewSheets));
            return false;
        }
        entries.append({attributes.value("name").left(100).toString(), relationshipIdOf(xml)});
        return true;
    });
    if (status && entries.isEmpty())
        return fail(Tr::tr("The file is damaged: %1").arg(Tr::tr("it holds no sheet.")), "damaged");
    return status.map([&] { return entries; });
}

Result<> XlsxReader::readStrings(const QString &part)
{
    return m_zip.readXml(part, [this](QXmlStreamReader &xml) {
        if (xml.isStartElement() && xml.name() == u"si")
            m_strings.append(readRichText(xml));
        return m_strings.size() < limits::sharedStrings;
    });
}

Result<> XlsxReader::readStyles(const QString &part)
{
    constexpr qsizetype mostStyles = 65'536; // As in Excel.
    QHash<int, QString> codes;
    bool isInCellStyles = false;
    return m_zip.readXml(part, [&](const QXmlStreamReader &xml) {
        if (xml.name() == u"cellXfs") {
            isInCellStyles = xml.isStartElement();
            return isInCellStyles;
        }
        if (!xml.isStartElement())
            return true;
        const int id = xml.attributes().value("numFmtId").toInt();
        if (xml.name() == u"numFmt")
            codes.insert(id, xml.attributes().value("formatCode").toString());
        else if (xml.name() == u"xf" && isInCellStyles)
            m_formats.append(codes.value(id, builtInNumberFormat(id)));
        return m_formats.size() < mostStyles && codes.size() < mostStyles;
    });
}

Result<> XlsxReader::readSheet(const QString &part)
{
    constexpr int farthest = 2'000'000; // Past Excel's last row, and far from an overflow.
    m_sharedFormulas.clear();
    CellAddress address{-1, -1};
    return m_zip.readXml(part, [&](QXmlStreamReader &xml) {
        if (!xml.isStartElement())
            return true;
        // A row or a cell without a position follows the one before it.
        const QString position = xml.attributes().value("r").toString();
        if (xml.name() == u"row") {
            const int number = std::min(position.toInt(), farthest);
            address = {number > 0 ? number - 1 : address.first + 1, -1};
        } else if (xml.name() == u"c" && address.first >= 0) {
            const int column = columnOfLetters(position);
            address.second = column >= 0 ? column : address.second + 1;
            return m_book.put(address, readCell(xml, address));
        } else if (xml.name() == u"drawing") {
            noteOnce(Tr::tr("The workbook's charts and pictures are not shown."));
        }
        return true;
    });
}

SheetCell XlsxReader::readCell(QXmlStreamReader &xml, CellAddress address)
{
    const QString type = xml.attributes().value("t").toString();
    const int style = xml.attributes().value("s").toInt();
    QString stored;
    QString formula;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"v")
            stored = xml.readElementText();
        else if (xml.name() == u"is")
            stored = readRichText(xml);
        else if (xml.name() == u"f")
            formula = u'=' + readFormula(xml, address);
        else
            xml.skipCurrentElement();
    }
    if (stored.isEmpty()) {
        if (!formula.isEmpty() && type != "str")
            noteOnce(Tr::tr("Some formulas have no stored result. A spreadsheet calculates them "
                            "when it opens the file."));
        return {.formula = formula};
    }
    if (type == "s") {
        const int index = stored.toInt();
        if (index < 0 || index >= m_strings.size())
            m_book.noteCut(Tr::tr("The text of some cells could not be read."));
        stored = m_strings.value(index);
    } else if (type == "b") {
        stored = stored == "0" ? "FALSE" : "TRUE";
    }
    bool isNumber = false;
    const double number = type.isEmpty() || type == "n" ? stored.toDouble(&isNumber) : 0;
    SheetCell cell = isNumber ? formattedNumber(number, m_formats.value(style), m_countsFrom1904)
                              : SheetCell{stored, stored};
    cell.formula = formula;
    return cell;
}

QString XlsxReader::readFormula(QXmlStreamReader &xml, CellAddress address)
{
    const bool isShared = xml.attributes().value("t") == u"shared";
    const int index = xml.attributes().value("si").toInt();
    QString formula = xml.readElementText();
    if (!isShared)
        return formula;
    if (!formula.isEmpty()) {
        m_sharedFormulas.insert(index, {address, formula});
        return formula;
    }
    const auto [origin, shared] = m_sharedFormulas.value(index);
    return shiftedFormula(shared, origin, address);
}

void XlsxReader::noteOnce(const QString &note)
{
    if (!m_book.notes.contains(note))
        m_book.notes.append(note);
}

} // namespace

Result<Workbook> readXlsx(const QByteArray &data, const std::stop_token &stop)
{
    return ZipReader::open(data, stop).and_then([](const ZipReader &zip) {
        return XlsxReader(zip).read();
    });
}

} // namespace sw
