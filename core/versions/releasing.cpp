#include "core/versions/releasing.h"

#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/skill/fieldedits.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/versionrange.h"
#include "core/versions/transaction.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace sw {
namespace {

/// `%1` stands for the previous version.
QString bumpHeadline(Bump::Level level)
{
    switch (level) {
    case Bump::Level::Patch:
        return Tr::tr("A patch to %1.");
    case Bump::Level::Minor:
        return Tr::tr("A minor change since %1.");
    case Bump::Level::Major:
        return Tr::tr("A major change since %1.");
    }
    Q_UNREACHABLE();
}

Result<FileSet> withVersion(FileSet files, const QString &skillPath, const QString &version)
{
    const QString main = mainFileOf(files);
    const Skill skill = skillIn(files, skillPath);
    if (const Diagnostic *error = skill.firstError())
        return fail(repairFirst(*error));
    if (skill.version == version || skill.form == SkillForm::Plain)
        return files;
    return TextFile::decode(files[main].bytes()).and_then([&](const TextFile &file) {
        return withField(skill, {"version"}, version).map([&](const QString &text) {
            files.insert(main, FileData(file.encode(text), files[main].isExecutable()));
            return files;
        });
    });
}

} // namespace

QString VersionProposal::explanation() const
{
    if (after.isEmpty())
        return (QStringList{Tr::tr("This is its first release.")} + caveats).join(u' ');
    if (isUnchanged)
        return Tr::tr("Nothing has changed since %1.").arg(after);
    return (QStringList{bumpHeadline(bump.level).arg(after)} + bump.reasons + caveats).join(u' ');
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

ReleaseBuilder::ReleaseBuilder(Database &database, Home home, CatalogEntry entry,
                               QList<Release> releases, const QStringList &included)
    : m_database(database)
    , m_home(std::move(home))
    , m_revisions(database, m_home)
    , m_entry(std::move(entry))
    , m_folder(SkillFolder(m_entry).including(included))
    , m_releases(std::move(releases))
{
}

/// Adds from disk the files that are too large for the history, since the release needs them to
/// run.
Result<ReleaseBuilder::Contents> ReleaseBuilder::contentsOf(const Revision &revision) const
{
    const Result<FileSet> recorded = m_revisions.filesOf(revision.id);
    const auto inHistory = recorded.and_then(
        [this](const FileSet &) { return SkillFolder(m_entry).list(SkillFolder::Scope::History); });
    const auto outgoing = inHistory.and_then(
        [this](const auto &) { return m_folder.list(SkillFolder::Scope::Export); });
    if (!outgoing)
        return fail(outgoing.error());
    Contents contents{*recorded, outgoing->leftOut, outgoing->files};
    contents.fromDisk.removeIf([&](const QString &name) {
        return !isCoveredBy(inHistory->leftOut, name) || recorded->contains(name);
    });
    // Ask git by name, to cover ignored files that have since been deleted.
    QSet<QString> ignored =
        m_folder.isLoose() ? QSet<QString>() : ignoredByGit(m_folder.path(), recorded->keys());
    if (ignored.contains(mainFileOf(*recorded)))
        ignored.clear();
    for (const auto [name, file] : recorded->asKeyValueRange()) {
        // An old revision may hold a key that was not recognised when it was recorded.
        const bool isKey = isCredential(name, file.bytes());
        if ((isKey || ignored.contains(name)) && !m_folder.includes(name)) {
            contents.files.remove(name);
            if (!isCoveredBy(contents.leftOut, name))
                contents.leftOut.insert(name,
                                        isKey ? Omission::Credential : Omission::IgnoredByGit);
        }
    }
    return m_folder.read(contents.fromDisk).map([&](const FileSet &more) {
        contents.files.insert(more);
        return contents;
    });
}

Result<VersionProposal> ReleaseBuilder::propose(const Revision &revision) const
{
    return contentsOf(revision).map([&](const Contents &contents) {
        const Skill skill = skillIn(contents.files, m_entry.skill.path);
        const QVersionNumber declared = stableVersion(skill.version);
        VersionProposal proposal{.version = declared.isNull() ? u"1.0.0"_s : declared.toString(),
                                 .leftOut = contents.leftOut};
        if (!contents.leftOut.isEmpty())
            proposal.caveats.append(omissionNote(contents.leftOut));
        proposal.caveats += warningsOf(contents.files);
        if (!contents.fromDisk.isEmpty()
            && revision.digest != m_revisions.latestOf(m_entry.skill.path).digest)
            proposal.caveats.append(
                Tr::tr("These are in no revision, and go in as they are now: %1.")
                    .arg(contents.fromDisk.join(", ")));
        const auto last = std::ranges::max_element(
            m_releases, {}, [](const Release &release) { return stableVersion(release.version); });
        if (last == m_releases.end() || stableVersion(last->version).isNull())
            return proposal;
        proposal.after = last->version;
        proposal.bump = Bump::between(loadSkill(last->path), skill);
        proposal.version =
            std::max(declared, proposal.bump.appliedTo(stableVersion(last->version))).toString();
        proposal.isUnchanged = filesOfRelease(*last) == contents.files;
        return proposal;
    });
}

Result<Release> ReleaseBuilder::release(const Revision &revision, const QString &typed,
                                        const QString &note)
{
    Transaction transaction(m_database, m_home);
    transaction.watch(m_folder);
    const QString &origin = m_entry.skill.path;
    const Result<QString> version = validateVersion(typed);
    const Result<Revision> present =
        version.and_then([this](const QString &) { return recordRevision(m_revisions, m_entry); });
    const Result<Contents> before =
        present.and_then([&](const Revision &) { return contentsOf(revision); });
    const Result<FileSet> files = before.and_then(
        [&](const Contents &read) { return withVersion(read.files, origin, *version); });
    if (!files)
        return fail(files.error());

    const Skill skill = skillIn(*files, origin);
    const QString place =
        m_home.releasesFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128);
    const QString inner = u'/' + folderNameFor(skill);
    Release release{.folder = place,
                    .path = place + inner + u'/' + mainFileOf(*files),
                    .origin = origin,
                    .skillId = skillIdOf(origin),
                    .name = skill.name,
                    .version = *version,
                    .note = note.trimmed(),
                    .revisionId = revision.id};
    const bool updatesWorkingCopy =
        present->digest == revision.digest && !m_entry.isBundled() && QFileInfo::exists(origin);
    const auto record = [&] {
        return (updatesWorkingCopy ? recordRevision(m_revisions, m_entry, Revision::Cause::Released)
                                   : revision)
            .and_then([&](const Revision &released) {
                release.revisionId = released.id;
                release.created = QDateTime::currentDateTime();
                return m_revisions.keep(released.id);
            })
            .and_then([&] { return writeRelease(release); });
    };
    return transaction.replace(place, m_home.releasesFolder(), Transaction::Old::Deleted)
        .and_then(
            [&](const Transaction::Step &step) { return writeFiles(step.staged + inner, *files); })
        .and_then([&] {
            return updatesWorkingCopy ? stageChanges(transaction, m_folder, before->files, *files)
                                      : QStringList();
        })
        .and_then([&](const QStringList &) { return transaction.commit(record); })
        .map([&] { return release; })
        .map_error([](const Error &error) { return Error{error.message, "unwritten"}; });
}

Result<QString> ReleaseBuilder::validateVersion(const QString &typed) const
{
    QString version =
        typed.trimmed().normalized(QString::NormalizationForm_KC).replace(u'。', u'.');
    if (version.startsWith(u'v'))
        version.remove(0, 1);
    static const QRegularExpression semantic(
        uR"(\A(?:(?:0|[1-9]\d{0,8})\.){2}(?:0|[1-9]\d{0,8})(?:-[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?\z)"_s);
    if (!version.contains(semantic))
        return fail(Tr::tr("“%1” is not a version such as 1.2.0 or 2.0.0-beta.1.").arg(version));
    // Read the releases again: another process may have made one meanwhile, and a name and version
    // must never mean two things.
    QStringList problems;
    for (const Release &release : m_releases + readReleases(m_home.releasesFolder(), problems)) {
        const bool mayBeOurs =
            release.origin == m_entry.skill.path
            || (release.name == m_entry.skill.name && !QFileInfo::exists(release.origin));
        if (release.version == version && mayBeOurs)
            return fail(
                Tr::tr("%1 is released already, and a release never changes.").arg(version));
    }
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
    return skill.name.contains(fit) && !isToolState(skill.name) ? skill.name : standardName(skill);
}

} // namespace sw
