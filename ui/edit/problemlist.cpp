#include "ui/edit/problemlist.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QListWidget>

namespace sw::ui {

ProblemList::ProblemList()
    : m_list(withRole(named(new QListWidget, "problems", tr("Problems")), "bare"))
{
    withRole(this, "footer");
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setLayout(column({makeLabel(tr("PROBLEMS"), "section"), m_list}, 4, padding));
    hide();

    const auto choose = [this](const QModelIndex &index) {
        emit lineChosen(m_diagnostics[index.row()].line);
    };
    connect(m_list, &QListWidget::clicked, this, choose);
    connect(m_list, &QListWidget::activated, this, choose);
}

void ProblemList::showDiagnostics(const QList<Diagnostic> &diagnostics)
{
    if (diagnostics == m_diagnostics)
        return;
    m_diagnostics = diagnostics;
    m_list->clear();
    for (const Diagnostic &diagnostic : diagnostics) {
        new QListWidgetItem(
            icon(diagnostic.severity == Severity::Hint ? "info"
                                                       : severityName(diagnostic.severity)),
            tr("Line %1: %2").arg(QString::number(diagnostic.line), diagnostic.message), m_list);
    }
    setVisible(!diagnostics.isEmpty());
    fitHeight();
}

void ProblemList::resizeEvent(QResizeEvent *event)
{
    QFrame::resizeEvent(event);
    fitHeight();
}

void ProblemList::fitHeight()
{
    m_list->doItemsLayout();
    const int top = m_list->visualItemRect(m_list->item(0)).top();
    const int bottom = m_list->visualItemRect(m_list->item(m_list->count() - 1)).bottom();
    m_list->setFixedHeight(std::clamp(bottom - top + 3, 0, 8 * fontMetrics().lineSpacing()));
}

} // namespace sw::ui
