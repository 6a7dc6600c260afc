#include "ui/form/formsections.h"

#include "core/base/tr.h"

namespace sw::ui {
namespace {

using enum FormField::Editor;

FormSection basics()
{
    return {.fields = {
                {"name", Tr::tr("Name"), Tr::tr("To rename its folder too, use Skill › Rename.")},
                {"description", Tr::tr("Description"),
                 Tr::tr("What it does, and when to use it. A model chooses a skill by this alone."),
                 Sentences},
                {"instructions", Tr::tr("Instructions"),
                 Tr::tr("In Markdown. Write {name} where a parameter's value goes."), Document},
                {"tags", Tr::tr("Tags")},
            }};
}

FormSection parameters()
{
    const QStringList numbers = {"number", "integer"};
    return {
        Tr::tr("Parameters"), Tr::tr("Values that are filled into the instructions for each run."),
        FormCollection{
            "parameters",
            Tr::tr("Add a parameter…"),
            Tr::tr("In the instructions it is written in braces: {tone}."),
            {
                {"type", Tr::tr("Type"), {}, Type},
                {"items", Tr::tr("Type of its items"), {}, ItemType, {"array"}},
                {"description", Tr::tr("Description"), {}, Sentences},
                {"enum", Tr::tr("Choices"), {}, ByType, numbers + QStringList{"string", "array"}},
                {"default", Tr::tr("Default"), {}, Sentences},
                {"minimum", Tr::tr("Minimum"), {}, ByType, numbers},
                {"maximum", Tr::tr("Maximum"), {}, ByType, numbers},
                {"pattern", Tr::tr("Must match this regular expression"), {}, ByType, {"string"}},
                {"required", Tr::tr("Required")},
                {"source", Tr::tr("Takes the user's message"), {}, MessageSource, {"string"}},
            }}};
}

FormSection examples()
{
    return {Tr::tr("Examples"), Tr::tr("They are sent after the instructions."),
            FormCollection{"examples",
                           Tr::tr("Add an example"),
                           {},
                           {
                               {"title", Tr::tr("Title")},
                               {"input", Tr::tr("Input"), {}, Sentences},
                               {"output", Tr::tr("Output"), {}, Sentences},
                           }}};
}

FormSection output()
{
    return {
        Tr::tr("Output"),
        Tr::tr("The fields of an answer in JSON."),
        FormCollection{
            "output",
            Tr::tr("Add a field…"),
            Tr::tr("Its key in the answer."),
            {
                {"type", Tr::tr("Type"), {}, Type},
                {"items", Tr::tr("Type of its items"), {}, ItemType, {"array"}},
                {"description", Tr::tr("Description"), {}, Sentences},
                {"enum", Tr::tr("Choices"), {}, ByType, {"string", "number", "integer", "array"}},
                {"required", Tr::tr("Required")},
            }},
        {{"output", Tr::tr("The whole schema"),
          Tr::tr("For nested fields, paste a JSON Schema here."), Code}}};
}

FormSection requirements()
{
    return {Tr::tr("Requirements"),
            Tr::tr("They are checked when you save. Nothing is installed."),
            {},
            {
                {"requires.python", Tr::tr("Python packages"),
                 Tr::tr("One on each line: requests>=2.31, or python>=3.10."), Lines},
                {"requires.bins", Tr::tr("Programs")},
                {"requires.env", Tr::tr("Environment variables"),
                 Tr::tr("Their names, never their values.")},
                {"requires.mcp", Tr::tr("MCP servers"),
                 Tr::tr("By the names under which the user has added them.")},
            }};
}

FormSection uses()
{
    return {
        Tr::tr("Other skills"), Tr::tr("Their instructions are sent before these."),
        FormCollection{"uses",
                       Tr::tr("Use a skill…"),
                       Tr::tr("The name of a skill in the library."),
                       {
                           {"version", Tr::tr("Version"), Tr::tr("Such as ^1.2. Empty takes any.")},
                           {"optional", Tr::tr("Run without it if it is missing")},
                       }}};
}

} // namespace

QList<FormSection> formSections()
{
    return {
        basics(),
        parameters(),
        examples(),
        output(),
        requirements(),
        uses(),
        {Tr::tr("About"),
         {},
         {},
         {
             {"title", Tr::tr("Title"), Tr::tr("Shown in the library in place of the name.")},
             {"version", Tr::tr("Version")},
             {"author", Tr::tr("Author")},
             {"updated", Tr::tr("Last updated")},
             {"license", Tr::tr("Licence")},
             {"deprecated", Tr::tr("Deprecation note"),
              Tr::tr("If it is deprecated, say what to use instead."), Sentences},
         }},
        {Tr::tr("Model"),
         Tr::tr("Hints, for a Setup that leaves these open."),
         {},
         {
             {"model.name", Tr::tr("Model")},
             {"model.temperature", Tr::tr("Temperature")},
             {"model.max_tokens", Tr::tr("Most tokens in an answer")},
             {"model.compatible", Tr::tr("Models that can use its tools")},
         }},
        {Tr::tr("Routing"),
         Tr::tr("Requests that this skill is for."),
         {},
         {
             {"route.keywords", Tr::tr("Keywords")},
             {"route.patterns", Tr::tr("Regular expressions"), Tr::tr("One on each line."), Lines},
         }},
        {Tr::tr("Scripts"),
         Tr::tr("What the skill's scripts ask for."),
         {},
         {
             {"permissions.network", Tr::tr("The network")},
             {"permissions.folder", Tr::tr("A folder that the user chooses")},
             {"permissions.env", Tr::tr("Environment variables")},
             {"timeout", Tr::tr("Time limit, in seconds")},
             {"idempotent", Tr::tr("Safe to run twice")},
         }},
        {Tr::tr("Clients"),
         Tr::tr("For the programs that load the skill."),
         {},
         {
             {"compatibility", Tr::tr("Where it works"), {}, Sentences},
             {"allowed-tools", Tr::tr("Allowed tools"), Tr::tr("With spaces between them.")},
             {"argument-hint", Tr::tr("Hint for its arguments")},
             {"disable-model-invocation", Tr::tr("Only the user may call it")},
         }},
    };
}

} // namespace sw::ui
