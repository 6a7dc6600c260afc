#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/recording.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/eval/caseimport.h"
#include "core/eval/casesaving.h"
#include "core/skill/skillreader.h"

#include <QJsonArray>

namespace sw::cli {
namespace {

void declareImportCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name or path."));
    parser.addPositionalArgument("FILE", Tr::tr("waza's eval.yaml, or another file of cases."));
    declareLibraryOption(parser);
}

Result<ExitStatus> importIntoSkill(const QCommandLineParser &parser, const Console &console)
{
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 2)
        return fail(Tr::tr("Give a skill and a file."));
    const Result<QString> path = readCatalog(parser, console).and_then([&](const Catalog &catalog) {
        return catalog.locate(arguments.first())
            .and_then([&](const QString &found) -> Result<QString> {
                const CatalogEntry *entry = catalog.entryAt(found);
                if (catalog.releaseAt(found) || (entry && entry->isBundled()))
                    return fail(
                        Tr::tr("“%1” is bundled or released, so it cannot be changed. Name a copy.")
                            .arg(arguments.first()));
                return found;
            });
    });
    if (!path)
        return fail(path.error());
    const SkillEditing editing;
    const Skill skill = loadSkill(*path);
    const Result<NewCases> found = importCases(arguments.last(), skill);
    if (!found)
        return fail(found.error());
    if (const Result<> added =
            editing.withRevisions(*path, [&] { return addCases(skill, *found); });
        !added)
        return console.giveUp(added.error(), importCasesCommand().refusalShape);

    for (const QString &note : found->notes)
        console.note(Tr::tr("warning: %1").arg(note));
    if (console.wantsJson())
        console.printJson(QJsonObject{{"path", casesPathOf(skill)},
                                      {"added", found->cases.size()},
                                      {"warnings", QJsonArray::fromStringList(found->notes)}});
    else
        console.print(Tr::tr("Cases added to %1: %2\n")
                          .arg(casesPathOf(skill), QString::number(found->cases.size())));
    return ExitStatus::Success;
}

} // namespace

Command importCasesCommand()
{
    return {"import-cases",
            Tr::tr("Add the test cases of another tool's file to a skill."),
            declareImportCall,
            importIntoSkill,
            {{"added", 0}}};
}

} // namespace sw::cli
