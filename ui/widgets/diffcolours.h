#pragma once

#include "core/base/livetokens.h"

#include <array>

class QTextBlock;
class QTextEdit;

namespace sw::ui {

/// Colours the lines of a DiffView. Each side is lexed whole, since a line may lie in a string or a
/// comment whose start is not shown.
class DiffColours final : public QObject
{
public:
    explicit DiffColours(QTextEdit *view);

    /// Says that the block shows a line, counted from 0, of side 0 or 1, after a sign and a space.
    static void setSource(QTextBlock block, int side, int line);

    void setTexts(const QString &fileName, const QString &before, const QString &after);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Source
    {
        LiveTokens tokens;
        QString text;
        QList<qsizetype> lineStarts;
    };

    bool colour(const QTextBlock &block) const;
    void colourVisibleLines();

    QTextEdit *m_view;
    QString m_fileName;
    std::array<Source, 2> m_sides;
};

} // namespace sw::ui
