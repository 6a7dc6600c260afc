#pragma once

#include "ui/documents/filedocument.h"
#include "ui/workbench/workbench.h"

#include <QPointer>
#include <QTabBar>

class QSettings;

namespace sw::ui {

/// A tab for each open file, of any skill. The current one is that of OpenSkills.
///
/// A skill that was only looked at gives up its tab to the next, so that browsing the library
/// leaves no trail. Editing it, a double click, or opening another of its files keeps the tab.
class FileTabs final : public QTabBar
{
    Q_OBJECT

public:
    explicit FileTabs(Workbench &workbench);

    void closeTab(int index);
    void step(int distance);
    void store(QSettings &settings) const;
    void restore(const QSettings &settings);

signals:
    void sideRequested(const QString &path, const QString &skillPath);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Tab
    {
        QString skillPath;
        QString path;
        bool isKept = true;
        /// Stands for the tab as a view, which keeps the file's undo history. A restored tab opens
        /// its file only when it is chosen.
        std::unique_ptr<QObject> view = std::make_unique<QObject>();
    };

    int indexOf(const QString &path) const;
    void add(int index, const QString &skillPath, const QString &path, bool isKept);
    void remove(int index);
    void followOpenFile();
    void followMove();
    void dropVanished();
    void showTitles();

    OpenSkills &m_skills;
    std::vector<Tab> m_tabs;
    QString m_skillPath;    ///< Of the open skill, as it was before any move.
    QString m_restoredFile; ///< To be opened along with the first skill.
};

} // namespace sw::ui
