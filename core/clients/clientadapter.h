#pragma once

#include "core/lint/clients.h"
#include "core/llm/endpoint.h"
#include "core/run/runevent.h"

#include <QMap>

namespace sw {

/// How one run is to start its client.
struct ClientLaunch
{
    QString model;
    QString basePrompt;
    QString reasoning;
    std::optional<int> maxTokens;
    QStringList withheldTools;
    QString sessionId; ///< To resume; empty for a new one.
};

/// Starts one client, and turns what it prints into our events. Each run has its own.
class ClientAdapter
{
public:
    /// Where its settings and sessions are in the sandbox. `skills` in there leads to the skills.
    static constexpr QLatin1StringView homePath{"/run/client"};

    struct Traits
    {
        QString id;
        QString program;
        QString installCommand;
        Protocol protocol = Protocol::Anthropic;
        QChar invocationMark; ///< Before a skill's name, by which the user calls it.
        /// Folders of a project from which it would take other skills.
        QStringList projectSkillFolders;
        bool takesMaxTokens = false;
        bool withholdsTools = false;
    };

    /// Null for an id that is not among runnableClientIds().
    static std::unique_ptr<ClientAdapter> create(const QString &id);
    virtual ~ClientAdapter() = default;

    virtual Traits traits() const = 0;
    /// By their paths within its home.
    virtual QMap<QString, QString> files(const ClientLaunch &launch) const = 0;
    /// For Bash, with the message on standard input. It has $CLIENT, $RELAY_URL and $RELAY_TOKEN.
    virtual QString command(const ClientLaunch &launch) const = 0;

    /// The events of one line that it printed. A result of the topic Skill says that it loaded one.
    QList<RunEvent> read(const QByteArray &line);
    /// By the names of their folders.
    void setSkills(const QStringList &names) { m_skills = names; }
    const QString &sessionId() const { return m_sessionId; }
    /// What it has said of its end; nothing if it never did.
    const std::optional<Result<>> &ending() const { return m_ending; }

protected:
    /// Returns whether it knows the event.
    virtual bool readEvent(const QJsonValue &event) = 0;

    void addCall(const QString &id, const QString &tool, const QJsonObject &arguments);
    /// Clients run tools side by side, but our results come in the order of the calls.
    void addResult(const QString &id, ToolResult result);
    /// Gives `text` as the result of each call that has none yet.
    void closeCalls(const QString &text);

    QStringList m_skills;
    QList<RunEvent> m_events;
    QString m_sessionId;
    std::optional<Result<>> m_ending;

private:
    struct OpenCall
    {
        ToolCall call;
        std::optional<ToolResult> result;
    };

    QList<OpenCall> m_openCalls;
};

QStringList runnableClientIds();

} // namespace sw
