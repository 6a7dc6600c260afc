#pragma once

#include <QStringList>

namespace sw {

/// A program that loads skills.
struct Client
{
    QString id; ///< For `lint --client`.
    QString title;
    QString userFolder;    ///< Relative to the home folder; empty if there is none.
    QString projectFolder; ///< Relative to a project's folder.
    QStringList keys;      ///< Top-level keys that it reads beyond the specification's.
    /// The version whose behaviour the rules were checked against. Empty if it was never run, and
    /// they come from its documentation.
    QString version;

    /// Such as "Codex 0.173.0" or "Cursor (not run)".
    QString titleWithVersion() const;
};

/// The specification's validator comes first.
const QList<Client> &knownClients();
/// Null for an unknown id.
const Client *findClient(const QString &id);

/// A pseudo-client for `.agents`, the folder that most clients read as well as their own.
Client sharedAgentsClient();

/// A folder in which a client keeps skills.
struct ClientFolder
{
    QString path;
    QString title;
};

/// Under the user's home, unless the client's environment variable names another folder.
QString userSkillsFolder(const Client &client);

/// The folders in which clients keep the user's skills and those of the project at `projectPath`.
/// The folders need not exist.
QList<ClientFolder> clientFolders(const QString &projectPath);

} // namespace sw
