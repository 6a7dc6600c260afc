#include "core/sandbox/toolmounts.h"

#include "core/base/folderlisting.h"
#include "core/library/virtualenvironment.h"

#include <QFileInfo>

namespace sw {
namespace {

/// Holds single programs in the sandbox, and ends its PATH.
const QString spareBinFolder = u"/run/bin"_s;

void addEnvironments(Sandbox &box, QProcessEnvironment &variables, const Toolchain &toolchain,
                     const QList<SkillInfo> &skills, bool isSandboxed)
{
    QStringList mounted;
    QStringList bins;
    QStringList sites;
    for (const SkillInfo &skill : skills) {
        const VirtualEnvironment environment(toolchain, skill);
        const QString site = environment.sitePackages();
        if (site.isEmpty())
            continue;
        const QString folder = environment.folder();
        if (mounted.contains(folder))
            continue;
        mounted.append(folder);
        QString target = VirtualEnvironment::mountPoint;
        if (mounted.size() > 1)
            target += u'-' + QString::number(mounted.size());
        box.mounts.append({folder, target});
        bins.append((isSandboxed ? target : folder) + "/bin");
        sites.append((isSandboxed ? target : folder) + u'/' + site);
    }
    variables.insert("PATH", (bins + QStringList{variables.value("PATH")}).join(u':'));
    // The first is named too, since PYTHONPATH wins over an environment's own packages.
    if (sites.size() > 1)
        variables.insert("PYTHONPATH", sites.join(u':'));
}

void addNode(Sandbox &box, QProcessEnvironment &variables, const Toolchain &toolchain,
             bool isSandboxed)
{
    if (!toolchain.standaloneNode.isEmpty())
        box.mounts.append({toolchain.standaloneNode, spareBinFolder + "/node"});
    QStringList searched;
    // Node looks in every folder above a script, so both `require` and `import` find these.
    if (const QString shared = toolchain.nodePrefix() + "/node_modules";
        !toolchain.environmentsFolder.isEmpty() && QFileInfo::exists(shared)) {
        box.mounts.append({shared, "/node_modules"});
        searched.append(isSandboxed ? "/node_modules" : shared);
    }
    // Many skills expect `require` to find what `npm install -g` installed.
    for (const QString &bin : toolchain.binFolders + QStringList{"/usr/local/bin", "/usr/bin"}) {
        if (const QString global = parentOf(bin) + "/lib/node_modules"; QFileInfo::exists(global))
            searched.append(global);
    }
    if (!searched.isEmpty())
        variables.insert("NODE_PATH", searched.join(u':'));
}

} // namespace

void addToolsAndPackages(Sandbox &box, QProcessEnvironment &environment, const Toolchain &toolchain,
                         const QList<SkillInfo> &skills, bool isSandboxed)
{
    for (const QString &folder : toolchain.folders) {
        box.mounts.append({folder, folder});
        // Its programs may know it by either path.
        if (const QString real = QFileInfo(folder).canonicalFilePath();
            !real.isEmpty() && real != folder)
            box.mounts.append({real, real});
    }
    toolchain.applyTo(environment);
    addEnvironments(box, environment, toolchain, skills, isSandboxed);
    addNode(box, environment, toolchain, isSandboxed);

    // Skills say `python`, which Debian does not have.
    if (const QString python = toolchain.findProgram("python3"); !python.isEmpty())
        box.links.insert(spareBinFolder + "/python", python);
    const QString last = isSandboxed ? spareBinFolder : parentOf(toolchain.standaloneNode);
    if (!last.isEmpty())
        environment.insert("PATH", environment.value("PATH") + u':' + last);
}

} // namespace sw
