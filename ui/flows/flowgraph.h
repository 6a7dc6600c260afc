#pragma once

#include "core/flow/flowcheck.h"
#include "core/run/steprecord.h"
#include "ui/flows/graphlayout.h"

#include <QWidget>

namespace sw::ui {

class StepCard;

/// Draws a flow. Dragging from one card to another asks to connect them.
class FlowGraph final : public QWidget
{
    Q_OBJECT

public:
    FlowGraph();

    void showFlow(const Flow &flow, const QList<FlowProblem> &problems);
    void showRecords(const QList<StepRecord> &records, bool areOutdated);

    /// A step's id, `messageSource` or `answerTarget`.
    const QString &selected() const { return m_selected; }
    void select(const QString &id);

signals:
    void selectionChanged();
    void connectionRequested(const QString &source, const QString &target);
    void disconnectionRequested(const QString &source, const QString &target);
    void removalRequested();
    void undoRequested();
    void redoRequested();
    void menuRequested(const QPoint &globalPosition);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();

    Flow m_flow;
    QList<FlowProblem> m_problems;

    QHash<QString, StepCard *> m_cards;
    GraphLayout m_layout;
    QString m_selected = messageSource;
    qsizetype m_selectedEdge = -1;
    std::optional<QLine> m_drag;
};

} // namespace sw::ui
