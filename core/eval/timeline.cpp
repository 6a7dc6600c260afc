#include "core/eval/timeline.h"

#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "core/versions/restoring.h"

namespace sw {

QString TimelineEntry::title() const
{
    return revision.id == 0 ? releases.value(0).version
                            : Tr::tr("Revision %1").arg(revision.number);
}

QString TimelineEntry::summary() const
{
    return revision.changes.isEmpty() ? revision.causeText()
                                      : revision.causeText() + ": " + revision.changes;
}

QStringList TimelineEntry::remarks() const
{
    QStringList lines;
    for (const Release &release : releases) {
        const QString version = release.deprecated.isEmpty()
                                    ? release.version
                                    : Tr::tr("%1, deprecated").arg(release.version);
        lines.append(release.note.isEmpty()
                         ? Tr::tr("Release %1").arg(version)
                         : Tr::tr("Release %1: %2").arg(version, release.note.simplified()));
    }
    if (const std::optional<double> rate = tests.rate())
        lines.append(
            Tr::tr("Its instructions passed %1 · %2").arg(percentText(*rate), tests.text()));
    return lines;
}

Result<QList<TimelineEntry>> timelineOf(const QString &skillPath, const QList<Release> &releases,
                                        const RevisionStore &revisions,
                                        const EvalStore &evaluations)
{
    QHash<QString, Tally> results;
    for (const EvalEntry &entry : evaluations.history(skillPath).value_or(QList<EvalEntry>())) {
        if (entry.candidate.rate())
            results.insert(entry.textHash, entry.candidate);
    }
    return revisions.list(skillPath).map([&](const QList<Revision> &all) {
        QList<TimelineEntry> timeline;
        Tally earlier;
        for (auto revision = all.crbegin(); revision != all.crend(); ++revision) {
            // Releasing changes only the version, so the result of just before still holds.
            earlier =
                results.value(revision->textHash,
                              revision->cause == Revision::Cause::Released ? earlier : Tally());
            TimelineEntry &moment =
                timeline.emplaceFront(TimelineEntry{*revision, releases, earlier});
            moment.releases.removeIf(
                [&](const Release &release) { return !isReleasedAs(*revision, release); });
        }
        // A release outlives the database that had its revision.
        for (auto release = releases.crbegin(); release != releases.crend(); ++release) {
            if (std::ranges::none_of(
                    all, [&](const Revision &each) { return isReleasedAs(each, *release); }))
                timeline.append({{.created = release->created, .cause = Revision::Cause::Released},
                                 {*release}});
        }
        return timeline;
    });
}

} // namespace sw
