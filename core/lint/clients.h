#pragma once

#include <QStringList>

namespace sw {

/// A program that loads skills, by its own documentation and source.
struct Client
{
    QString id; ///< For `lint --client`.
    QString title;
    QString userFolder;    ///< Below the home folder; empty if it has none.
    QString projectFolder; ///< Below a project's folder.
    QStringList keys;      ///< Top-level keys that it reads beyond the specification's.
};

/// The specification's validator comes first.
const QList<Client> &knownClients();

/// Stands for the folder that most clients read beside their own.
Client sharedAgentsClient();

/// A client's skills on this computer.
struct ClientFolder
{
    QString path;
    QString title;
};

/// In the user's home, or where the client's own variable says.
QString userSkillsFolder(const Client &client);

/// Where clients keep a user's skills, and those of the project at `projectPath`. They need not
/// exist.
QList<ClientFolder> clientFolders(const QString &projectPath);

} // namespace sw
