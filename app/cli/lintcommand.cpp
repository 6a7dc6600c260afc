#include "app/cli/commands.h"
#include "app/cli/namedskills.h"
#include "app/cli/options.h"
#include "app/cli/recording.h"
#include "app/cli/skilljson.h"
#include "core/base/tr.h"
#include "core/lint/review.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QtConcurrentMap>

namespace sw::cli {
namespace {

QStringList clientIds()
{
    QStringList ids;
    for (const Client &client : knownClients())
        ids.append(client.id);
    return ids;
}

void declareLintCall(QCommandLineParser &parser)
{
    declareLibraryOption(parser);
    parser.addOption({"client",
                      Tr::tr("Errors are what keeps this client from loading a skill: %1.")
                          .arg(clientIds().join(", ")),
                      "NAME"});
    parser.addOption(
        {"fix", Tr::tr("Apply the fixes that need no choice, then report what is left.")});
    parser.addPositionalArgument(
        "PATH", Tr::tr("Skill files, or folders of skills. By default the library."), "[PATH...]");
}

/// Returns the files that could not be written, with the cause.
QHash<QString, QString> fixAll(const Catalog &catalog, const QString &client,
                               const Console &console)
{
    const SkillEditing editing;
    QHash<QString, QString> failures;
    for (const CatalogEntry &entry : catalog.entries()) {
        const QString &path = entry.skill.path;
        const Result<TextFile> file = readSkillFile(path);
        const FixResult fixed =
            file && !entry.isBundled() ? withSafeFixes(*file, path, client) : FixResult();
        if (fixed.codes.isEmpty())
            continue;
        const auto write = [&] {
            return fixed.format.write(path, fixed.text).map([](const TextFile &) {});
        };
        if (const Result<> written = editing.withRevisions(path, write); written)
            console.note(Tr::tr("%1: fixed %2").arg(path, fixed.codes.join(", ")));
        else
            failures.insert(path, written.error().message);
    }
    return failures;
}

QList<Diagnostic> diagnosticsOf(const CatalogEntry &entry, const QString &client)
{
    const Result<TextFile> file = readSkillFile(entry.skill.path);
    const Skill skill =
        file ? parseSkill(file->text(), entry.skill.path) : loadSkill(entry.skill.path);
    // Missing requirements and clashes with other skills are not the file's fault, but a `uses`
    // cycle is.
    QList<Diagnostic> diagnostics = entry.libraryDiagnostics();
    diagnostics.removeIf(
        [&](const Diagnostic &each) { return each.code != "uses-cycle" || !client.isEmpty(); });
    for (const Finding &finding : reviewSkill(skill, file.value_or(TextFile())).findingsFor(client))
        diagnostics.append(finding);
    return diagnostics;
}

QString shownPath(const QString &path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.startsWith("../") ? path : relative;
}

Result<ExitStatus> lint(const QCommandLineParser &parser, const Console &console)
{
    const QString client = parser.value("client");
    if (parser.isSet("client") && !clientIds().contains(client))
        return fail(Tr::tr("There is no client “%1”. These are known: %2.")
                        .arg(client, clientIds().join(", ")));
    Result<Catalog> catalog = readNamedSkills(parser, console);
    QHash<QString, QString> unwritten;
    if (catalog && parser.isSet("fix")) {
        unwritten = fixAll(*catalog, client, console);
        catalog = readNamedSkills(parser, console);
    }
    if (!catalog)
        return fail(catalog.error());

    noteIfOnlyExamples(*catalog, console);
    const QList<CatalogEntry> &entries = catalog->entries();
    const auto reports = QtConcurrent::blockingMapped<QList<QList<Diagnostic>>>(
        entries, [&](const CatalogEntry &entry) {
            QList<Diagnostic> diagnostics = diagnosticsOf(entry, client);
            if (const QString cause = unwritten.value(entry.skill.path); !cause.isEmpty())
                diagnostics.prepend({Severity::Error, "not-fixed", 1, cause});
            return diagnostics;
        });
    QHash<Severity, qsizetype> counts;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        for (const Diagnostic &each : reports[i]) {
            ++counts[each.severity];
            // On one line, whatever a skill's own text in the message holds.
            if (!console.wantsJson()) {
                console.print(u"%1:%2: %3: %4 [%5]\n"_s.arg(
                    shownPath(entries[i].skill.path), QString::number(each.line),
                    severityName(each.severity), each.message.simplified(), each.code));
            }
        }
    }
    if (console.wantsJson())
        console.printJsonArray(entries.size(),
                               [&](qsizetype i) { return skillJson(entries[i], reports[i]); });
    if (!client.isEmpty())
        console.note(Tr::tr("Checked for %1.").arg(findClient(client)->titleWithVersion()));
    console.note(Tr::tr("Skills: %1. Errors: %2. Warnings: %3. Hints: %4.")
                     .arg(entries.size())
                     .arg(counts[Severity::Error])
                     .arg(counts[Severity::Warning])
                     .arg(counts[Severity::Hint]));
    return counts[Severity::Error] > 0 ? ExitStatus::WorkFailed : ExitStatus::Success;
}

} // namespace

Command lintCommand()
{
    return {"lint", Tr::tr("Report the problems of skills, and fix those that can be."),
            declareLintCall, lint};
}

} // namespace sw::cli
