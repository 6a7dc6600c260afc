#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/skilljson.h"
#include "core/base/tr.h"

namespace sw::cli {
namespace {

QList<Diagnostic> diagnosticsOf(const CatalogEntry &entry)
{
    return entry.libraryDiagnostics() + entry.skill.diagnostics;
}

QString entryText(const CatalogEntry &entry)
{
    const SkillInfo &skill = entry.skill;
    QStringList lines = {(skill.name + u' ' + skill.version).simplified()};
    if (!skill.description.isEmpty())
        lines.append(skill.description.simplified());
    lines.append(skill.path);
    for (const Diagnostic &diagnostic : diagnosticsOf(entry)) {
        lines.append(Tr::tr("line %1: %2: %3 [%4]")
                         .arg(QString::number(diagnostic.line), severityName(diagnostic.severity),
                              diagnostic.message, diagnostic.code));
    }
    return lines.join("\n    ") + u'\n';
}

void declareListCall(QCommandLineParser &parser)
{
    declareLibraryOption(parser);
    parser.addOption({"tag", Tr::tr("List only the skills with this tag."), "TAG"});
}

Result<ExitStatus> list(const QCommandLineParser &parser, const Console &console)
{
    if (!parser.positionalArguments().isEmpty())
        return fail(Tr::tr("list takes no argument. Name a folder with --library."));
    const Result<Catalog> catalog = readCatalog(parser, console);
    if (!catalog)
        return fail(catalog.error());

    QList<const CatalogEntry *> entries;
    if (parser.isSet("tag")) {
        entries = catalog->withTag(parser.value("tag"));
    } else {
        for (const CatalogEntry &entry : catalog->entries())
            entries.append(&entry);
    }
    if (console.wantsJson()) {
        console.printJsonArray(entries.size(), [&](qsizetype i) {
            return skillJson(*entries.at(i), diagnosticsOf(*entries.at(i)));
        });
        return ExitStatus::Success;
    }
    for (const CatalogEntry *entry : std::as_const(entries))
        console.print(entryText(*entry));
    if (entries.isEmpty())
        console.note(Tr::tr("No skills were found."));
    return ExitStatus::Success;
}

} // namespace

Command listCommand()
{
    return {"list", Tr::tr("List every skill, broken and shadowed ones too."), declareListCall,
            list};
}

} // namespace sw::cli
