#pragma once

#include "ui/workbench/workbench.h"

#include <QMainWindow>

class QLabel;
class QPushButton;
class QTabBar;

namespace sw::ui {

class ComparePage;
class EditPage;
class EvaluatePage;
class FlowsPage;
class HistoryPage;
class LibraryActions;
class LibraryPane;
class RoutingPage;
class ShareActions;

/// Puts the library and the pages together, and keeps their state from one start to the next.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Workspace &workspace);
    ~MainWindow() override;

    /// Opens the file of a skill or a flow, adds a folder to the library, or offers to install an
    /// archive.
    void openPath(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void layOut();
    void makeMenus();
    void makeViewMenu();
    void showPage(int page);
    void openFileOfSkill(const QString &path);
    void stopPage();
    void revealChat();
    void focusMessage();
    void focusNextPane();
    void askAboutDrafts();
    void showStatus();

    Workbench m_workbench;
    LibraryActions *m_libraryActions;
    LibraryPane *m_library;
    EditPage *m_edit;
    ComparePage *m_compare;
    EvaluatePage *m_evaluate;
    RoutingPage *m_routing;
    FlowsPage *m_flows;
    HistoryPage *m_history;
    ShareActions *m_share;
    QTabBar *m_pages;
    QPushButton *m_paletteButton;
    QLabel *m_libraryStatus;
    QLabel *m_pageStatus;
    bool m_discardsDrafts = false;
};

} // namespace sw::ui
