#include "core/tools/commandjob.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/run/runner.h"
#include "core/run/worksession.h"
#include "core/sandbox/consentrequest.h"
#include "core/sandbox/scripts.h"
#include "core/tools/worktool.h"
#include "core/work/commandrun.h"
#include "core/work/standinprograms.h"
#include "core/work/workshell.h"

namespace sw {

namespace {

QString shownOutput(const CommandOutcome &outcome, const Permissions &permissions)
{
    // Redact before truncating, which could leave part of a key.
    QString whole = withSecretsReplaced(outcome.output, permissions);
    while (whole.endsWith(u'\n'))
        whole.chop(1);
    return keepingBothEnds(whole, limits::commandCharacters, outcome.omittedBytes);
}

class CommandJob final : public ToolJob
{
public:
    CommandJob(const ToolContext &context, CommandCall call)
        : m_scripts(context.runner.scripts())
        , m_work(*context.work)
        , m_call(std::move(call))
    {
        m_work.view(m_call.skills, this, [this](const Result<WorkView> &view) {
            if (!view) {
                finishWith(errorResult(view.error()));
            } else if (isRunning()) {
                m_view = *view;
                m_work.sandbox() ? seekGrants() : seekConsentWithoutSandbox();
            }
        });
    }

    QString statusText() const override { return Tr::tr("Running a command…"); }
    QString liveOutput() const override
    {
        return m_run ? withSecretsReplaced(m_run->latestOutput(), m_view.permissions) : QString();
    }
    bool awaitsConsent() const override { return m_awaitsConsent; }

private:
    void onStop() override
    {
        finishWith(m_run ? resultOf(m_run->outcome(), {}) : errorResult({"Stopped."}));
    }

    void setAwaitsConsent(bool awaits)
    {
        m_awaitsConsent = awaits;
        emit progressed();
    }

    void seekGrants()
    {
        m_work.seekGrants(this, m_call.command,
                          std::bind_front(&CommandJob::setAwaitsConsent, this), [this] {
                              m_view.permissions = m_work.granted();
                              run();
                          });
    }

    void seekConsentWithoutSandbox()
    {
        const Skill skill = m_call.skills.value(0);
        const ConsentRequest::Subject subject{skill, m_work.snapshotOf(skill), {}, m_call.command,
                                              true,  m_work.sandbox()};
        const ConsentRequest *request =
            adoptJob(this, std::make_unique<ConsentRequest>(m_scripts, subject),
                     [this, path = skill.path](const ConsentRequest &ended) {
                         m_awaitsConsent = false;
                         if (!isRunning())
                             return;
                         if (!ended.outcome()) {
                             finishWith(errorResult(ended.outcome().error()), true);
                             return;
                         }
                         m_view.permissions = m_work.grants[path] = *ended.outcome();
                         run();
                     });
        connect(request, &ConsentRequest::asking, this, [this] { setAwaitsConsent(true); });
    }

    void run()
    {
        const QList<Skill> skills = m_work.skillsWithRights();
        const WorkShell shell =
            workShell(m_view, m_call.command, m_scripts.toolchain(), {skills.begin(), skills.end()},
                      m_work.sandbox().has_value());
        m_run = new CommandRun(shell.commandLine, shell.input + m_call.input, m_view.writableFolder,
                               m_call.timeout);
        m_run->setParent(this);
        connect(m_run, &Job::progressed, this, &Job::progressed);
        connect(m_run, &Job::finished, this, [this] {
            const Result<int> &status = m_run->outcome().exitStatus;
            if (!isRunning())
                return;
            if (status) {
                finishWith(resultOf(m_run->outcome(), {}));
                return;
            }
            m_work.enforceQuota(status.error().code == "disk", this, [this](const Result<> &fits) {
                finishWith(resultOf(m_run->outcome(), fits));
            });
        });
        emit progressed();
    }

    ToolResult resultOf(const CommandOutcome &outcome, const Result<> &fits) const
    {
        QStringList lines = {shownOutput(outcome, m_view.permissions)};
        if (!outcome.exitStatus)
            lines.append("Error: " + outcome.exitStatus.error().message);
        else if (*outcome.exitStatus != 0)
            lines.append(u"Error: It ended with the status %1."_s.arg(*outcome.exitStatus));
        if (!fits)
            lines.append(fits.error().message);
        QStringList standInCalls;
        // A script may hide a failed call from the model, but the case's author must see it.
        for (const auto &[line, wasAnswered] : m_view.standInsFolder.isEmpty() || !isRunning()
                                                   ? QList<StandInCall>()
                                                   : takeStandInCalls(m_view.tempFolder)) {
            standInCalls.append(withSecretsReplaced(line, m_view.permissions));
            if (const QString notice = u"[No stand-in answers: %1]"_s.arg(standInCalls.last());
                !wasAnswered && lines.size() < 10 && !lines.contains(notice))
                lines.append(notice);
        }
        const bool hasFailed = lines.size() > 1;
        for (const Skill &skill : hasFailed ? m_call.skills : QList<Skill>()) {
            if (const QStringList lacking = m_view.permissions.lacking(scriptNeedsOf(skill));
                !lacking.isEmpty())
                lines.append(
                    u"[The skill asks for %1, which was not granted.]"_s.arg(lacking.join(", ")));
        }
        lines.removeAll(QString());
        return {.text = lines.isEmpty() ? u"[It printed nothing.]"_s : lines.join(u'\n'),
                .isError = hasFailed,
                .elapsedMs = outcome.elapsedMs,
                .standInCalls = standInCalls};
    }

    void finishWith(ToolResult result, bool wasWithheld = false)
    {
        result.topic = m_call.topic;
        result.subject = m_call.subject;
        conclude({.result = result, .wasWithheld = wasWithheld});
    }

    Scripts &m_scripts;
    WorkSession &m_work;
    const CommandCall m_call;
    WorkView m_view;
    bool m_awaitsConsent = false;
    CommandRun *m_run = nullptr;
};

} // namespace

std::unique_ptr<ToolJob> commandJob(const ToolContext &context, CommandCall call)
{
    return std::make_unique<CommandJob>(context, std::move(call));
}

} // namespace sw
