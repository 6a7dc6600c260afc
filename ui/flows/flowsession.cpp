#include "ui/flows/flowsession.h"

#include "core/base/log.h"
#include "core/flow/flowbackend.h"
#include "core/flow/flowstore.h"
#include "core/run/runner.h"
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
                logIfFailed(lcApp, "move the runs of a flow",
                            m_services.flowRuns().followFlow(oldPath, newPath));
                if (ActiveRun *run = m_active.take(oldPath))
                    m_active.insert(newPath, run);
                m_path = newPath;
            });
}

Turn FlowSession::latest() const
{
    return activeRun() ? Turn{m_latest.question, activeRun()->run()} : m_latest;
}

Result<> FlowSession::start(const Setup &setup, const Question &question, const SkillSet &skills,
                            const QString &from)
{
    const Result<FlowFile> &file = m_document.file();
    Result<Arm> arm = armOf(setup, m_services.providers());
    if (!file || !arm)
        return fail(file ? arm.error() : file.error());
    const auto backend = std::make_shared<FlowBackend>(*file);
    if (!from.isEmpty())
        backend->rerunFrom(from, m_latest.run.steps());
    arm->backend = backend;
    auto started = m_services.runner().start(RunRequest{*arm, question, skills});
    if (!started)
        return fail(started.error());
    ActiveRun *run = adoptJob(this, std::move(*started), [this](ActiveRun &ended) {
        const QString path = m_active.key(&ended);
        m_active.remove(path);
        if (path != m_path)
            return;
        m_latest.run = ended.run();
        emit replaced();
    });
    m_active.insert(m_path, run);
    m_latest = {question, run->run()};
    connect(run, &Job::progressed, this, &FlowSession::progressed);
    emit replaced();
    return m_services.flowRuns().add(m_path, question.text, run->run().id);
}

void FlowSession::load()
{
    if (activeRun() && !QFileInfo::exists(m_path))
        activeRun()->stop(); // The flow's file is gone, so the user could not stop it later.
    m_path = m_document.path();
    m_latest = m_services.flowRuns().latestOf(m_path).value_or(Turn());
    emit replaced();
}

} // namespace sw::ui
