#include "core/library/declaredpackages.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/library/folderwalk.h"
#include "core/library/inlinemetadata.h"
#include "core/library/privatefiles.h"
#include "core/skill/requirements.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QJsonObject>
#include <QRegularExpression>

#include <mutex>

namespace sw {
namespace {

class DeclarationReader final
{
public:
    using Read = std::function<Result<QByteArray>(const QString &)>;

    explicit DeclarationReader(Read read)
        : m_read(std::move(read))
    {
    }

    DeclaredPackages readAll(const QStringList &files)
    {
        for (const QString &file : files) {
            if (file == "requirements.txt" || file == "scripts/requirements.txt")
                report(file, addRequirementsFile(file));
            else if (file == "package.json" || file == "scripts/package.json")
                report(file, addPackageJson(file));
            else if (file.endsWith(".py") && (!file.contains(u'/') || file.startsWith("scripts/")))
                report(file, addScript(file));
        }
        m_declared.python.removeDuplicates();
        return m_declared;
    }

private:
    void report(const QString &file, const Result<> &outcome)
    {
        if (!outcome)
            m_declared.problems.append({Tr::tr("The packages in %1 are not checked. %2")
                                            .arg(file, outcome.error().message),
                                        file});
    }

    Result<> addRequirementsFile(const QString &file)
    {
        if (m_included.contains(file))
            return {};
        if (file.startsWith("../") || file.startsWith(u'/') || file.contains(":/"))
            return fail(Tr::tr("It lies outside the skill's folder."));
        if (m_included.size() == limits::requirementsFiles)
            return fail(Tr::tr("It is past the limit of %1 files of requirements.")
                            .arg(limits::requirementsFiles));
        m_included.append(file);
        const Result<TextFile> text =
            m_read(file).and_then([](const QByteArray &bytes) { return TextFile::decode(bytes); });
        if (!text)
            return fail(text.error());
        const RequirementsFile parsed = parseRequirementsFile(text->text());
        m_declared.python += parsed.requirements;
        for (const QString &include : parsed.includes.mid(0, limits::requirementsFiles + 1)) {
            const QString path = include.startsWith(u'/')
                                     ? include
                                     : QDir::cleanPath(joinedPath(parentOf(file), include));
            report(path, addRequirementsFile(path));
        }
        return {};
    }

    Result<> addScript(const QString &file)
    {
        m_declared.scripts.append(file);
        // A script that cannot be read cannot be run either, so it needs nothing.
        return inlineRequirementsOf(m_read(file).value_or(QByteArray()))
            .map([this](const QStringList &requirements) { m_declared.python += requirements; });
    }

    Result<> addPackageJson(const QString &file)
    {
        const Result<QJsonValue> json = readJson(file);
        if (!json)
            return fail(json.error());
        const QJsonObject dependencies = (*json)["dependencies"_L1].toObject();
        if (dependencies.size() > limits::nodeDependencies)
            return fail(
                Tr::tr("It passes the limit of %1 dependencies.").arg(limits::nodeDependencies));
        for (const QString &name : dependencies.keys()) {
            if (!isNodePackageName(name))
                return fail(Tr::tr("“%1” is no name for a package.").arg(name.left(100)));
            m_declared.node.append({name, dependencies[name].toString(), parentOf(file),
                                    installedVersion(parentOf(file), name)});
        }
        return {};
    }

    /// Like Node, this also looks in the folder above.
    std::optional<QString> installedVersion(const QString &folder, const QString &name)
    {
        const QString manifest = "node_modules/" + name + "/package.json";
        Result<QJsonValue> json = readJson(joinedPath(folder, manifest));
        if (!json && !folder.isEmpty())
            json = readJson(manifest);
        if (!json)
            return {};
        return std::as_const(*json)["version"].toString();
    }

    Result<QJsonValue> readJson(const QString &file)
    {
        return m_read(file).and_then([](const QByteArray &bytes) {
            return parseJson(bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes);
        });
    }

    const Read m_read;
    QStringList m_included;
    DeclaredPackages m_declared;
};

/// Reads a skill's folder, and remembers what it looked at in order to notice a change.
class DeclaringFolder final
{
public:
    DeclaringFolder() = default;
    explicit DeclaringFolder(QString folder)
        : m_folder(std::move(folder))
    {
        QStringList files;
        QSet<QString> plainScripts;
        list({}, files, plainScripts);
        m_declared = readDeclaredPackages(files, [&](const QString &relative) {
            const QString path = watch(relative);
            if (plainScripts.contains(relative))
                return bytesOf(path);
            return checkReadable(path).and_then([&] { return bytesOf(path); });
        });
    }

    const DeclaredPackages &declared() const { return m_declared; }

    bool isCurrent() const
    {
        size_t stamp = 0;
        for (const QString &path : m_inputs)
            stamp = fileStamp(path, stamp);
        return !m_inputs.isEmpty() && stamp == m_stamp;
    }

private:
    /// Call before reading, so that a change during the read is noticed later.
    QString watch(const QString &relative)
    {
        const QString path = joinedPath(m_folder, relative);
        m_inputs.append(path);
        m_stamp = fileStamp(path, m_stamp);
        return path;
    }

    /// `plainScripts` gets the Python files that are known to be no links.
    void list(const QString &relative, QStringList &files, QSet<QString> &plainScripts)
    {
        using Kind = FolderEntry::Kind;
        const QList<FolderEntry> entries =
            entriesOf(watch(relative)).value_or(QList<FolderEntry>());
        if (!relative.isEmpty()
            && std::ranges::count(entries, "pyvenv.cfg", &FolderEntry::name) > 0)
            return;
        for (const FolderEntry &entry : entries) {
            const QString path = joinedPath(relative, entry.name);
            if (entry.kind == Kind::File || entry.kind == Kind::Link) {
                if (entry.kind == Kind::File && path.endsWith(".py"))
                    plainScripts.insert(path);
                files.append(path);
            } else if (entry.kind == Kind::Folder && liesWithin(path, u"scripts")
                       && !isToolingName(entry.name) && path.count(u'/') < limits::scanDepth) {
                list(path, files, plainScripts);
            }
        }
    }

    Result<> checkReadable(const QString &path) const
    {
        const QFileInfo file(path);
        if (!file.isFile())
            return fail(Tr::tr("There is no such file."));
        if (!leadsInto(path, m_folder))
            return fail(Tr::tr("It lies outside the skill's folder."));
        // The words of an included file would be sent to a package index.
        const QString real = file.canonicalFilePath();
        if (!real.endsWith("/package.json")
            && (isToolState(lastComponentOf(real)) || isCredentialFile(real)))
            return fail(Tr::tr("It is private."));
        return {};
    }

    static Result<QByteArray> bytesOf(const QString &path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return fail(file.errorString());
        if (file.size() > limits::skillFileBytes)
            return fail(
                Tr::tr("It passes the limit of %1 MiB.").arg(limits::skillFileBytes / limits::MiB));
        return file.read(file.size());
    }

    QString m_folder;
    QStringList m_inputs;
    size_t m_stamp = 0;
    DeclaredPackages m_declared;
};

} // namespace

size_t DeclaredPackages::hash() const
{
    QStringList parts = python;
    for (const NodeDependency &each : node)
        parts << each.name << each.range << each.folder << each.installedVersion.value_or("none");
    for (const Error &problem : problems)
        parts << problem.message;
    return parts.isEmpty() ? 0 : qHash(parts);
}

bool mayDeclarePackages(const QString &fileName)
{
    return fileName.endsWith(".py"_L1) || fileName.endsWith(".txt"_L1)
           || fileName.endsWith(".in"_L1) || fileName == "package.json"_L1;
}

DeclaredPackages
readDeclaredPackages(const QStringList &files,
                     const std::function<Result<QByteArray>(const QString &)> &read)
{
    return DeclarationReader(read).readAll(files);
}

DeclaredPackages declaredPackagesOf(const QString &skillPath)
{
    static std::mutex mutex;
    static QHash<QString, DeclaringFolder> cache;
    if (!isSkillFileName(lastComponentOf(skillPath)))
        return {};
    const QString path = parentOf(skillPath);
    std::unique_lock lock(mutex);
    const DeclaringFolder known = cache.value(path);
    lock.unlock();
    if (known.isCurrent())
        return known.declared();
    const DeclaringFolder folder(path);
    // Without scripts, reading again takes about as long as checking for a change.
    if (!folder.declared().scripts.isEmpty() || folder.declared().hash() != 0) {
        lock.lock();
        cache.insert(path, folder);
    }
    return folder.declared();
}

bool isNodePackageName(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^(?:@[a-z0-9][\w.-]{0,100}/[\w][\w.-]{0,100}|[A-Za-z0-9][\w.-]{0,200})\z)"_s);
    return name.contains(pattern);
}

} // namespace sw
