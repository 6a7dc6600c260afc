#pragma once

#include "ui/workbench/workbench.h"

#include <QMainWindow>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace sw::ui {

class ComparePage;
class CoverageMarks;
class EditPage;
class FileTree;
class FlowsPage;
class LibraryActions;
class LibraryPane;
class Page;
class ShareActions;

/// Puts the library and the pages together, and keeps their state from one start to the next.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Services &services);
    ~MainWindow() override;

    /// Opens the file of a skill or a flow, adds a folder to the library, or offers to install an
    /// archive.
    void openPath(const QString &path);

protected:
    void paintEvent(QPaintEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void layOut();
    void connectAssistance();
    void makeMenus();
    void makeViewMenu();
    void addPage(Page *page, const std::function<void()> &reveal);
    void addOtherPages();
    Page *currentPage() const;
    void showPage(int index);
    void openFileOfSkill(const QString &path);
    void revealEditor();
    void revealChat();
    void focusMessage();
    void focusNextPane();
    void askAboutDrafts();
    void showStatus();

    Workbench m_workbench;
    LibraryActions *m_libraryActions;
    LibraryPane *m_library;
    FileTree *m_files;
    QWidget *m_sidebar;
    EditPage *m_edit;
    ComparePage *m_compare = nullptr;
    FlowsPage *m_flows = nullptr;
    ShareActions *m_share;
    CoverageMarks *m_coverage;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    QList<QMenu *> m_pageMenus;
    QPushButton *m_paletteButton;
    QLabel *m_libraryStatus;
    QLabel *m_pageStatus;
    bool m_discardsDrafts = false;
};

} // namespace sw::ui
