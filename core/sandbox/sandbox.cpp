#include "core/sandbox/sandbox.h"

#include "core/base/filestamp.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/library/toolchain.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QVersionNumber>

#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace sw {
namespace {

/// A made-up /etc/passwd, by which Java finds the home folder and others the user's name. Empty if
/// it cannot be written.
QString madeUpPasswd()
{
    static std::mutex mutex;
    static std::optional<QTemporaryFile> file;
    const std::scoped_lock lock(mutex);
    // Old temporary files get cleaned away.
    if (!file || !QFileInfo::exists(file->fileName())) {
        file.emplace(QDir::tempPath() + "/skillwright-passwd-XXXXXX");
        if (!file->open())
            return {};
        file->write(u"script:x:%1:%2::/tmp:/bin/bash\n"_s.arg(getuid()).arg(getgid()).toUtf8());
        file->close();
    }
    return file->fileName();
}

/// Debian's Java has links to its settings in /etc, in a folder for each version.
QStringList javaSettings()
{
    static std::mutex mutex;
    static size_t stamp = 0;
    static QStringList names;
    const std::scoped_lock lock(mutex);
    if (const size_t now = fileStamp("/etc"); now != stamp) {
        stamp = now;
        names = QDir("/etc").entryList({"java", "java-*"}, QDir::Dirs);
    }
    return names;
}

/// The shell command by which the kernel bounds a fork bomb between two of our checks. Before Linux
/// 5.14, or with a setuid bubblewrap, all of the user's other processes might count against it.
QString taskLimitCommand(const QString &bubblewrap)
{
    static const bool countsByNamespace =
        QVersionNumber::fromString(QSysInfo::kernelVersion()) >= QVersionNumber(5, 14);
    struct stat status = {};
    stat(QFile::encodeName(bubblewrap), &status);
    if (!countsByNamespace || (status.st_mode & S_ISUID) != 0)
        return {};
    // The option is -u in bash and -p in dash.
    return u"{ ulimit -u %1 || ulimit -p %1; } 2>/dev/null; "_s.arg(limits::sandboxTasks);
}

/// These are how bubblewrap fails under Ubuntu's restriction of user namespaces.
bool isForbiddenByAppArmor(const QString &complaint)
{
    QFile setting("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
    return complaint.contains("Failed RTM_NEWADDR: Operation not permitted")
           || complaint.contains("setting up uid map: Permission denied")
           || (setting.open(QIODevice::ReadOnly) && setting.readAll().startsWith('1'));
}

QString appArmorRemedy()
{
    const QString profile = "/etc/apparmor.d/bwrap-userns-restrict";
    QString load = "sudo apparmor_parser -r " + profile;
    if (QFileInfo::exists(profile)) // From Ubuntu 25.04 on.
        return load;
    return "sudo apt install apparmor-profiles && sudo install -m 644 "
           "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "
           + load;
}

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
    QStringList settings = {"alternatives", "ld.so.cache", "localtime",
                            "fonts",        "mime.types",  "ssl/openssl.cnf",
                            "matplotlibrc", "libreoffice", "os-release"};
    settings += javaSettings();
    if (hasNetwork)
        settings +=
            {"resolv.conf",  "hosts",           "nsswitch.conf", "services",     "ssl/certs",
             "ssl/cert.pem", "ca-certificates", "pki/ca-trust",  "pki/tls/certs"};
    for (const QString &name : std::as_const(settings))
        arguments << "--ro-bind-try" << "/etc/" + name << "/etc/" + name;
    if (const QString passwd = madeUpPasswd(); !passwd.isEmpty())
        arguments << "--ro-bind-try" << passwd << "/etc/passwd";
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
    for (const auto [path, target] : links.asKeyValueRange())
        arguments << "--symlink" << target << path;
    QList<Mount> outerFirst = mounts;
    std::ranges::stable_sort(outerFirst, {},
                             [](const Mount &mount) { return mount.target.count(u'/'); });
    for (const Mount &mount : std::as_const(outerFirst))
        arguments << (mount.isWritable ? "--bind" : "--ro-bind") << mount.source << mount.target;
    arguments << "--remount-ro" << "/dev" << "--remount-ro" << "/" << "--chdir"
              << inner.workingFolder;
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    // With the shell as the first process, the kernel ends all others before bubblewrap returns.
    arguments << "--as-pid-1" << "/bin/sh" << "-c"
              << taskLimitCommand(bubblewrap) + R"("$@"; exit $?)" << "sh" << inner.program
              << inner.arguments;
    // The environment is inherited and not passed as arguments, since other users can read a
    // command line.
    return {bubblewrap, arguments, inner.environment, "/"};
}

Result<> checkSandbox()
{
    static std::mutex mutex;
    static QString provenProgram;
    const std::scoped_lock lock(mutex);
    const QString program = QStandardPaths::findExecutable("bwrap");
    if (program.isEmpty())
        return fail(Tr::tr("No sandbox works here, because bubblewrap is not installed."));
    if (program == provenProgram)
        return {};
    const CommandLine probe = Sandbox().around({"true", {}, cleanEnvironment(), "/"});
    QProcess process;
    process.setProcessEnvironment(probe.environment);
    process.start(probe.program, probe.arguments);
    if (process.waitForFinished() && process.exitStatus() == QProcess::NormalExit
        && process.exitCode() == 0) {
        provenProgram = program;
        return {};
    }
    const QString complaint = QString::fromLocal8Bit(process.readAllStandardError()).simplified();
    if (isForbiddenByAppArmor(complaint))
        return fail(Tr::tr("No sandbox works here (%1). On Ubuntu, AppArmor forbids it until "
                           "bubblewrap's profile is loaded. Run:\n%2\nThen try again.")
                        .arg(complaint, appArmorRemedy()));
    return fail(Tr::tr("No sandbox works here; the system may forbid user namespaces. %1")
                    .arg(complaint)
                    .trimmed());
}

QString findSystemProgram(const QString &name)
{
    return Toolchain().findProgram(name);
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
