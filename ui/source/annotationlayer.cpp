#include "ui/source/annotationlayer.h"

#include "ui/documents/filedocument.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>

namespace sw::ui {

AnnotationLayer::AnnotationLayer(QWidget *viewport)
    : QObject(viewport)
    , m_viewport(viewport)
{
    viewport->installEventFilter(this);
}

void AnnotationLayer::begin(const FileDocument *file)
{
    m_annotations = file ? file->annotations() : QList<Annotation>();
    m_chips.clear();
}

void AnnotationLayer::paintLine(QPainter &painter, int line, const QRectF &area)
{
    for (qsizetype i = 0; i < m_annotations.size(); ++i) {
        const Annotation &annotation = m_annotations[i];
        const QTextDocument *document = annotation.range.document();
        const int first = document->findBlock(annotation.range.selectionStart()).blockNumber();
        if (line < first
            || line > std::max(
                   first, document->findBlock(annotation.range.selectionEnd() - 1).blockNumber()))
            continue;
        const auto [fill, ink] = Chip::colorsOf(annotation.tone);
        painter.fillRect(QRectF(area.topLeft(), QSizeF(3, area.height())),
                         annotation.tone == Chip::Tone::Neutral ? colors().border : ink);
        if (line > first)
            continue;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(smallFont());
        QRectF chip(0, 0, painter.fontMetrics().horizontalAdvance(annotation.label) + 2 * gap,
                    std::min<qreal>(painter.fontMetrics().height() + 6, area.height()));
        chip.moveBottomRight(area.bottomRight());
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);
        painter.setPen(ink);
        painter.drawText(chip, Qt::AlignCenter, annotation.label);
        painter.restore();
        m_chips.insert(i, chip);
    }
}

QMultiMap<QString, QRectF> AnnotationLayer::chips() const
{
    QMultiMap<QString, QRectF> labelled;
    for (auto chip = m_chips.begin(); chip != m_chips.end(); ++chip)
        labelled.insert(m_annotations[chip.key()].label, *chip);
    return labelled;
}

bool AnnotationLayer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const QPointF point = static_cast<QMouseEvent *>(event)->position();
    const auto chip = std::find_if(m_chips.cbegin(), m_chips.cend(),
                                   [&](const QRectF &each) { return each.contains(point); });
    if (chip == m_chips.cend())
        return false;
    QMenu *menu = makePopupMenu(m_viewport);
    m_annotations[chip.key()].fillMenu(*menu);
    menu->popup(m_viewport->mapToGlobal(chip->bottomLeft().toPoint()));
    return true;
}

} // namespace sw::ui
