#pragma once

#include "core/base/delay.h"
#include "core/compare/comparisonsession.h"
#include "ui/compare/comparecolumn.h"
#include "ui/compare/comparedfiles.h"
#include "ui/workbench/workbench.h"

#include <QWidget>

class QBoxLayout;

namespace sw::ui {

/// Lays out a session's columns, and keeps their reference column and synchronised scrolling.
class ColumnRow final : public QWidget
{
    Q_OBJECT

public:
    ColumnRow(Workbench &workbench, ComparisonSession &session);
    ~ColumnRow() override;

    void refresh();

    /// Each votable column's id and caption. Captions use the position and title as shown, so they
    /// do not reveal a blind column.
    QList<std::pair<int, QString>> votableColumns() const;

    /// 0 while no differences are marked.
    int referenceId() const;
    /// Files are compared whether or not differences are marked.
    int referenceIdOfFiles() const;
    bool hasFiles() const { return m_files.hasFiles(); }

    /// Files give way to Answers while there are none.
    void setTab(CompareTab tab);
    void setMarksDifferences(bool marks);
    void setScrollsTogether(bool together) { m_scrollsTogether = together; }

signals:
    void refreshed();
    void columnEdited();
    void duplicateRequested(qsizetype index);
    void referenceChosen();
    void failed(const QString &message);

private:
    CompareColumn *makeColumn(int id);
    void watchFilesView(ColumnFilesView *view);
    void alignHeights();
    void scrollWith(const CompareColumn *leader);

    Workbench &m_workbench;
    ComparisonSession &m_session;
    QBoxLayout *m_layout;
    QList<CompareColumn *> m_columns;
    ComparedFiles m_files;
    Delay m_alignment;
    CompareTab m_tab = CompareTab::Files;
    qsizetype m_mostFileRows;
    int m_chosenReference = 0;
    bool m_wasConcealed = false;
    bool m_marksDifferences = false;
    bool m_scrollsTogether = true;
};

} // namespace sw::ui
