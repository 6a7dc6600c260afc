#pragma once

#include <QFrame>

class QTabBar;

namespace sw::ui {

class ChooserBar;
class RivalsPane;
class TriggersPane;
class TryPane;
class Workbench;

/// Which skill gets a request, and why not the open one.
class RoutingPage final : public QFrame
{
    Q_OBJECT

public:
    explicit RoutingPage(Workbench &workbench);

    /// Its commands, in the order of their menu. A null one is a separator.
    const QList<QAction *> &commands() const { return m_commands; }

    /// Such as "Ranking by words and by all-MiniLM".
    QString statusText() const;

signals:
    void statusChanged();
    void sourceRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { TryTab, TriggersTab, LibraryTab };

    void makeCommands();
    void followSkill();
    void tryRequest(const QString &request);

    Workbench &m_workbench;
    QTabBar *m_tabs;
    ChooserBar *m_chooser;
    TriggersPane *m_triggers;
    TryPane *m_try;
    RivalsPane *m_rivals;
    QList<QAction *> m_commands;
    QString m_skillPath;
};

} // namespace sw::ui
