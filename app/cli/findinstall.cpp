#include "app/cli/findinstall.h"

#include "app/cli/options.h"
#include "core/base/tr.h"
#include "core/services/services.h"
#include "core/services/skillmoves.h"
#include "core/share/installstore.h"

#include <QDir>

namespace sw::cli {

Result<Install> findInstall(const QString &word, const QString &into, const InstallStore &installs)
{
    QList<Install> found = installs.list().value_or(QList<Install>());
    const QString folder = QDir::cleanPath(QDir(into).absoluteFilePath(word));
    found.removeIf([&](const Install &install) {
        return install.folder != folder
               && (!into.isEmpty() || install.name() != word || !QFileInfo::exists(install.folder));
    });
    if (found.size() == 1)
        return found.first();
    if (found.isEmpty())
        return fail(Tr::tr("“%1” was not installed by Skillwright.").arg(word));
    return fail(Tr::tr("“%1” is installed more than once, such as in %2 and %3. Give its folder.")
                    .arg(word, found[0].folder, found[1].folder));
}

void followInstalledSkills(const QCommandLineParser &parser, const Console &console,
                           Services &services)
{
    const QList<Install> installs = services.installs().list().value_or(QList<Install>());
    if (std::ranges::any_of(installs, [](const Install &each) {
            return skillIdOf(each.folder + "/SKILL.md") != each.skillId;
        }))
        services.moves().catchUp(readCatalog(parser, console).value_or(Catalog()));
}

} // namespace sw::cli
