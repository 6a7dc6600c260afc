#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/base/git.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/eval/timeline.h"
#include "core/services/services.h"
#include "core/services/skillmoves.h"
#include "core/versions/history.h"
#include "core/versions/releasing.h"

#include <QDir>

/// `history`, `release` and `restore`.
namespace sw::cli {
namespace {

/// A skill whose present state has just been recorded.
struct Subject
{
    std::unique_ptr<Services> services;
    CatalogEntry entry;
    QList<Release> releases;
    Revision latest;

    static Result<Subject> read(const QCommandLineParser &parser, const Console &console)
    {
        Result<Catalog> catalog = readCatalog(parser, console);
        auto services = catalog.and_then([&](const Catalog &) { return openServices(console); });
        if (!services)
            return fail(services.error());
        const QString word = parser.positionalArguments().first();
        (*services)->moves().catchUp(*catalog);
        History &history = (*services)->history();
        Result<QString> path = catalog->locate(word);
        if (!path) {
            for (const QString &gone : history.store().goneSkills()) {
                const QDir folder = QFileInfo(gone).dir();
                if (word == folder.dirName()
                    || QStringList{gone, folder.path()}.contains(
                        QDir::cleanPath(QDir().absoluteFilePath(word))))
                    path = gone;
            }
        }
        if (!path)
            return fail(path.error());
        if (const Release *release = catalog->releaseAt(*path))
            path = release->origin;
        const CatalogEntry entry = entryFor(*path, *catalog);
        if (!catalog->entryAt(*path)) { // It may have been moved out of the library.
            catalog = Catalog(catalog->entries() + QList{entry}, {}, {}, catalog->releases());
            (*services)->moves().catchUp(*catalog);
        }
        return history.record(entry).map([&](const Revision &latest) {
            return Subject{std::move(*services), entry, catalog->releasesOf(*path), latest};
        });
    }

    RevisionStore &store() const { return services->history().store(); }

    const Release *releaseNamed(const QString &version) const
    {
        const auto found = std::ranges::find(releases, version, &Release::version);
        return found == releases.end() ? nullptr : &*found;
    }

    /// By its number, or by the version that it was released as.
    Result<Revision> revision(const QString &text) const
    {
        const Release *release = releaseNamed(text);
        for (const Revision &each : store().list(entry.skill.path).value_or(QList<Revision>())) {
            if (release ? isReleasedAs(each, *release) : QString::number(each.number) == text)
                return each;
        }
        return fail(Tr::tr("“%1” has no revision or release “%2”. “history” lists them.")
                        .arg(entry.skill.name, text));
    }
};

void declareSkill(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name or path."));
    declareLibraryOption(parser);
}

void declareHistory(QCommandLineParser &parser)
{
    declareSkill(parser);
    parser.addOption(
        {"diff", Tr::tr("Print what has changed since that revision or release."), "REVISION"});
}

Result<ExitStatus> printDiff(const Subject &subject, const QString &since, const Console &console)
{
    const Release *release = subject.releaseNamed(since);
    const Result<FileSet> before =
        release ? filesOfRelease(*release)
                : subject.revision(since).and_then([&](const Revision &revision) {
                      return subject.store().filesOf(revision.id);
                  });
    return before
        .and_then([&](const FileSet &) {
            return release ? SkillFolder(subject.entry).read(SkillFolder::Scope::Export)
                           : subject.store().filesOf(subject.latest.id);
        })
        .map([&](const FileSet &now) {
            const QString diff = diffText(*before, now);
            if (console.wantsJson())
                console.printJson(QJsonObject{{"diff", diff}});
            else
                console.print(diff);
            return ExitStatus::Success;
        });
}

Result<ExitStatus> history(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one skill."));
    const Result<Subject> subject = Subject::read(parser, console);
    if (!subject)
        return fail(subject.error());
    if (parser.isSet("diff"))
        return printDiff(*subject, parser.value("diff"), console);
    const QString &path = subject->entry.skill.path;
    const auto timeline =
        timelineOf(path, subject->releases, subject->store(), subject->services->evaluations());
    if (!timeline)
        return fail(timeline.error());
    QJsonArray json;
    QString text;
    for (const TimelineEntry &moment : *timeline) {
        const Revision &revision = moment.revision;
        QJsonArray releases;
        for (const Release &release : moment.releases)
            releases.append(QJsonObject{
                {"version", release.version},
                {"note", release.note},
                {"deprecated", release.deprecated.isEmpty() ? QJsonValue() : release.deprecated}});
        json.append(QJsonObject{{"revision", revision.number},
                                {"created", revision.created.toUTC().toString(Qt::ISODate)},
                                {"cause", revision.causeName()},
                                {"changes", revision.changes},
                                {"releases", releases},
                                {"pass_rate", toJson(moment.tests.rate())}});
        text +=
            u"%1  %2  %3\n"_s.arg(QString::number(revision.number).rightJustified(4),
                                  revision.created.toString("yyyy-MM-dd HH:mm"),
                                  (QStringList{moment.summary()} + moment.remarks()).join(" · "));
    }
    if (console.wantsJson())
        console.printJson(json);
    else
        console.print(text);
    if (const auto listing = SkillFolder(subject->entry).list(SkillFolder::Scope::History);
        listing && !listing->leftOut.isEmpty())
        console.note(omissionNote(listing->leftOut));
    if (const QString status = gitStatusOf(path); !status.isEmpty())
        console.note(status);
    return ExitStatus::Success;
}

void declareRelease(QCommandLineParser &parser)
{
    declareSkill(parser);
    parser.addPositionalArgument("VERSION", Tr::tr("Default: the one proposed."), "[VERSION]");
    parser.addOptions(
        {{"note", Tr::tr("What is new in it."), "TEXT"},
         {"revision", Tr::tr("Release this one. Default: the skill as it is."), "N"},
         {"dry-run", Tr::tr("Only propose the version, and say why.")},
         {"deprecate", Tr::tr("Make VERSION warn with this. Empty takes it back."), "REASON"}});
    declareIncludeOption(parser);
}

Result<ExitStatus> deprecate(const Subject &subject, const QString &version, const QString &reason,
                             const Console &console)
{
    const Release *found = subject.releaseNamed(version);
    if (!found)
        return fail(
            Tr::tr("Give a version of “%1” that is released.").arg(subject.entry.skill.name));
    Release release = *found;
    release.deprecated = reason.trimmed();
    return writeRelease(release).map([&] {
        console.note((release.deprecated.isEmpty() ? Tr::tr("%1 is not deprecated.")
                                                   : Tr::tr("%1 is deprecated."))
                         .arg(version));
        if (console.wantsJson())
            console.printJson(
                QJsonObject{{"version", version}, {"deprecated", release.deprecated}});
        return ExitStatus::Success;
    });
}

Result<ExitStatus> release(const QCommandLineParser &parser, const Console &console)
{
    const QStringList words = parser.positionalArguments();
    const bool namesVersion = words.value(0).contains(u'@') && !QFileInfo::exists(words.first());
    if (words.isEmpty() || words.size() > 2 || (namesVersion && !parser.isSet("deprecate")))
        return fail(Tr::tr("Give one skill and, as a word of its own, perhaps a version."));
    const Result<Subject> subject = Subject::read(parser, console);
    if (!subject)
        return fail(subject.error());
    if (parser.isSet("deprecate"))
        return deprecate(*subject, words.value(1), parser.value("deprecate"), console);
    ReleaseBuilder builder(subject->services->database(), subject->services->home(), subject->entry,
                           subject->releases, parser.values("include"));
    const Result<Revision> revision =
        parser.isSet("revision") ? subject->revision(parser.value("revision")) : subject->latest;
    const Result<VersionProposal> proposal =
        revision.and_then(std::bind_front(&ReleaseBuilder::propose, builder));
    if (!proposal)
        return fail(proposal.error());
    const bool isDry = parser.isSet("dry-run");
    if (proposal->isUnchanged && words.size() == 1 && !isDry)
        return fail(proposal->explanation());
    const Result<Release> made =
        isDry ? builder.validateVersion(words.value(1, proposal->version))
                    .map([](const QString &version) { return Release{.version = version}; })
              : builder.release(*revision, words.value(1, proposal->version), parser.value("note"));
    if (!made)
        return made.error().code == "unwritten" ? console.giveUp(made.error())
                                                : console.refuse(made.error());
    if (const QString warning = proposal->warningFor(made->version); !warning.isEmpty())
        console.note(Tr::tr("warning: %1").arg(warning));
    console.note(proposal->explanation());
    if (console.wantsJson())
        console.printJson(QJsonObject{
            {"name", subject->entry.skill.name},
            {"version", made->version},
            {"released", !isDry},
            {"bump", proposal->after.isEmpty() ? QJsonValue() : proposal->bump.levelName()},
            {"reasons", QJsonArray::fromStringList(proposal->bump.reasons)}});
    else
        console.print(subject->entry.skill.name + u'@' + made->version + u'\n');
    return ExitStatus::Success;
}

void declareRestore(QCommandLineParser &parser)
{
    declareSkill(parser);
    parser.addPositionalArgument("REVISION", Tr::tr("Its number, or a released version."));
}

Result<ExitStatus> restore(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().size() != 2)
        return fail(Tr::tr("Give a skill and a revision."));
    const Result<Subject> subject = Subject::read(parser, console);
    if (!subject)
        return fail(subject.error());
    const QString word = parser.positionalArguments().last();
    const Release *release = subject->releaseNamed(word);
    const Result<Revision> revision = release ? Revision() : subject->revision(word);
    if (!revision)
        return fail(revision.error());
    Services &services = *subject->services;
    const Result<Restored> restored =
        release ? restoreRelease(services.database(), services.home(), subject->entry, *release)
                : restoreRevision(services.database(), services.home(), subject->entry, *revision);
    if (!restored)
        return console.giveUp(restored.error());
    if (console.wantsJson())
        console.printJson(
            QJsonObject{{"revision", restored->after.number},
                        {"before", restored->before.number},
                        {"left_alone", QJsonArray::fromStringList(restored->leftAlone)},
                        {"trashed", QJsonArray::fromStringList(restored->trashed)}});
    console.note(restored->description());
    return ExitStatus::Success;
}

} // namespace

Command historyCommand()
{
    return {"history", Tr::tr("List a skill's revisions and releases."), declareHistory, history};
}

Command releaseCommand()
{
    return {"release", Tr::tr("Give a skill's present state a version."), declareRelease, release};
}

Command restoreCommand()
{
    return {"restore", Tr::tr("Bring back an earlier revision of a skill."), declareRestore,
            restore};
}

} // namespace sw::cli
