#include "ui/visual/htmlimport.h"

#include "core/base/tr.h"
#include "core/markdown/spans.h"
#include "core/markdown/tables.h"

#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace sw::ui {

namespace {

/// A page's style sheets would be read from this computer's files.
class InertDocument final : public QTextDocument
{
protected:
    QVariant loadResource(int, const QUrl &) override { return {}; }
};

struct InlineRun
{
    QString text;
    QString marker;
    QString target;
};

InlineRun runOf(const QTextFragment &fragment, bool isBoldAnyway)
{
    const QTextCharFormat format = fragment.charFormat();
    InlineRun run{fragment.text().replace(QChar::Nbsp, u' ').replace(QChar::LineSeparator, u'\n'),
                  {},
                  format.anchorHref()};
    if (format.isImageFormat()) {
        const QString source = format.toImageFormat().name();
        const QString description = format.stringProperty(QTextFormat::ImageAltText);
        run.text = source.startsWith("http")
                       ? md::linkMarkup(description, source, true)
                       : u'[' + (description.isEmpty() ? Tr::tr("picture") : description) + u']';
        return run;
    }
    if (format.fontFixedPitch() || format.fontFamilies().toStringList().contains("monospace")) {
        run.marker = md::backticksFor(run.text);
        return run;
    }
    run.text = md::escaped(run.text);
    run.marker = QString(format.fontWeight() >= QFont::DemiBold && !isBoldAnyway ? 2 : 0, u'*')
                 + (format.fontItalic() ? "*" : "");
    if (format.fontStrikeOut() && run.marker.isEmpty())
        run.marker = "~~";
    return run;
}

QString inlineMarkupOf(const QTextBlock &block, bool isBoldAnyway)
{
    QList<InlineRun> runs;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const InlineRun run = runOf(part.fragment(), isBoldAnyway);
        if (!runs.isEmpty() && runs.last().marker == run.marker && runs.last().target == run.target)
            runs.last().text += run.text;
        else
            runs.append(run);
    }
    QString markup;
    for (auto [text, marker, target] : std::as_const(runs)) {
        // Spaces must stay outside the markers.
        const QString core = text.trimmed();
        const QString marked = marker + core + marker;
        const bool isLink =
            !target.isEmpty() && !target.startsWith("javascript:", Qt::CaseInsensitive);
        markup += core.isEmpty() ? text
                                 : text.replace(text.indexOf(core), core.size(),
                                                isLink ? md::linkMarkup(marked, target) : marked);
    }
    return markup.trimmed();
}

QString markupOfTable(const QTextTable &table)
{
    QList<QStringList> rows(table.rows());
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            const QTextTableCell cell = table.cellAt(row, column);
            QStringList lines;
            const bool isOrigin = cell.row() == row && cell.column() == column;
            for (QTextBlock block = cell.firstCursorPosition().block();
                 isOrigin && block.isValid() && block.position() <= cell.lastPosition();
                 block = block.next())
                lines.append(inlineMarkupOf(block, row == 0));
            rows[row].append(lines.join(u'\n').trimmed());
        }
    }
    return md::tableMarkup(rows);
}

class BlockWriter final
{
public:
    void write(const QTextFrame &frame)
    {
        for (auto part = frame.begin(); !part.atEnd(); ++part) {
            if (const auto *table = qobject_cast<QTextTable *>(part.currentFrame()))
                add(markupOfTable(*table), Kind::Other);
            else if (part.currentFrame())
                write(*part.currentFrame());
            else
                write(part.currentBlock());
        }
    }

    QString finish()
    {
        closeFence();
        return m_markdown;
    }

private:
    enum class Kind { Other, Item, Code };

    void write(const QTextBlock &block)
    {
        const QTextBlockFormat format = block.blockFormat();
        const QString text = inlineMarkupOf(block, format.headingLevel() > 0);
        const QString quote =
            QString("> ").repeated(format.intProperty(QTextFormat::BlockQuoteLevel));
        if (format.nonBreakableLines()) {
            m_code.append(
                block.text().replace(QChar::LineSeparator, u'\n').replace(QChar::Nbsp, u' '));
        } else if (format.hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth)) {
            add("---", Kind::Other);
        } else if (const QTextList *list = block.textList()) {
            const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
            const QString marker =
                isNumbered ? u"%1. "_s.arg(list->itemNumber(block) + 1) : u"- "_s;
            m_indents.resize(std::max(list->format().indent() - 1, 0), u"  "_s);
            add(quote + m_indents.join(QString()) + marker + text, Kind::Item);
            m_indents.append(QString(marker.size(), u' '));
        } else if (!text.isEmpty()) {
            add(quote
                    + (format.headingLevel() > 0 ? QString(format.headingLevel(), u'#') + u' '
                                                 : QString())
                    + text,
                Kind::Other);
        }
    }

    void add(const QString &markup, Kind kind)
    {
        closeFence();
        if (!m_markdown.isEmpty())
            m_markdown += kind == Kind::Item && m_last == kind ? "\n" : "\n\n";
        m_markdown += markup;
        m_last = kind;
    }

    void closeFence()
    {
        if (m_code.isEmpty())
            return;
        const QString code = std::exchange(m_code, {}).join(u'\n');
        const QString fence = md::backticksFor(code, 3);
        add(fence + u'\n' + code + u'\n' + fence, Kind::Code);
    }

    QString m_markdown;
    QStringList m_code;
    QStringList m_indents;
    Kind m_last = Kind::Other;
};

} // namespace

QString markdownOfHtml(const QString &html)
{
    InertDocument document;
    document.setDefaultStyleSheet("code, kbd, tt { font-family: monospace }");
    document.setHtml(html);
    BlockWriter writer;
    writer.write(*document.rootFrame());
    return writer.finish();
}

} // namespace sw::ui
