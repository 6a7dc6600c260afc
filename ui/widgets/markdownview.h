#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/base/markdown.h"

#include <QTextBrowser>

namespace sw::ui {

/// Shows Markdown from a stranger. It loads nothing, and opens only web and mail links, on a click.
/// Text is parsed in the background and only the blocks that changed are replaced, so the scroll
/// position and the selection survive typing and streaming.
class MarkdownView final : public QTextBrowser
{
    Q_OBJECT

public:
    MarkdownView();

    /// Differences from a `reference` that is not empty are marked.
    void setSourceText(const QString &markdown, const QString &reference = {});

    /// Shows text as it was typed; only code fences are interpreted.
    void setLiteralText(const QString &text);

    /// Brings what stands on that line of the source text to the top.
    void scrollToLine(int line);

    /// Makes the view as high as its text, for use in a list that scrolls as a whole.
    void fitHeightToText();

    /// What the last change cost the GUI thread.
    std::chrono::milliseconds renderTime() const { return m_renderTime; }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void changeEvent(QEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    void showBlocks(const QList<MarkdownNode> &blocks);
    void writeSlice();
    void replaceBlocks(qsizetype first, qsizetype count, const QList<MarkdownNode> &blocks);
    QTextBlock blockAbove(int y) const;
    QRect copyButtonOf(const QTextBlock &block) const;
    QTextBlock codeToCopyAt(QPoint point) const;
    void paintCodeBox(QPainter &painter, const QTextBlock &block, const QRectF &area) const;
    void paintDecoration(QPainter &painter, const QTextBlock &block) const;

    std::chrono::milliseconds m_renderTime{};
    QList<MarkdownNode> m_blocks;
    QList<int> m_lengths; ///< Of each block in the document.
    QList<MarkdownNode> m_wanted;
    qsizetype m_head = 0; ///< How many blocks at the start are as wanted.
    qsizetype m_tail = 0;
    Delay m_nextSlice;
    LatestJob<QList<MarkdownNode>> m_parse;
};

} // namespace sw::ui
