#pragma once

#include "core/base/codelexer.h"
#include "core/markdown/spans.h"
#include "core/markdown/spelling.h"

#include <QTextLayout>

namespace sw::ui {

/// What all lines of the visual editor are laid out with.
struct VisualStyle
{
    qreal zoom = 1;
    QHash<QString, QString> values; ///< Of the parameters, by name.
    std::shared_ptr<md::Spelling> spelling;

    QSet<QString> parameters() const { return {values.keyBegin(), values.keyEnd()}; }
    qreal scaled(qreal length) const { return std::round(length * zoom); }
};

/// All that decides how one line's content, or one cell, looks. Positions are within `text`.
struct FieldSpec
{
    enum class Face { Body, Quote, Done, TableHead, Heading, Code, Fence, Rule };

    QString text;
    Face face = Face::Body;
    int level = 0; ///< A heading's.
    int width = 0;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// The markers of the spans at these two are shown. Each is -1 if it is elsewhere.
    qsizetype caret = -1;
    qsizetype anchor = -1;
    QString preedit; ///< What an input method is composing at the caret.
    CodeTokens tokens;

    bool operator==(const FieldSpec &) const = default;
    friend size_t qHash(const FieldSpec &spec, size_t seed = 0)
    {
        return qHashMulti(seed, spec.text, spec.width, spec.caret);
    }
};

QFont fontFor(FieldSpec::Face face, int level, const VisualStyle &style);

/// A field as it is shown: without its markers, with its placeholders as chips, and wrapped. All
/// positions here are in the source.
class FieldLayout final
{
public:
    FieldLayout(const FieldSpec &spec, const VisualStyle &style);

    qreal height() const { return m_height; }
    const QList<md::Span> &spans() const { return m_spans; }
    const QList<TextRange> &misspellings() const { return m_misspellings; }
    const QString &shownText() const { return m_shown; }

    /// `intoPreedit` is the caret's offset within what is being composed.
    QRectF caretRect(qsizetype position, int intoPreedit = 0) const;
    /// One for each wrapped line that the range has a part of.
    QList<QRectF> rectsOf(TextRange range) const;
    qsizetype positionAt(QPointF point) const;

    void paintBackground(QPainter &painter) const;
    void paintText(QPainter &painter) const;

private:
    struct Looks;

    void compose(const FieldSpec &spec, const Looks &looks);
    void wrap(const FieldSpec &spec);
    QList<QRectF> rectsOfShown(int from, int to) const;

    QList<md::Span> m_spans;
    QList<TextRange> m_misspellings;
    QString m_shown;
    QList<int> m_shownAt;        ///< By position in the source.
    QList<qsizetype> m_sourceAt; ///< By position in `m_shown`.
    QTextLayout m_layout;
    qreal m_pitch = 0;
    qreal m_height = 0;
};

} // namespace sw::ui
