#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/setupoptions.h"
#include "core/base/tr.h"
#include "core/store/home.h"
#include "core/tools/skillloader.h"

#include <QSettings>

namespace sw::cli {
namespace {

void declarePromptCall(QCommandLineParser &parser)
{
    declareLibraryOption(parser);
    declareSkillOption(parser);
    declareSetOption(parser);
    parser.addPositionalArgument("MESSAGE", Tr::tr("For parameters that take the user's message."),
                                 "[MESSAGE]");
}

WordRanker rankerFor(const Catalog &catalog)
{
    const auto settings = Home::standard().openSettings();
    return {RouteIndex().updatedTo(catalog),
            settings ? parseSynonyms(RouteSettings::read(**settings).synonyms) : Synonyms()};
}

Result<ExitStatus> printPrompt(const QCommandLineParser &parser, const Console &console)
{
    QList<Setup> setups = {setupOfSkills(parser)};
    if (setups.first().skills.isEmpty() && !setups.first().loadsOnDemand)
        return fail(Tr::tr("Name at least one skill with --skill."));
    UserMessage message;
    if (!parser.positionalArguments().isEmpty()) {
        const Result<QString> given = readMessage(parser.positionalArguments());
        if (!given)
            return fail(given.error());
        message = *given;
    }
    const Result<Catalog> catalog = readCatalog(parser, console);
    if (!catalog)
        return fail(catalog.error());

    const SkillSet skills{*catalog};
    const Result<QString> prompt = applyValues(parser, skills, setups).and_then([&] {
        return systemPromptFor(setups.first(), skills, message,
                               setups.first().loadsOnDemand && message ? rankerFor(*catalog)
                                                                       : WordRanker());
    });
    if (!prompt)
        return fail(prompt.error());

    warnOfDeprecations(setups.first(), skills, console);
    if (console.wantsJson())
        console.printJson(QJsonObject{{"prompt", *prompt}});
    else
        console.print(*prompt + u'\n');
    return ExitStatus::Success;
}

} // namespace

Command promptCommand()
{
    return {"prompt",
            Tr::tr("Print the system prompt that some skills make."),
            declarePromptCall,
            printPrompt,
            {{"prompt", QJsonValue()}}};
}

} // namespace sw::cli
