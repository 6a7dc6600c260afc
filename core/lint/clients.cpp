#include "core/lint/clients.h"

#include "core/base/tr.h"

#include <QDir>
#include <QHash>

namespace sw {

QString Client::titleWithVersion() const
{
    if (!version.isEmpty())
        return title + u' ' + version;
    return id == "spec" ? title : Tr::tr("%1 (not run)").arg(title);
}

const QList<Client> &knownClients()
{
    static const QList<Client> clients = {
        {"spec", Tr::tr("Spec")},
        {"claude-code",
         "Claude Code",
         ".claude",
         ".claude",
         {"when_to_use", "argument-hint", "arguments", "disable-model-invocation", "user-invocable",
          "disallowed-tools", "model", "effort", "context", "agent", "background", "hooks", "paths",
          "shell"},
         "2.1.358"},
        {"claude-ai", "claude.ai"},
        {"codex", "Codex", ".codex", {}, {}, "0.173.0"},
        {"gemini", "Gemini CLI", ".gemini", ".gemini"},
        {"copilot",
         "Copilot",
         ".copilot",
         ".github",
         {"argument-hint", "user-invocable", "disable-model-invocation", "context"},
         "1.0.64"},
        {"cursor", "Cursor", ".cursor", ".cursor", {"paths", "disable-model-invocation"}},
        {"openclaw", "OpenClaw", ".openclaw"},
        {"nanobot", "nanobot", ".nanobot/workspace", {}, {"always"}, "0.5.0"},
        {"pi", "pi", ".pi/agent", ".pi", {"disable-model-invocation"}},
    };
    return clients;
}

const Client *findClient(const QString &id)
{
    const auto found = std::ranges::find(knownClients(), id, &Client::id);
    return found == knownClients().end() ? nullptr : &*found;
}

Client sharedAgentsClient()
{
    return {"agents", Tr::tr("Shared by agents"), ".agents", ".agents"};
}

QString userSkillsFolder(const Client &client)
{
    static const QHash<QString, const char *> variables = {{"claude-code", "CLAUDE_CONFIG_DIR"},
                                                           {"codex", "CODEX_HOME"}};
    const QString chosen =
        variables.contains(client.id) ? qEnvironmentVariable(variables[client.id]) : QString();
    return chosen.isEmpty() ? QDir::home().filePath(client.userFolder + "/skills")
                            : QDir::cleanPath(QDir(chosen).absoluteFilePath("skills"));
}

QList<ClientFolder> clientFolders(const QString &projectPath)
{
    QList<ClientFolder> folders;
    for (const Client &client : knownClients() + QList{sharedAgentsClient()}) {
        if (!client.userFolder.isEmpty())
            folders.append({userSkillsFolder(client), client.title});
        if (!client.projectFolder.isEmpty() && !projectPath.isEmpty()
            && projectPath != QDir::homePath()) {
            folders.append({QDir(projectPath).filePath(client.projectFolder + "/skills"),
                            Tr::tr("%1 in %2").arg(client.title, QDir(projectPath).dirName())});
        }
    }
    return folders;
}

} // namespace sw
