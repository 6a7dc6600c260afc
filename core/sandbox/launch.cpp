#include "core/sandbox/launch.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/library/virtualenvironment.h"

#include <QDir>
#include <QStandardPaths>

namespace sw {
namespace {

Result<QString> findInterpreter(const QString &name)
{
    QString path = findSystemProgram(name);
    // Node is often installed in the home folder. It is a single file, so only that is mounted.
    if (path.isEmpty() && name == "node")
        path = QFileInfo(QStandardPaths::findExecutable(name)).canonicalFilePath();
    if (path.isEmpty())
        return fail(Tr::tr("This script needs %1. Install the system's package of it.").arg(name));
    return path;
}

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

Result<Launch> Launch::prepare(const ScriptCall &call, const QString &environments)
{
    const auto snapshot =
        checkArguments(call.arguments).and_then([&] { return SkillSnapshot::create(call.skill); });
    if (!snapshot)
        return fail(snapshot.error());
    const Result<QString> script = locateScript(call.skill, call.script, (*snapshot)->files());
    const Result<QString> interpreter = script.map(interpreterFor).and_then(findInterpreter);
    if (!interpreter)
        return fail(interpreter.error());
    const VirtualEnvironment environment(environments, pythonRequirementsOf(call.skill));
    return Launch{*snapshot,
                  *script,
                  *interpreter,
                  environment.isReady() ? environment.folder() : QString(),
                  environment.isNeeded() && !environment.isReady(),
                  checkSandbox()};
}

CommandLine Launch::commandLine(const QStringList &arguments, const Permissions &permissions,
                                const WorkDir &workDir) const
{
    Sandbox box{.hasNetwork = permissions.network};
    const auto mount = [&](const QString &source, const QString &target, bool isWritable = false) {
        box.mounts.append({source, target, isWritable});
        return sandbox ? target : source;
    };
    QProcessEnvironment environment = grantedEnvironment(permissions);

    const QString skillFolder = mount(snapshot->path(), "/skill");
    const QString tempFolder = mount(workDir.tempPath(), "/tmp", true);
    mount(workDir.tempPath(), "/dev/shm", true);
    environment.insert("SKILL_DIR", skillFolder);
    environment.insert("CLAUDE_SKILL_DIR", skillFolder);
    environment.insert("HOME", tempFolder);
    environment.insert("TMPDIR", tempFolder);
    if (!permissions.folder.isEmpty())
        environment.insert("CHOSEN_FOLDER",
                           mount(permissions.folder, "/folder", permissions.mayChangeFolder));

    const QString name = interpreterFor(script);
    QString program =
        findSystemProgram(name).isEmpty() ? mount(interpreter, "/" + name) : interpreter;
    if (!virtualEnvironment.isEmpty()) {
        const QString programs = mount(virtualEnvironment, VirtualEnvironment::mountPoint) + "/bin";
        environment.insert("PATH", programs + u':' + environment.value("PATH"));
        if (name == "python3")
            program = programs + "/python3";
    }
    const CommandLine inner{program, QStringList{skillFolder + u'/' + script} + arguments,
                            environment, mount(workDir.path(), "/work", true)};
    return sandbox ? box.around(inner) : inner;
}

} // namespace sw
