#pragma once

#include "core/flow/flowplan.h"
#include "core/run/activerun.h"

namespace sw {
class Services;
}

namespace sw::ui {

class FlowDocument;

/// The latest run of the open flow. One that is under way goes on while another flow is open.
class FlowSession final : public QObject
{
    Q_OBJECT

public:
    FlowSession(Services &services, const FlowDocument &document);

    /// Its run has the id 0 if there is none.
    Turn latest() const;

    /// Null unless the open flow's run is under way.
    ActiveRun *activeRun() const { return m_active.value(m_path); }

    /// With a step's name in `from`, it keeps what does not wait for that one.
    [[nodiscard]] Result<> start(const Setup &model, const Question &question,
                                 const SkillSet &skills, const QString &from);

signals:
    /// Another flow's run is the latest, or a run began or ended.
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
