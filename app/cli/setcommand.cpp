#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/recording.h"
#include "core/base/tr.h"
#include "core/skill/fieldedits.h"
#include "core/skill/skillreader.h"

namespace sw::cli {
namespace {

void declareSetCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("PATH", Tr::tr("A skill's file or folder."));
    parser.addPositionalArgument("FIELD",
                                 Tr::tr("Such as description, tags or parameters.tone.default."));
    parser.addPositionalArgument("VALUE",
                                 Tr::tr("Empty removes the field, and - is standard input."));
}

Result<ExitStatus> set(const QCommandLineParser &parser, const Console &console)
{
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 3)
        return fail(Tr::tr("Give a PATH, a FIELD and a VALUE. Put a value with spaces in quotes."));
    const Result<QString> value = arguments[2] == "-" ? Console::readInput() : arguments[2];
    const SkillEditing editing;
    const Result<QString> path = locateSkillFile(arguments[0]);
    const Result<TextFile> file = path.and_then(readSkillFile);
    if (!file)
        return fail(file.error());

    const Skill skill = parseSkill(file->text(), *path);
    const FieldPath field = parseFieldPath(skill, arguments[1]);
    const Result<QString> text =
        value.and_then([&](const QString &typed) { return withField(skill, field, typed); });
    if (!text)
        return fail(text.error());
    const bool isChanged = *text != skill.text;
    const auto write = [&] { return file->write(*path, *text).map([](const TextFile &) {}); };
    if (isChanged) {
        if (const Result<> written = editing.withRevisions(*path, write); !written)
            return console.giveUp(written.error());
    }

    const Skill edited = parseSkill(*text, *path);
    for (const Diagnostic &diagnostic : edited.diagnostics) {
        if (std::ranges::count(skill.diagnostics, diagnostic.message, &Diagnostic::message) == 0)
            console.note(u"%1: %2 [%3]"_s.arg(severityName(diagnostic.severity), diagnostic.message,
                                              diagnostic.code));
    }
    if (console.wantsJson())
        console.printJson(QJsonObject{{"path", *path}, {"changed", isChanged}});
    return ExitStatus::Success;
}

} // namespace

Command setCommand()
{
    return {"set", Tr::tr("Change one field of a skill, and leave the rest of its file as it is."),
            declareSetCall, set};
}

} // namespace sw::cli
