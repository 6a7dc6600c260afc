#include "app/cli/packages.h"

#include "app/cli/console.h"
#include "app/cli/interruption.h"
#include "core/base/tr.h"
#include "core/sandbox/environmentbuild.h"

namespace sw::cli {

Result<> makeEnvironment(const VirtualEnvironment &environment, const Console &console)
{
    if (!environment.isNeeded())
        return {};
    if (environment.isReady())
        return environment.rememberAdded();
    EnvironmentBuild build(environment);
    QObject::connect(&build, &EnvironmentBuild::printed,
                     [&](const QString &text) { console.pass(stderr, text.toUtf8()); });
    waitForAll({&build});
    return build.outcome();
}

void noteMissingPackages(const QList<MissingPackage> &packages, const Console &console)
{
    for (const MissingPackage &package : packages)
        console.note(Tr::tr("%1 could not be imported. If you trust the package %2, run: %3")
                         .arg(package.module, package.name, package.command));
}

} // namespace sw::cli
