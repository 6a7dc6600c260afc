#include "core/sandbox/sandbox.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw {
namespace {

constexpr auto systemPath = "/usr/local/bin:/usr/bin:/bin"_L1;

QStringList systemMounts(bool hasNetwork)
{
    QStringList arguments = {"--ro-bind", "/usr", "/usr"};
    for (const char *path : {"/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
        if (const QFileInfo folder(path); folder.isSymLink())
            arguments << "--symlink" << folder.symLinkTarget() << path;
        else
            arguments << "--ro-bind-try" << path << path;
    }
    // Not all of /etc, which holds passwords and keys.
    QStringList settings = {"alternatives", "ld.so.cache",     "localtime",   "fonts",
                            "mime.types",   "ssl/openssl.cnf", "matplotlibrc"};
    if (hasNetwork)
        settings +=
            {"resolv.conf",  "hosts",           "nsswitch.conf", "services",     "ssl/certs",
             "ssl/cert.pem", "ca-certificates", "pki/ca-trust",  "pki/tls/certs"};
    for (const QString &name : std::as_const(settings))
        arguments << "--ro-bind-try" << "/etc/" + name << "/etc/" + name;
    return arguments << "--proc" << "/proc" << "--dev" << "/dev";
}

} // namespace

CommandLine Sandbox::around(const CommandLine &inner) const
{
    QStringList arguments = {"--unshare-all", "--die-with-parent", "--cap-drop",
                             "ALL",           "--hostname",        "localhost"};
    if (hasNetwork)
        arguments << "--share-net";
    arguments << systemMounts(hasNetwork);
    for (const Mount &mount : mounts)
        arguments << (mount.isWritable ? "--bind" : "--ro-bind") << mount.source << mount.target;
    arguments << "--remount-ro" << "/dev" << "--remount-ro" << "/" << "--chdir"
              << inner.workingFolder;
    // With the shell as the first process, the kernel ends all others before bubblewrap returns.
    arguments << "--as-pid-1" << "/bin/sh" << "-c" << R"("$@"; exit $?)" << "sh" << inner.program
              << inner.arguments;
    // The environment is inherited and not passed as arguments, since other users can read a
    // command line.
    return {QStandardPaths::findExecutable("bwrap"), arguments, inner.environment, "/"};
}

Result<> checkSandbox()
{
    const CommandLine probe = Sandbox().around({"true", {}, cleanEnvironment(), "/"});
    if (probe.program.isEmpty())
        return fail(Tr::tr("No sandbox works here, because bubblewrap is not installed."));
    QProcess process;
    process.setProcessEnvironment(probe.environment);
    process.start(probe.program, probe.arguments);
    if (process.waitForFinished() && process.exitStatus() == QProcess::NormalExit
        && process.exitCode() == 0)
        return {};
    return fail(Tr::tr("No sandbox works here; the system may forbid user namespaces. %1")
                    .arg(QString::fromLocal8Bit(process.readAllStandardError()).simplified())
                    .trimmed());
}

QString findSystemProgram(const QString &name)
{
    for (const QString &folder : QString(systemPath).split(u':')) {
        const QString path = QStandardPaths::findExecutable(name, {folder});
        if (const QString real = QFileInfo(path).canonicalFilePath();
            real.startsWith("/usr/") || real.startsWith("/bin/"))
            return path;
    }
    return {};
}

QProcessEnvironment cleanEnvironment()
{
    QProcessEnvironment environment;
    environment.insert("PATH", systemPath);
    environment.insert("HOME", "/tmp");
    environment.insert("USER", "script");
    environment.insert("LANG", "C.UTF-8");
    environment.insert("PYTHONUNBUFFERED", "1");
    return environment;
}

QStringList proxyVariables()
{
    static const QRegularExpression name(u"^(?:https?|all|no)_proxy$"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return QProcessEnvironment::systemEnvironment().keys().filter(name);
}

} // namespace sw
