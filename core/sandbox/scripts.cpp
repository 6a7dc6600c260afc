#include "core/sandbox/scripts.h"

#include "core/base/files.h"
#include "core/llm/providers.h"

#include <QDir>

namespace sw {

Scripts::Scripts(Home home, Database &database, const Providers &providers)
    : m_home(std::move(home))
    , m_providers(providers)
    , m_consents(database)
    , m_breaker(database)
{
}

Result<> Scripts::checkVariable(const QString &name) const
{
    const QString value = qEnvironmentVariable(qPrintable(name));
    if (value.isEmpty())
        return fail(tr("The variable %1 is not set.").arg(name));
    QStringList keyVariables = {commandLineKeyVariable};
    for (const Provider &provider : m_providers.all())
        keyVariables.append(provider.keyVariable);
    const auto holdsSameKey = [&](const QString &keyVariable) {
        return qEnvironmentVariable(qPrintable(keyVariable)).trimmed() == value.trimmed();
    };
    if (std::ranges::any_of(keyVariables, holdsSameKey))
        return fail(tr("%1 holds a provider's key, which no script gets.").arg(name));
    return {};
}

Result<> Scripts::check(const Permissions &permissions) const
{
    for (const QString &name : permissions.variables) {
        if (const Result<> fit = checkVariable(name); !fit)
            return fit;
    }
    const QString &folder = permissions.folder;
    if (folder.isEmpty())
        return {};
    if (!QFileInfo(folder).isDir())
        return fail(tr("%1 is not a folder.").arg(folder));
    const auto isInsideFolder = [&](const QString &path) { return leadsInto(path, folder); };
    if (QDir(QFileInfo(folder).canonicalFilePath()).isRoot()
        || std::ranges::any_of(
            QStringList{QDir::homePath(), m_home.dataFolder, m_home.configFolder}, isInsideFolder))
        return fail(tr("%1 holds your home folder or Skillwright's own files. Choose a folder "
                       "with only what the script needs.")
                        .arg(folder));
    return {};
}

} // namespace sw
