#pragma once

#include "ui/workbench/workbench.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListView;

namespace sw::ui {

class LibraryActions;
class LibraryModel;
class Notice;

/// The list of skills at the left of the window. Its selection is the open skill.
class LibraryPane final : public QFrame
{
    Q_OBJECT

public:
    LibraryPane(Workbench &workbench, LibraryActions &actions);

    void focusSearch();

signals:
    void showRequested();

private:
    void selectOpenSkill();
    void activate(const QModelIndex &index);
    void openContextMenu(const QPoint &position);
    void offerClientFolders();
    void showScanProblems();

    Workbench &m_workbench;
    LibraryActions &m_actions;
    LibraryModel *m_model;
    QLineEdit *m_search;
    QListView *m_list;
    QLabel *m_noMatch;
    Notice *m_notice;
    Notice *m_offer;
    QStringList m_shownProblems;
};

} // namespace sw::ui
