#include "ui/widgets/fencecolours.h"

#include "ui/widgets/codecolours.h"
#include "ui/widgets/markdownwriter.h"

#include <QTextBlock>
#include <QTextEdit>

namespace sw::ui {
namespace {

/// The block's text without struck-out parts, which a diff inserts to show removals.
QString ownText(const QTextBlock &block)
{
    QString text;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        if (!part.fragment().charFormat().fontStrikeOut())
            text += part.fragment().text();
    }
    return text;
}

QString languageOfFence(const QTextBlock &block)
{
    return block.isValid() ? block.blockFormat().stringProperty(languageProperty) : QString();
}

} // namespace

QString codeFrom(QTextBlock block)
{
    QStringList pieces = {ownText(block)};
    while (block.blockFormat().boolProperty(joinsNextProperty) && (block = block.next()).isValid())
        pieces.append(ownText(block));
    return pieces.join(u'\n').replace(QChar::LineSeparator, u'\n');
}

FenceColours::FenceColours(QTextEdit *view)
    : QObject(view)
    , m_view(view)
{
    connect(view, &QTextEdit::textChanged, this, &FenceColours::markStale);
}

void FenceColours::colour(const QTextBlock &block)
{
    const QString language = languageOfFence(block);
    if (language.isEmpty()) {
        // A block can inherit the layout of code that was removed beside it.
        if (!block.layout()->formats().isEmpty() && setCodeColours(block, {}, 0))
            m_view->document()->markContentsDirty(block.position(), block.length());
        return;
    }
    QTextBlock first = block;
    qsizetype offset = 0;
    while (first.blockFormat().boolProperty(joinsPreviousProperty) && first.previous().isValid()) {
        first = first.previous();
        offset += ownText(first).size() + 1;
    }

    Fence &fence = m_fences[first.blockNumber()];
    if (!fence.tokens) {
        fence.tokens = std::make_unique<LiveTokens>(codeLexer());
        connect(fence.tokens.get(), &LiveTokens::changed, m_view->viewport(),
                qOverload<>(&QWidget::update));
    }
    if (fence.isStale)
        fence.tokens->setCode({language, codeFrom(first)});
    fence.isStale = false;
    if (setCodeColours(block, fence.tokens->tokens(), offset))
        m_view->document()->markContentsDirty(block.position(), block.length());
}

void FenceColours::markStale()
{
    std::erase_if(m_fences, [this](const auto &entry) {
        return languageOfFence(m_view->document()->findBlockByNumber(entry.first)).isEmpty();
    });
    for (auto &[number, fence] : m_fences)
        fence.isStale = true;
}

} // namespace sw::ui
