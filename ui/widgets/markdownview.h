#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/base/markdown.h"

#include <QTextBrowser>

namespace sw::ui {

class FenceColours;

/// Shows untrusted Markdown. It loads no resources, and opens only web and mail links, on a click.
/// Text is parsed in the background and only the changed blocks are replaced, so the scroll
/// position and the selection survive typing and streaming.
class MarkdownView final : public QTextBrowser
{
    Q_OBJECT

public:
    MarkdownView();

    /// If `reference` is not empty, differences from it are marked.
    void setSourceText(const QString &markdown, const QString &reference = {});

    /// Shows text as it was typed; only code fences are interpreted.
    void setLiteralText(const QString &text);

    /// Scrolls the given line of the source text to the top.
    void scrollToLine(int line);

    /// Makes the view as high as its text, for use in a list that scrolls as a whole.
    void fitHeightToText();

    /// How long the last update held the GUI thread.
    std::chrono::milliseconds renderTime() const { return m_renderTime; }

    /// The targets of the images that the text names.
    QStringList imageTargets() const;

    /// Shows `image` wherever the text names `target`. A null image, like any that was not given,
    /// shows as a link.
    void setImage(const QString &target, const QImage &image);

signals:
    void imageTargetsChanged();
    /// The latest text is now all in view.
    void settled();
    /// For a link that is not to the web or to mail. The view itself does nothing with it.
    void localLinkClicked(const QString &target);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void changeEvent(QEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    void showBlocks(const QList<MarkdownNode> &blocks);
    void writeSlice();
    void fitImages();
    void replaceBlocks(qsizetype first, qsizetype count, const QList<MarkdownNode> &blocks);
    QTextBlock blockAbove(int y) const;
    QRect copyButtonOf(const QTextBlock &block) const;
    QTextBlock codeToCopyAt(QPoint point) const;
    void paintCodeBox(QPainter &painter, const QTextBlock &block, const QRectF &area) const;
    void paintDecoration(QPainter &painter, const QTextBlock &block) const;

    std::chrono::milliseconds m_renderTime{};
    QList<MarkdownNode> m_blocks;
    QList<int> m_lengths; ///< Each block's length in the document.
    QList<MarkdownNode> m_wanted;
    qsizetype m_head = 0; ///< The number of leading blocks that match `m_wanted`.
    qsizetype m_tail = 0;
    QStringList m_imageTargets;
    QStringList m_givenTargets;
    QList<QImage> m_givenImages; ///< One for each of `m_givenTargets`.
    int m_imageRoom = 0;         ///< The width that they were last fitted to.
    Delay m_nextSlice;
    LatestJob<QList<MarkdownNode>> m_parse;
    FenceColours *m_fenceColours;
};

} // namespace sw::ui
