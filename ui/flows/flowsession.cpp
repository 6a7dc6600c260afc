#include "ui/flows/flowsession.h"

#include "core/flow/flowrun.h"
#include "core/services/services.h"
#include "ui/flows/flowdocument.h"

#include <QFileInfo>

namespace sw::ui {

FlowSession::FlowSession(Services &services, const FlowDocument &document)
    : m_services(services)
    , m_document(document)
{
    connect(&document, &FlowDocument::opened, this, &FlowSession::load);
    connect(&document, &FlowDocument::moved, this,
            [this](const QString &oldPath, const QString &newPath) {
                std::ignore =
                    m_services.flowRuns().followFlow(oldPath, newPath); // At worst none is shown.
                if (ActiveRun *run = m_active.take(oldPath))
                    m_active.insert(newPath, run);
                m_path = newPath;
            });
}

Turn FlowSession::latest() const
{
    return activeRun() ? Turn{m_latest.question, activeRun()->run()} : m_latest;
}

Result<> FlowSession::start(const Setup &model, const Question &question, const SkillSet &skills,
                            const QString &from)
{
    const Result<FlowFile> &file = m_document.file();
    const Result<Arm> arm =
        armOf({.provider = model.provider, .model = model.model, .flow = m_document.reference()},
              m_services.providers());
    if (!file || !arm)
        return fail(file ? arm.error() : file.error());
    auto started = planFlow(*file, withDrafts(file->flow()), *arm, question, skills)
                       .and_then([&](FlowPlan plan) {
                           if (!from.isEmpty())
                               plan.rerunFrom(from, m_latest.run.steps);
                           return startAnswer(plan, m_services.runner());
                       });
    if (!started)
        return fail(started.error());
    ActiveRun *run = *m_active.insert(m_path, started->release());
    run->setParent(this);
    m_latest = {question, run->run()};
    connect(run, &ActiveRun::progressed, this, &FlowSession::progressed);
    connect(run, &ActiveRun::finished, this, [this, run] {
        run->deleteLater();
        const QString path = m_active.key(run);
        m_active.remove(path);
        if (path != m_path)
            return;
        m_latest.run = run->run();
        emit replaced();
    });
    emit replaced();
    return m_services.flowRuns().add(m_path, question.text, run->run().id);
}

void FlowSession::load()
{
    if (activeRun() && !QFileInfo::exists(m_path))
        activeRun()->stop(); // Nothing could open it again to stop it.
    m_path = m_document.path();
    m_latest = m_services.flowRuns().latestOf(m_path).value_or(Turn());
    emit replaced();
}

} // namespace sw::ui
