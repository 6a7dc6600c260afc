#include "core/run/runner.h"

#include "core/base/tr.h"
#include "core/llm/chatstream.h"
#include "core/llm/providers.h"

namespace sw {

ActiveRun::ActiveRun(const RunPlan &plan, Run stored, Providers &providers, RunStore store)
    : m_run(std::move(stored))
    , m_store(store)
{
    // A crash loses no more of the answer than arrived in this time.
    m_checkpoint.setInterval(std::chrono::milliseconds(750));
    m_checkpoint.setSingleShot(true);
    m_checkpoint.callOnTimeout(this, &ActiveRun::store);

    providers.open(plan.provider, this,
                   [this, request = plan.request](const Result<Endpoint> &endpoint) {
                       if (!endpoint)
                           finish(AnswerStatus::Failed, endpoint.error().message);
                       else if (!isOver())
                           send(*endpoint, request);
                   });
}

ActiveRun::~ActiveRun()
{
    blockSignals(true); // Its owner may be half destroyed.
    stop();
}

void ActiveRun::stop()
{
    finish(AnswerStatus::Stopped, tr("Stopped."));
}

void ActiveRun::send(const Endpoint &endpoint, const ChatRequest &request)
{
    // Started here, so that loading a model or unlocking a keychain is not held against the answer.
    m_clock.start();
    m_stream = new ChatStream(endpoint, request, this);
    connect(m_stream, &ChatStream::received, this, &ActiveRun::append);
    connect(m_stream, &ChatStream::finished, this, &ActiveRun::finish);
    if (const Result<> stored = m_store.addRequest(m_run.id, m_stream->requestBody()); !stored)
        m_storageError = stored.error().message;
    m_phase = Phase::Waiting;
    emit progressed();
}

void ActiveRun::append(const ChatDelta &delta)
{
    if (delta.usage)
        m_run.usage = delta.usage;
    if (delta.text.isEmpty() && delta.reasoning.isEmpty())
        return;

    m_run.elapsedMs = m_clock.elapsed();
    m_run.firstTokenMs = m_run.firstTokenMs.value_or(m_run.elapsedMs);
    m_run.text += delta.text;
    m_run.reasoning += delta.reasoning;
    m_phase = m_run.text.isEmpty() ? Phase::Thinking : Phase::Writing;
    if (!m_checkpoint.isActive())
        m_checkpoint.start();
    if (!delta.text.isEmpty())
        emit textAdded(delta.text);
    emit progressed();
}

void ActiveRun::finish(AnswerStatus status, const QString &reason)
{
    if (std::exchange(m_phase, Phase::Over) == Phase::Over)
        return;
    if (m_stream) {
        m_run.elapsedMs = m_clock.elapsed();
        m_stream->cancel();
        m_stream->deleteLater();
        m_stream = nullptr;
    }
    m_run.status = status;
    m_run.error = reason;
    m_checkpoint.stop();
    store();
    emit finished();
}

void ActiveRun::store()
{
    // Each update writes the whole answer, so a later one makes good an earlier failure.
    const Result<> stored = m_store.update(m_run);
    if (!stored && isOver())
        m_storageError = stored.error().message;
}

Runner::Runner(Providers &providers, Database &database)
    : m_providers(providers)
    , m_store(database)
{
}

Result<RunPlan> Runner::plan(const Setup &setup, const QList<Message> &messages,
                             const SkillSet &skills) const
{
    return m_providers.find(setup.provider).and_then([&](const Provider &provider) {
        return planRun(setup, messages, skills, provider);
    });
}

Result<std::unique_ptr<ActiveRun>> Runner::start(const RunPlan &plan)
{
    Run run{.started = QDateTime::currentDateTime(),
            .setup = plan.setup,
            .provider = plan.provider.name,
            .model = plan.request.model,
            .skills = plan.skills,
            .error = Tr::tr("Skillwright ended before the answer did.")};
    const Result<qint64> id = m_store.add(run);
    if (!id)
        return fail(id.error());
    run.id = *id;
    return std::make_unique<ActiveRun>(plan, run, m_providers, m_store);
}

} // namespace sw
