#include "core/library/readablefiles.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/cases/pluginsuite.h"
#include "core/library/folderwalk.h"
#include "core/library/privatefiles.h"
#include "core/lint/textchecks.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype maxListed = 200;
constexpr qsizetype maxLookedAt = 2000;
const QStringList usualFolders = {"references", "reference", "scripts", "assets"};

/// Test cases hold the expected answers, so neither a model nor its scripts may see them.
bool isTestCaseName(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^evals$|^eval_(?:set|queries)\.json$|\.(?:evals|triggers)\.json$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(pattern);
}

/// Clients replace these with the skill's folder.
QString withoutFolderVariables(QString path)
{
    return QDir::cleanPath(path.remove("{baseDir}/").remove("${CLAUDE_SKILL_DIR}/"));
}

} // namespace

/// Applies the access rules to paths within one skill's folder.
class FileAccess final
{
public:
    explicit FileAccess(const Skill &skill)
        : m_skill(skill)
        , m_root(QFileInfo(skill.folder()).canonicalFilePath())
        , m_skillOwnsFolder((skill.statesName && skill.folderName() == suggestSkillName(skill.name))
                            || skill.folder().section(u'/', -2, -2) == "skills")
    {
    }

    bool exists() const { return m_skill.form != SkillForm::Loose && !m_root.isEmpty(); }
    QString pathOf(const QString &relative) const { return m_root + u'/' + relative; }

    /// Unsaved drafts whose files have been deleted.
    QStringList unsavedOnly() const
    {
        QStringList names = m_skill.unsavedFiles.keys();
        names.removeIf([this](const QString &name) {
            return name.startsWith("../") || QFileInfo::exists(pathOf(name));
        });
        return names;
    }

    bool allows(const QString &relative) const
    {
        const std::optional<QString> real = resolve(relative);
        return real && allowsName(relative) && allowsName(*real);
    }

    /// The first call runs git, so call it only when files are about to be sent or shown.
    bool isIgnoredByGit(const QString &relative) const
    {
        if (!m_ignored)
            m_ignored = ignoredByGit(m_root);
        return !m_ignored->isEmpty() && !m_ignored->contains(QFileInfo(m_skill.path).fileName())
               && (isCoveredBy(*m_ignored, relative)
                   || isCoveredBy(*m_ignored, resolve(relative).value_or(QString())));
    }

    bool allowsAsCaseInput(const QString &relative, const QString &casesFolder) const
    {
        const QStringList steps = resolve(relative).value_or(QString()).split(u'/');
        const bool isAmongCases = steps.first() == casesFolder;
        return allows(relative)
               || (steps.size() > 1 && (isAmongCases || m_skillOwnsFolder)
                   && !leadsThroughPrivate(steps, isAmongCases ? 1 : 0)
                   && steps.last() != "evals.json");
    }

    bool showsToScripts(const QString &relative) const
    {
        const std::optional<QString> real = resolve(relative);
        return real && showsNameToScripts(relative) && showsNameToScripts(*real);
    }

private:
    /// The relative path with symlinks resolved; nullopt if it is missing or leads outside.
    std::optional<QString> resolve(const QString &relative) const
    {
        const QString real = QFileInfo(pathOf(relative)).canonicalFilePath();
        if (exists() && real.isEmpty() && unsavedOnly().contains(relative))
            return relative;
        if (!exists() || !real.startsWith(m_root + u'/'))
            return {};
        return real.sliced(m_root.size() + 1);
    }

    bool showsNameToScripts(const QString &relative) const
    {
        const QStringList steps = relative.split(u'/');
        const QString &top = steps.first();
        const bool belongsToSkill =
            m_skillOwnsFolder || usualFolders.contains(top) || isSkillFileName(top)
            || isScriptName(top) || top == "package.json" || top == "node_modules"
            || m_skill.instructions.contains(steps.size() > 1 ? top + u'/' : top);
        // Files within node_modules may have any name, so check only the path above it.
        const qsizetype packages = steps.indexOf("node_modules");
        return belongsToSkill && !leadsThroughPrivate(steps.mid(0, packages), 0)
               && (packages < 0 || steps.last() == "node_modules" || !isToolState(steps.last()));
    }

    /// A skill that is its plugin's root may have its cases in a folder of any name.
    const QString &pluginCases() const
    {
        if (!m_pluginCases)
            m_pluginCases = PluginManifest::at(m_root).value_or(PluginManifest()).casesFolder;
        return *m_pluginCases;
    }

    bool leadsThroughPrivate(const QStringList &steps, qsizetype first) const
    {
        for (qsizetype i = first; i < steps.size(); ++i) {
            const QFileInfo step(pathOf(steps.first(i + 1).join(u'/')));
            if (isTestCaseName(steps[i]) || isToolState(steps[i])
                || step.filePath() == pluginCases()
                || (step.isDir() ? isToolingFolder(step) : isCredentialFile(step.filePath())))
                return true;
        }
        return false;
    }

    bool allowsName(const QString &relative) const
    {

        static const QRegularExpression paperwork(uR"(^(?:readme|licen[sc]e|changelog)\b)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
        const QStringList steps = relative.split(u'/');
        if (leadsThroughPrivate(steps, 0))
            return false;
        const QString &text = m_skill.instructions;
        const bool isMarkdown = relative.endsWith(".md"_L1, Qt::CaseInsensitive);
        if (usualFolders.contains(steps.first())
            || ((isMarkdown || isScriptName(relative)) && text.contains(relative)))
            return true;
        // The author's settings may lie beside a skill, and a skill that needs a key names that
        // file. So being mentioned is not enough for other files.
        return m_skillOwnsFolder
               && (QFileInfo(pathOf(relative)).isDir()
                   || (isMarkdown && !relative.contains(paperwork))
                   || (steps.size() > 1 && text.contains(steps.first() + u'/')));
    }

    const Skill &m_skill;
    const QString m_root;
    const bool m_skillOwnsFolder;
    mutable std::optional<QSet<QString>> m_ignored;
    mutable std::optional<QString> m_pluginCases;
};

namespace {

QStringList listReadable(const Skill &skill, qsizetype mostListed, qsizetype mostLookedAt)
{
    const FileAccess folder(skill);
    QStringList files = folder.unsavedOnly();
    files.removeIf([&](const QString &name) { return !folder.allows(name); });
    QStringList folders = folder.exists() ? QStringList(QString()) : QStringList();
    qsizetype lookedAt = 0;
    while (!folders.isEmpty()) {
        const QString prefix = folders.takeFirst();
        for (const QFileInfo &entry :
             QDir(folder.pathOf(prefix))
                 .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDir::Name)) {
            const QString relative = prefix + entry.fileName();
            if (++lookedAt > mostLookedAt || files.size() == mostListed)
                return files;
            if (!folder.allows(relative) || relative == QFileInfo(skill.path).fileName())
                continue;
            if (entry.isFile())
                files.append(relative);
            else if (!entry.isSymLink())
                folders.append(relative + u'/');
        }
    }
    return files;
}

} // namespace

QStringList readableFiles(const Skill &skill)
{
    return listReadable(skill, maxListed, maxLookedAt);
}

QStringList allReadableFiles(const Skill &skill)
{
    constexpr qsizetype unlimited = std::numeric_limits<qsizetype>::max();
    return listReadable(skill, unlimited, unlimited);
}

Result<QString> readFileOfSkill(const Skill &skill, const QString &relativePath)
{
    const FileAccess folder(skill);
    const QString relative = withoutFolderVariables(relativePath);
    // One message for every refusal, so that the model cannot probe for files.
    if (relative.contains(QChar::Null) || !folder.allows(relative)
        || folder.isIgnoredByGit(relative))
        return fail(
            u"The skill has no readable file \"%1\"."_s.arg(firstCodePoints(relativePath, 200)));
    if (relative == QFileInfo(skill.path).fileName())
        return withKeysReplaced(skill.text);
    if (const std::optional<QString> draft = skill.unsavedText(skill.folder() + u'/' + relative))
        return withKeysReplaced(*draft);
    return TextFile::read(folder.pathOf(relative), limits::skillFileBytes)
        .map([](const TextFile &file) { return withKeysReplaced(file.text()); });
}

struct CaseFileFinder::Access
{
    const Skill skill;
    const QString casesFolder;
    const FileAccess folder{skill};
};

CaseFileFinder::CaseFileFinder(const Skill &skill, const QString &casesFolder)
    : m_access(new Access{skill, casesFolder})
{
}

Result<CaseFileFinder::Found> CaseFileFinder::find(const QString &path) const
{
    const auto &[skill, casesFolder, folder] = *m_access;
    QString relative = QDir::cleanPath(QString(path).replace(u'\\', u'/'));
    if (!QFileInfo::exists(folder.pathOf(relative))
        && folder.allowsAsCaseInput(casesFolder + u'/' + relative, casesFolder))
        relative = QDir::cleanPath(casesFolder + u'/' + relative);
    if (!folder.allowsAsCaseInput(relative, casesFolder))
        return fail(Tr::tr("“%1” does not exist, or may not be sent. Put a case's files in the "
                           "skill's evals/files.")
                        .arg(firstCodePoints(path, 200)));
    if (folder.isIgnoredByGit(relative))
        return fail(Tr::tr("Git ignores “%1”, so it counts as private and no case may send it.")
                        .arg(relative));
    if (QFileInfo(folder.pathOf(relative)).isDir())
        return list(relative, false);
    return Found{relative, false, {relative}};
}

Result<CaseFileFinder::Found> CaseFileFinder::findAll() const
{
    const auto &[skill, casesFolder, folder] = *m_access;
    return folder.exists() && QFileInfo(folder.pathOf(casesFolder)).isDir()
               ? list(casesFolder, true)
               : Found{casesFolder, true};
}

Result<QByteArray> CaseFileFinder::read(const QString &path) const
{
    const auto &[skill, casesFolder, folder] = *m_access;
    if (const std::optional<QString> draft = skill.unsavedText(skill.folder() + u'/' + path))
        return draft->toUtf8();
    QFile file(folder.pathOf(path));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 is not a file that can be read.").arg(path));
    if (file.size() > limits::skillFolderBytes)
        return fail(Tr::tr("%1 is larger than the limit of %2 MiB.")
                        .arg(path, QString::number(limits::skillFolderBytes / limits::MiB)));
    return file.readAll();
}

Result<CaseFileFinder::Found> CaseFileFinder::list(const QString &folder, bool withCases) const
{
    const FileAccess &access = m_access->folder;
    const QString &casesFolder = m_access->casesFolder;
    Found found{folder, true};
    for (QStringList ahead = {folder}; !ahead.isEmpty();) {
        const QString parent = ahead.takeFirst();
        const Result<QList<FolderEntry>> entries = entriesOf(access.pathOf(parent));
        if (!entries)
            return fail(entries.error());
        for (const FolderEntry &entry : *entries) {
            const QString path = parent + u'/' + entry.name;
            const bool isFolder = entry.kind == FolderEntry::Kind::Folder;
            const bool isCases = withCases && path == casesFolder + "/evals.json"
                                 && entry.kind == FolderEntry::Kind::File;
            // Other tools write their reports there, with each run.
            if (withCases && path == casesFolder + "/results")
                continue;
            if (entry.kind == FolderEntry::Kind::Other
                || !(isCases || access.allowsAsCaseInput(path, casesFolder))
                || access.isIgnoredByGit(path)
                || !(isFolder || QFileInfo(access.pathOf(path)).isFile()))
                found.withheld.append(path);
            else
                (isFolder ? ahead : found.files).append(path);
        }
        if (found.files.size() + ahead.size() > limits::skillFolderEntries)
            return fail(Tr::tr("%1 holds more files than the limit of %2.")
                            .arg(folder, QLocale().toString(limits::skillFolderEntries)));
    }
    return found;
}

QString interpreterFor(const QString &path)
{
    static const QHash<QString, QString> interpreters = {{"py", "python3"}, {"sh", "bash"},
                                                         {"bash", "bash"},  {"js", "node"},
                                                         {"mjs", "node"},   {"cjs", "node"}};
    return interpreters.value(QFileInfo(path).suffix().toLower());
}

bool isScriptName(const QString &path)
{
    return !interpreterFor(path).isEmpty() && !path.split(u'/').contains("node_modules");
}

QStringList scriptsAmong(QStringList files)
{
    files.removeIf(std::not_fn(isScriptName));
    return files;
}

Result<QStringList> filesForScripts(const Skill &skill, bool withPackages, QStringList *heldBack)
{
    const FileAccess folder(skill);
    QStringList files = folder.unsavedOnly();
    files.removeIf([&](const QString &name) { return !folder.showsToScripts(name); });
    QStringList folders = folder.exists() ? QStringList(QString()) : QStringList();
    qint64 bytes = 0;
    qsizetype entries = 0;
    while (!folders.isEmpty()) {
        const QString prefix = folders.takeFirst();
        for (const QFileInfo &entry :
             QDir(folder.pathOf(prefix))
                 .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDir::Name)) {
            const QString relative = prefix + entry.fileName();
            if (!withPackages && entry.fileName() == "node_modules")
                continue;
            // Ask git only for the copy that will run, and not about node_modules, which it usually
            // ignores.
            const bool isIgnored =
                heldBack && !relative.contains("node_modules") && folder.isIgnoredByGit(relative);
            if (isIgnored || !folder.showsToScripts(relative)) {
                if (heldBack && !isTestCaseName(entry.fileName())
                    && !isToolingName(entry.fileName()))
                    heldBack->append(relative);
                continue;
            }
            // The limit also ends a cycle of symlinks.
            ++entries;
            bytes += entry.size();
            if (entries > limits::skillFolderEntries || bytes > limits::skillFolderBytes)
                return fail(Tr::tr("The files of “%1” pass the limit of %L2, or of %3 MiB.")
                                .arg(skill.name)
                                .arg(limits::skillFolderEntries)
                                .arg(limits::skillFolderBytes / limits::MiB));
            if (entry.isFile())
                files.append(relative);
            else if (!leadsInto(entry.path(), entry.filePath()))
                folders.append(relative + u'/');
        }
    }
    return files;
}

size_t stampOfFiles(const Skill &skill)
{
    size_t stamp = fileStamp(skill.folder() + "/node_modules/.package-lock.json");
    for (const QString &file : filesForScripts(skill).value_or(QStringList()))
        stamp = fileStamp(skill.folder() + u'/' + file, stamp);
    return stamp;
}

Result<QString> locateScript(const Skill &skill, const QString &path, const QStringList &files)
{
    const QStringList scripts = scriptsAmong(files);
    const QString given = withoutFolderVariables(QString(path).replace(u'\\', u'/'));
    for (const QString &candidate :
         {given, "scripts/" + given, QDir("/skill").relativeFilePath(given),
          QDir(skill.folder()).relativeFilePath(QFileInfo(given).absoluteFilePath())}) {
        if (scripts.contains(candidate))
            return candidate;
    }
    return fail(Tr::tr("“%1” has no Python, shell or Node script “%2”. It has: %3.")
                    .arg(skill.name, firstCodePoints(path, 200),
                         scripts.isEmpty() ? Tr::tr("none") : scripts.mid(0, 20).join(", ")));
}

} // namespace sw
