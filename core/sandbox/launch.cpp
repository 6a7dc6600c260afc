#include "core/sandbox/launch.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/library/virtualenvironment.h"
#include "core/sandbox/toolmounts.h"

namespace sw {
namespace {

Result<> checkArguments(const QStringList &arguments)
{
    const QByteArray all = arguments.join(u' ').toUtf8();
    if (all.contains('\0'))
        return fail(Tr::tr("An argument holds a null character."));
    if (all.size() > limits::scriptArgumentBytes || arguments.size() > limits::scriptArguments)
        return fail(Tr::tr("The arguments pass the limit of %L1, or of %2 KiB. Give long text as "
                           "input.")
                        .arg(limits::scriptArguments)
                        .arg(limits::scriptArgumentBytes / limits::KiB));
    return {};
}

} // namespace

Result<Launch> Launch::prepare(const ScriptCall &call, const Toolchain &toolchain)
{
    const auto snapshot =
        checkArguments(call.arguments).and_then([&] { return SkillSnapshot::create(call.skill); });
    if (!snapshot)
        return fail(snapshot.error());
    const Result<QString> script = locateScript(call.skill, call.script, (*snapshot)->files());
    if (!script)
        return fail(script.error());
    if (const QString name = interpreterFor(*script); toolchain.findProgram(name).isEmpty())
        return fail(Tr::tr("This script needs %1. Install the system's package of it.").arg(name));
    const VirtualEnvironment environment(toolchain, call.skill);
    return Launch{*snapshot,
                  *script,
                  call.skill,
                  toolchain,
                  environment.isNeeded() && !environment.isReady(),
                  checkSandbox()};
}

CommandLine Launch::commandLine(const QStringList &arguments, const Permissions &permissions,
                                const ScriptFolder &scriptFolder) const
{
    Sandbox box{.hasNetwork = permissions.network};
    const auto mount = [&](const QString &source, const QString &target, bool isWritable = false) {
        box.mounts.append({source, target, isWritable});
        return sandbox ? target : source;
    };
    QProcessEnvironment environment = grantedEnvironment(permissions);

    const QString skillFolder = mount(snapshot->path(), "/skill");
    const QString tempFolder = mount(scriptFolder.tempPath(), "/tmp", true);
    mount(scriptFolder.tempPath(), "/dev/shm", true);
    environment.insert("SKILL_DIR", skillFolder);
    environment.insert("CLAUDE_SKILL_DIR", skillFolder);
    environment.insert("HOME", tempFolder);
    environment.insert("TMPDIR", tempFolder);
    if (!permissions.folder.isEmpty())
        environment.insert("CHOSEN_FOLDER",
                           mount(permissions.folder, "/folder", permissions.mayChangeFolder));

    addToolsAndPackages(box, environment, toolchain, {skill}, sandbox.has_value());
    // `env` finds the interpreter on the script's PATH, where QProcess would search ours.
    const CommandLine inner{"/usr/bin/env",
                            QStringList{interpreterFor(script), skillFolder + u'/' + script}
                                + arguments,
                            environment, mount(scriptFolder.path(), "/work", true)};
    return sandbox ? box.around(inner) : inner;
}

} // namespace sw
