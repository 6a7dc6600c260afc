#include "core/library/toolchain.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/store/home.h"

#include <QDir>
#include <QStandardPaths>
#include <QVersionNumber>

namespace sw {
namespace {

constexpr auto toolFoldersKey = "sandbox/toolFolders";

QString shortTextOf(const QString &path)
{
    if (!QFileInfo::exists(path))
        return {};
    return TextFile::read(path, 4 * limits::KiB).value_or(TextFile()).text().trimmed();
}

/// The folder of the newest Node that matches nvm's alias "default", or else of the newest of all.
QString defaultNodeOf(const QString &nvm)
{
    constexpr int mostAliases = 5; // They can form a cycle.
    QString wanted = "default";
    for (int i = 0; i < mostAliases && QFileInfo(nvm + "/alias/" + wanted).isFile(); ++i)
        wanted = shortTextOf(nvm + "/alias/" + wanted);
    const auto versionOf = [](const QString &name) {
        return QVersionNumber::fromString(name.startsWith(u'v') ? name.sliced(1) : name);
    };
    const QStringList installed = QDir(nvm + "/versions/node").entryList({"v*"}, QDir::Dirs);
    if (installed.isEmpty())
        return {};
    return nvm + "/versions/node/" + std::ranges::max(installed, {}, [&](const QString &name) {
               return std::pair(versionOf(wanted).isPrefixOf(versionOf(name)), versionOf(name));
           });
}

QStringList binFoldersIn(const QString &folder)
{
    if (const QString node = defaultNodeOf(folder); !node.isEmpty())
        return {node + "/bin"};
    QStringList found = {folder + "/shims", folder + "/bin"};
    found.removeIf([](const QString &path) { return !QFileInfo(path).isDir(); });
    return found.isEmpty() ? QStringList{folder} : found;
}

QString pythonIdOf(const QString &python)
{
    const QString folder = parentOf(python);
    if (python.isEmpty() || systemPath.split(u':').contains(folder))
        return {};
    // A shim runs the version that pyenv's file names.
    if (folder.endsWith("/shims"))
        return python + u' ' + shortTextOf(parentOf(folder) + "/version");
    return python;
}

} // namespace

Toolchain Toolchain::of(const Home &home)
{
    Toolchain toolchain{home.environmentsFolder()};
    for (const QString &folder : storedToolFolders(home)) {
        if (!checkToolFolder(home, folder))
            continue;
        toolchain.folders.append(folder);
        if (folder == QDir::homePath() + "/.local/lib")
            toolchain.pythonUserBase = parentOf(folder);
        else
            toolchain.binFolders += binFoldersIn(folder);
    }
    if (!toolchain.folders.isEmpty())
        toolchain.pythonId = pythonIdOf(toolchain.findProgram("python3"));
    if (toolchain.findProgram("node").isEmpty())
        toolchain.standaloneNode =
            QFileInfo(QStandardPaths::findExecutable("node")).canonicalFilePath();
    return toolchain;
}

bool Toolchain::shows(const QString &path) const
{
    const QString real = QFileInfo(path).canonicalFilePath();
    if (real.isEmpty())
        return false;
    if (liesWithin(real, u"/usr") || liesWithin(real, u"/bin"))
        return true;
    return std::ranges::any_of(folders,
                               [&](const QString &folder) { return leadsInto(real, folder); });
}

QString Toolchain::findProgram(const QString &name) const
{
    for (const QString &folder : binFolders + systemPath.split(u':')) {
        if (const QString path = QStandardPaths::findExecutable(name, {folder});
            !path.isEmpty() && shows(path))
            return path;
    }
    return name == "node" ? standaloneNode : QString();
}

void Toolchain::applyTo(QProcessEnvironment &environment) const
{
    environment.insert(
        "PATH", (binFolders + QStringList{environment.value("PATH", systemPath)}).join(u':'));
    if (!pythonUserBase.isEmpty())
        environment.insert("PYTHONUSERBASE", pythonUserBase);
}

QStringList storedToolFolders(const Home &home)
{
    return QSettings(home.settingsFile(), QSettings::IniFormat)
        .value(toolFoldersKey)
        .toStringList();
}

Result<> storeToolFolders(const Home &home, const QStringList &folders)
{
    for (const QString &folder : folders) {
        if (const Result<> fit = checkToolFolder(home, folder); !fit)
            return fit;
    }
    return home.openSettings().and_then([&](const std::unique_ptr<QSettings> &settings) {
        if (folders.isEmpty())
            settings->remove(toolFoldersKey);
        else
            settings->setValue(toolFoldersKey, folders);
        return commitSettings(*settings);
    });
}

Result<> checkToolFolder(const Home &home, const QString &folder)
{
    const QFileInfo info(folder);
    if (!info.isAbsolute() || !info.isDir())
        return fail(Tr::tr("%1 is not a folder.").arg(folder));
    const QString real = info.canonicalFilePath();
    const auto overlaps = [&](const QString &ours) {
        return leadsInto(ours, real) || leadsInto(real, ours);
    };
    if (real == "/" || leadsInto(QDir::homePath(), real) || overlaps(home.dataFolder)
        || overlaps(home.configFolder))
        return fail(Tr::tr("%1 would show your home folder or Skillwright's own files. Choose a "
                           "folder with only the tools.")
                        .arg(folder));
    static const QStringList reserved = {"/dev", "/etc",   "/folder", "/proc", "/run",
                                         "/sys", "/skill", "/skills", "/venv", "/work"};
    const auto holdsFolder = [&](const QString &path) {
        return liesWithin(real, path) || liesWithin(QDir::cleanPath(folder), path);
    };
    if (real == "/tmp" || std::ranges::any_of(reserved, holdsFolder))
        return fail(Tr::tr("The sandbox uses the path %1 itself.").arg(folder));
    if (folder.contains(u':'))
        return fail(Tr::tr("%1 cannot be on the PATH, because it holds a colon.").arg(folder));
    return {};
}

QStringList suggestedToolFolders(const Home &home)
{
    QStringList folders = {qEnvironmentVariable("PYENV_ROOT"), qEnvironmentVariable("NVM_DIR")};
    // What is in ~/.local/bin often only leads to one of the folders after it.
    for (const char *name :
         {".pyenv", ".nvm", ".local/bin", ".local/lib", ".local/pipx/venvs",
          ".local/share/pipx/venvs", ".local/share/uv/python", ".local/share/uv/tools", "bin"})
        folders.append(QDir::home().filePath(name));
    folders.removeIf([&](const QString &folder) { return !checkToolFolder(home, folder); });
    folders.removeDuplicates();
    return folders;
}

} // namespace sw
