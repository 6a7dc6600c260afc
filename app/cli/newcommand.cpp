#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "core/assist/assistant.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/library/skillfiles.h"
#include "core/services/services.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"

#include <QCommandLineParser>
#include <QDir>

namespace sw::cli {

namespace {

void declareNewCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("NAME", Tr::tr("The new skill's name."));
    parser.addOptions({
        {"into", Tr::tr("The folder that gets the skill's folder. Default: My skills."), "DIR"},
        {"idea", Tr::tr("Have a model write it from this, or with - from standard input."), "TEXT"},
    });
    declareLibraryOption(parser);
    declareModelOptions(parser);
}

/// The outer error is a wrong call, and the inner one a model that did not manage.
Result<Result<SkillTexts>> textsFromIdea(const QCommandLineParser &parser, const Console &console,
                                         const Skill &empty)
{
    const Result<QString> idea = readMessage({parser.value("idea")});
    if (idea && idea->trimmed().isEmpty())
        return fail(Tr::tr("--idea is empty."));
    const Result<Catalog> catalog =
        idea.and_then([&](const QString &) { return readCatalog(parser, console); });
    const auto services = catalog.and_then([&](const Catalog &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    const QString message =
        "Write this skill, with its cases. I cannot answer questions.\n\n" + *idea;
    const auto run = armFromOptions(parser, **services, {}).and_then([&](const Arm &model) {
        return AssistantRun::start({model, {*catalog}, empty, message}, (*services)->runner());
    });
    if (!run)
        return fail(withCliRemedy(run.error()));
    waitForAll({run->get()});
    for (const QString &line : QStringList((*run)->reply()) + (*run)->warnings()) {
        if (!line.isEmpty())
            console.note(line);
    }
    const Result<SkillTexts> &texts = (*run)->after();
    const Skill written = parseSkill(texts.value_or(SkillTexts()).value(mainFileName), empty.path);
    const bool isWritten =
        written.instructions != empty.instructions && written.description != empty.description;
    return Result<Result<SkillTexts>>(
        tl::in_place, isWritten || !texts
                          ? texts
                          : fail(Tr::tr("The model wrote no SKILL.md, or only part of one.")));
}

Result<ExitStatus> makeNewSkill(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one name."));
    const QString name = parser.positionalArguments().first();
    const QString parent = parser.isSet("into")
                               ? QDir::cleanPath(QDir(parser.value("into")).absolutePath())
                               : Home::standard().skillsFolder();
    const QString folder = parent + u'/' + name;
    if (const Result<> free = checkSkillName(name).and_then([&] { return checkFree(folder); });
        !free)
        return fail(free.error());
    Result<QString> path;
    if (parser.isSet("idea")) {
        const auto written = textsFromIdea(
            parser, console,
            parseSkill(emptySkillTemplate().textFor(name), folder + u'/' + mainFileName));
        if (!written)
            return fail(written.error());
        path = written->and_then([&](SkillTexts texts) {
            const QString text = texts.take(mainFileName);
            return createSkillOf(parent, name, text, texts);
        });
    } else {
        path = createSkill(parent, name, skillTemplates().first());
    }
    if (!path)
        return console.giveUp({Tr::tr("No skill was made. %1").arg(path.error().message)},
                              newCommand().refusalShape);
    if (console.wantsJson())
        console.printJson(QJsonObject{{"path", *path}});
    else
        console.print(*path + u'\n');
    return ExitStatus::Success;
}

} // namespace

Command newCommand()
{
    return {"new",
            Tr::tr("Make a skill, from a template or from an idea."),
            declareNewCall,
            makeNewSkill,
            {{"path", QJsonValue()}}};
}

} // namespace sw::cli
