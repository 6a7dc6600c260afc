#include "core/versions/releasing.h"

#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/skill/fieldedits.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/versionrange.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace sw {
namespace {

Result<FileSet> withVersion(FileSet files, const QString &skillPath, const QString &version)
{
    const QString main = mainFileOf(files);
    const Skill skill = skillIn(files, skillPath);
    if (const Diagnostic *error = skill.firstError())
        return fail(mendFirst(*error));
    if (skill.version == version || skill.form == SkillForm::Plain)
        return files;
    return TextFile::decode(files[main].bytes()).and_then([&](const TextFile &file) {
        return withField(skill, {"version"}, version).map([&](const QString &text) {
            files.insert(main, FileData(file.encode(text), files[main].isExecutable()));
            return files;
        });
    });
}

/// The history lacks the very large ones, and a release could not run without them.
Result<FileSet> withLargeFiles(FileSet files, const SkillFolder &folder)
{
    const QStringList small =
        folder.list(SkillFolder::Scope::History).value_or(SkillFolder::Listing()).files;
    return folder.read(SkillFolder::Scope::Whole).map([&](FileSet all) {
        for (const QString &name : small)
            all.remove(name);
        all.removeIf([](const FileSet::iterator &file) {
            return isNamedLikeAKey(file.key().section(u'/', -1));
        });
        all.insert(files);
        return all;
    });
}

/// How a release differs from its revision, and from the folder.
QStringList caveatsOf(const SkillFolder &folder, bool isPresent)
{
    const auto filesIn = [&](SkillFolder::Scope scope) {
        const QStringList names = folder.list(scope).value_or(SkillFolder::Listing()).files;
        return QSet<QString>(names.begin(), names.end());
    };
    QStringList keys;
    QStringList large;
    for (const QString &name :
         filesIn(SkillFolder::Scope::Whole) - filesIn(SkillFolder::Scope::History))
        (isNamedLikeAKey(name.section(u'/', -1)) ? keys : large).append(name);
    keys.sort();
    large.sort();
    QStringList caveats;
    if (!keys.isEmpty())
        caveats.append(
            Tr::tr("Left out, since they are named like keys: %1.").arg(keys.join(", ")));
    if (!large.isEmpty() && !isPresent)
        caveats.append(Tr::tr("These are too large for the history, and go in as they are now: %1.")
                           .arg(large.join(", ")));
    return caveats;
}

} // namespace

QString VersionProposal::explanation() const
{
    if (after.isEmpty())
        return (QStringList{Tr::tr("This is its first release.")} + caveats).join(u' ');
    if (isUnchanged)
        return Tr::tr("Nothing has changed since %1.").arg(after);
    const QStringList headlines = {Tr::tr("A patch to %1."), Tr::tr("A minor change since %1."),
                                   Tr::tr("A major change since %1.")};
    return (QStringList{headlines.at(int(bump.level)).arg(after)} + bump.reasons + caveats)
        .join(u' ');
}

QString VersionProposal::warningFor(const QString &chosen) const
{
    const QVersionNumber number = stableVersion(chosen);
    const QVersionNumber last = stableVersion(after);
    if (after.isEmpty() || number <= last || number >= bump.appliedTo(last))
        return {};
    return Tr::tr("%1 understates the change, and a range such as ^%2 will take it.")
        .arg(chosen, after);
}

Releasing::Releasing(History &history, const Home &home, CatalogEntry entry,
                     QList<Release> releases)
    : m_history(history)
    , m_folder(home.releasesFolder())
    , m_entry(std::move(entry))
    , m_releases(std::move(releases))
{
}

Result<VersionProposal> Releasing::propose(const Revision &revision) const
{
    return m_history.store().filesOf(revision.id).map([&](const FileSet &files) {
        const Skill skill = skillIn(files, m_entry.skill.path);
        const QVersionNumber declared = stableVersion(skill.version);
        const auto last = std::ranges::max_element(
            m_releases, {}, [](const Release &release) { return stableVersion(release.version); });
        const QStringList caveats =
            caveatsOf(SkillFolder(m_entry),
                      revision.digest == m_history.store().latestOf(m_entry.skill.path).digest);
        if (last == m_releases.end() || stableVersion(last->version).isNull())
            return VersionProposal{.version = declared.isNull() ? u"1.0.0"_s : declared.toString(),
                                   .caveats = caveats};
        const Bump bump = Bump::between(loadSkill(last->path), skill);
        return VersionProposal{
            std::max(declared, bump.appliedTo(stableVersion(last->version))).toString(),
            last->version, bump,
            m_history.store().filesOf(last->revisionId).value_or(FileSet()) == files
                && withLargeFiles(files, SkillFolder(m_entry)).value_or(FileSet())
                       == withLargeFiles(files, SkillFolder::whole(QFileInfo(last->path).path()))
                              .value_or(FileSet()),
            caveats};
    });
}

Result<Release> Releasing::release(Revision revision, const QString &typed, const QString &note)
{
    const Result<QString> chosen = freeVersion(typed);
    if (!chosen)
        return fail(chosen.error());
    const QString &version = *chosen;
    const QString &origin = m_entry.skill.path;
    const SkillFolder folder(m_entry);
    const Result<Revision> present = m_history.record(m_entry);
    const Result<FileSet> before =
        present.and_then([&](const Revision &) { return m_history.store().filesOf(revision.id); });
    const Result<FileSet> files =
        before.and_then([&](const FileSet &read) { return withVersion(read, origin, version); });
    const Result<FileSet> all =
        files.and_then([&](const FileSet &read) { return withLargeFiles(read, folder); });
    if (!all)
        return fail(all.error());
    if (present->digest == revision.digest && !m_entry.isBundled() && QFileInfo::exists(origin)) {
        const Result<Revision> marked =
            folder.change(*before, *files).and_then([&](const QStringList &) {
                return m_history.record(m_entry, Revision::Cause::Released);
            });
        if (!marked)
            return fail(marked.error());
        revision = *marked;
    }

    const Skill skill = skillIn(*all, origin);
    const QString place = m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128);
    const QString inner = place + u'/' + folderNameFor(skill);
    const Release release{
        place, inner + u'/' + mainFileOf(*all), origin,     skill.name, version, note.trimmed(),
        {},    QDateTime::currentDateTime(),    revision.id};
    const Result<> written = writeFiles(inner, *all)
                                 .and_then([&] { return m_history.store().keep(revision.id); })
                                 .and_then([&] { return writeRelease(release); });
    if (!written)
        QDir(place).removeRecursively();
    return written.map([&] { return release; });
}

Result<QString> Releasing::freeVersion(const QString &typed) const
{
    QString version =
        typed.trimmed().normalized(QString::NormalizationForm_KC).replace(u'。', u'.');
    if (version.startsWith(u'v'))
        version.remove(0, 1);
    static const QRegularExpression semantic(
        uR"(\A(?:(?:0|[1-9]\d{0,8})\.){2}(?:0|[1-9]\d{0,8})(?:-[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?\z)"_s);
    if (!version.contains(semantic))
        return fail(Tr::tr("“%1” is not a version such as 1.2.0 or 2.0.0-beta.1.").arg(version));
    if (std::ranges::count(m_releases, version, &Release::version) > 0)
        return fail(Tr::tr("%1 is released already, and a release never changes.").arg(version));
    return version;
}

Skill skillIn(const FileSet &files, const QString &skillPath)
{
    const Result<TextFile> file = TextFile::decode(files.value(mainFileOf(files)).bytes());
    Skill skill = parseSkill(file ? file->text() : QString(), skillPath);
    if (!file)
        skill.diagnostics = {{Severity::Error, file.error().code, 1, file.error().message}};
    return skill;
}

QString folderNameFor(const SkillInfo &skill)
{
    static const QRegularExpression fit(uR"(\A[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}\z)"_s);
    return skill.name.contains(fit) && !isLeftAlone(skill.name) ? skill.name : standardName(skill);
}

} // namespace sw
