#pragma once

#include "core/base/livetokens.h"

#include <map>

class QTextBlock;
class QTextEdit;

namespace sw::ui {

/// A code block's text without struck-out parts, from the first of its pieces.
QString codeFrom(QTextBlock block);

/// Colours the fenced code that a MarkdownWriter wrote into a view.
class FenceColours final : public QObject
{
public:
    explicit FenceColours(QTextEdit *view);

    /// Call for each block that is about to be painted; only code that is seen gets lexed.
    void colour(const QTextBlock &block);

private:
    struct Fence
    {
        std::unique_ptr<LiveTokens> tokens;
        bool isStale = true;
    };

    void markStale();

    QTextEdit *m_view;
    /// By the number of the first block, since the block itself is replaced as the code grows.
    std::map<int, Fence> m_fences;
};

} // namespace sw::ui
