#pragma once

#include "core/flow/flowplan.h"
#include "core/run/activerun.h"

namespace sw {
class Services;
}

namespace sw::ui {

class FlowDocument;

/// The latest run of the open flow. A running flow continues while another flow is open.
class FlowSession final : public QObject
{
    Q_OBJECT

public:
    FlowSession(Services &services, const FlowDocument &document);

    /// The run's id is 0 if the flow has not been run.
    Turn latest() const;

    /// Null unless the open flow's run is under way.
    ActiveRun *activeRun() const { return m_active.value(m_path); }

    /// If `from` names a step, reruns only that step and the steps that depend on it.
    [[nodiscard]] Result<> start(const Setup &setup, const Question &question,
                                 const SkillSet &skills, const QString &from);

signals:
    /// Another flow was opened, or a run began or ended.
    void replaced();
    void progressed();

private:
    void load();

    Services &m_services;
    const FlowDocument &m_document;
    QString m_path;
    Turn m_latest;
    QHash<QString, ActiveRun *> m_active; ///< By the flow's path.
};

} // namespace sw::ui
