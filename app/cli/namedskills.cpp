#include "app/cli/namedskills.h"

#include "app/cli/options.h"
#include "core/base/tr.h"
#include "core/library/scan.h"
#include "core/skill/skillreader.h"

#include <QCommandLineParser>
#include <QDir>

namespace sw::cli {

Result<Catalog> readNamedSkills(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().isEmpty())
        return readCatalog(parser, console);
    QList<LibrarySource> sources;
    for (const QString &path : parser.positionalArguments()) {
        const QFileInfo target(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        if (path.isEmpty() || (!target.exists() && !target.isSymLink()))
            return fail(Tr::tr("%1 does not exist.").arg(path));
        // `--fix` must not rewrite a README as if it were a skill.
        if (const Result<QString> file = locateSkillFile(path); target.isFile() && !file)
            return fail(file.error());
        sources.append({target.filePath()});
    }
    Catalog catalog = scanSources(sources);
    for (const QString &problem : catalog.problems())
        console.note(problem);
    if (catalog.entries().isEmpty())
        return fail(
            Tr::tr("No skill was found in %1.").arg(parser.positionalArguments().join(", ")));
    return catalog;
}

Catalog including(const QString &path, const Catalog &catalog)
{
    const CatalogEntry *listed = catalog.entryAt(path);
    if (listed && listed->shadowedBy.isEmpty() && catalog.isInPlay(*listed))
        return catalog;
    QList<CatalogEntry> entries = catalog.entries();
    entries.removeIf([&](const CatalogEntry &entry) { return entry.skill.path == path; });
    entries.prepend({loadSkill(path)});
    return Catalog(entries);
}

} // namespace sw::cli
