#pragma once

#include "ui/documents/annotation.h"

#include <QMap>
#include <QObject>

class QPainter;

namespace sw::ui {

class FileDocument;

/// Paints a file's annotations on an editor's viewport, and opens the menu of a chip that is
/// clicked.
class AnnotationLayer final : public QObject
{
    Q_OBJECT

public:
    explicit AnnotationLayer(QWidget *viewport);

    /// Call it for each paint, and then paintLine() for each line in view.
    void begin(const FileDocument *file);
    bool isEmpty() const { return m_annotations.isEmpty(); }
    /// `area` reaches from the bar to the right margin.
    void paintLine(QPainter &painter, int line, const QRectF &area);

    /// Where the chips were painted, by their labels.
    QMultiMap<QString, QRectF> chips() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_viewport;
    QList<Annotation> m_annotations;
    QMap<qsizetype, QRectF> m_chips; ///< By annotation.
};

} // namespace sw::ui
