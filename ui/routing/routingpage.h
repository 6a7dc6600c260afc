#pragma once

#include "ui/workbench/page.h"

class QTabBar;

namespace sw::ui {

class ChooserBar;
class OverlapPane;
class TriggersPane;
class TryPane;
class Workbench;

/// Shows which skill a request is routed to, and runs trigger tests.
class RoutingPage final : public Page
{
    Q_OBJECT

public:
    explicit RoutingPage(Workbench &workbench);

    QList<QAction *> commands() const override { return m_commands; }

    /// Such as "Ranking by words and by all-MiniLM".
    QString statusText() const override;

    void stop() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { TryTab, TriggersTab, LibraryTab, CatalogTab };

    void makeCommands();
    void followSkill();
    void tryRequest(const QString &request);

    Workbench &m_workbench;
    QTabBar *m_tabs;
    ChooserBar *m_chooser;
    TriggersPane *m_triggers;
    TryPane *m_try;
    OverlapPane *m_overlap;
    QList<QAction *> m_commands;
    QString m_skillPath;
};

} // namespace sw::ui
