#include "ui/widgets/codecolours.h"

#include "core/base/livetokens.h"
#include "core/sandbox/sandbox.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QTextBlock>

namespace sw::ui {
namespace {

/// A block is laid out as a whole, which for minified code in colours would hold the window.
constexpr qsizetype mostColoursInBlock = 2000;

/// Colours the lines that are about to be painted, so the cost does not grow with the text.
class PlainTextColours final : public QObject
{
public:
    explicit PlainTextColours(QPlainTextEdit *view)
        : QObject(view)
        , m_view(view)
        , m_tokens(codeLexer())
    {
        view->viewport()->installEventFilter(this);
        connect(view, &QPlainTextEdit::textChanged, this, [this] { m_isStale = true; });
        connect(&m_tokens, &LiveTokens::changed, view->viewport(), qOverload<>(&QWidget::update));
    }

    void setLanguage(const QString &language)
    {
        if (language == m_language)
            return;
        m_language = language;
        release();
        m_view->viewport()->update();
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && !m_language.isEmpty())
            colourVisibleLines();
        return false;
    }

private:
    /// Leaves the document plain, since it may be shown elsewhere or get another highlighter.
    void release()
    {
        m_tokens.setCode({});
        if (!m_document)
            return;
        for (QTextBlock block = m_document->begin(); block.isValid(); block = block.next()) {
            if (setCodeColours(block, {}, 0))
                m_document->markContentsDirty(block.position(), block.length());
        }
        m_document.clear();
    }

    void colourVisibleLines()
    {
        if (m_document != m_view->document()) {
            release();
            m_document = m_view->document();
            m_isStale = true;
        }
        if (m_isStale) {
            const bool fits = m_document->characterCount() <= CodeLexer::mostCharacters;
            m_tokens.setCode({m_language, fits ? exactText(*m_document) : QString()});
            m_isStale = false;
        }
        const QTextBlock last =
            m_view->cursorForPosition(m_view->viewport()->rect().bottomLeft()).block();
        for (QTextBlock block = m_view->cursorForPosition({}).block();
             block.isValid() && block.position() <= last.position(); block = block.next()) {
            if (setCodeColours(block, m_tokens.tokens(), block.position()))
                m_document->markContentsDirty(block.position(), block.length());
        }
    }

    QPlainTextEdit *m_view;
    QPointer<QTextDocument> m_document; ///< The one that has our colours.
    QString m_language;
    LiveTokens m_tokens;
    bool m_isStale = true;
};

} // namespace

QTextCharFormat formatOfToken(CodeToken::Kind kind)
{
    const Colors &theme = colors();
    QTextCharFormat format;
    switch (kind) {
    case CodeToken::Kind::Keyword:
        format.setForeground(theme.key);
        break;
    case CodeToken::Kind::Name:
        format.setForeground(theme.accent);
        break;
    case CodeToken::Kind::String:
    case CodeToken::Kind::Inserted:
        format.setForeground(theme.success);
        break;
    case CodeToken::Kind::Constant:
        format.setForeground(theme.warning);
        break;
    case CodeToken::Kind::Comment:
        format.setForeground(theme.muted);
        break;
    case CodeToken::Kind::Deleted:
        format.setForeground(theme.error);
        break;
    }
    return format;
}

void colourCode(QPlainTextEdit *view, const QString &fileNameOrLanguage)
{
    for (QObject *child : view->children()) {
        if (auto *colours = dynamic_cast<PlainTextColours *>(child)) {
            colours->setLanguage(fileNameOrLanguage);
            return;
        }
    }
    if (!fileNameOrLanguage.isEmpty())
        (new PlainTextColours(view))->setLanguage(fileNameOrLanguage);
}

CodeLexer &codeLexer()
{
    static QPointer<CodeLexer> lexer;
    if (!lexer) {
        QFile file(":/lexer.py");
        const QString script = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // The system's Python has the system's Pygments. With -I it imports nothing from the
        // current folder, which may be a stranger's.
        lexer = new CodeLexer({findSystemProgram("python3"), "-I", "-c", script}, 5s, qApp);
    }
    return *lexer;
}

bool setCodeColours(const QTextBlock &block, const CodeTokens &tokens, qsizetype offset)
{
    QList<QTextLayout::FormatRange> ranges;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextFragment fragment = part.fragment();
        const QTextCharFormat own = fragment.charFormat();
        if (own.fontStrikeOut())
            continue;
        const qsizetype start = offset;
        offset += fragment.length();
        if (own.hasProperty(QTextFormat::ForegroundBrush))
            continue;
        const qsizetype shift = fragment.position() - block.position() - start;
        auto token = std::ranges::upper_bound(tokens, start, {}, &CodeToken::end);
        for (; token != tokens.end() && token->start < offset; ++token) {
            if (ranges.size() > mostColoursInBlock)
                break;
            const qsizetype from = std::max<qsizetype>(token->start, start);
            const qsizetype to = std::min<qsizetype>(token->end(), offset);
            ranges.append({int(from + shift), int(to - from), formatOfToken(token->kind)});
        }
    }
    if (ranges.size() > mostColoursInBlock)
        ranges.clear();
    // An input method shows what is being composed through the same formats.
    QTextLayout *layout = block.layout();
    if (!layout->preeditAreaText().isEmpty() || layout->formats() == ranges)
        return false;
    layout->setFormats(ranges);
    return true;
}

} // namespace sw::ui
