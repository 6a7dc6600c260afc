#include "app/cli/commands.h"
#include "app/cli/experimentcall.h"
#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "core/improve/coverage.h"
#include "core/services/services.h"

#include <QCommandLineParser>

namespace sw::cli {

namespace {

Result<ExitStatus> measureCoverage(const EvalCall &call)
{
    const Console &console = call.console;
    const Result<Scorer> scorer =
        candidateOf(call).and_then(std::bind_front(testCaseScorer, std::cref(call)));
    if (!scorer)
        return fail(scorer.error());
    const int repeats =
        resumedOptions(call, *scorer, Coverage::kind).value("repeat").toInt(call.options.repeats);
    const Result<qsizetype> requests = Coverage::requestCount(*scorer, repeats);
    if (!requests)
        return fail(requests.error());
    console.note(Tr::tr("About %L1 requests, and more for the sections whose effect is unclear.")
                     .arg(*requests));
    if (call.parser.isSet("dry-run")) {
        if (console.wantsJson())
            console.printJson(QJsonObject{{"requests", *requests}});
        return ExitStatus::Success;
    }
    Coverage coverage(*scorer, {repeats, call.options.budget, call.parser.isSet("resume")},
                      ExperimentStore(call.services.database()));
    const Result<> ended = runExperiment(coverage, console);
    CoverageReport report = coverage.report();
    for (SectionEffect &each : report.sections) {
        if (!ended)
            each = {each.section};
    }
    if (!ended)
        return console.giveUp(ended.error(), report.toJson());
    if (console.wantsJson())
        console.printJson(report.toJson());
    for (const SectionEffect &each :
         console.wantsJson() ? QList<SectionEffect>() : report.sections) {
        console.print(Tr::tr("%1: %2, about %3 tokens: %4")
                          .arg(QString::number(each.section.line), each.section.heading,
                               QLocale().toString(each.section.tokens), each.text())
                      + u'\n');
        for (const QString &title : each.cases)
            console.print("    " + title.simplified() + u'\n');
    }
    console.note(Tr::tr("The whole skill passed %1.").arg(percentText(report.rate)));
    if (std::ranges::count(report.sections, SectionEffect::Kind::None, &SectionEffect::kind) > 0)
        console.note(Tr::tr("A section that no case depends on may only lack a case. Test the "
                            "skill as a whole after you shorten it."));
    return std::ranges::count(report.sections, SectionEffect::Kind::Unknown, &SectionEffect::kind)
                   > 0
               ? call.statusFor({Tr::tr("There were errors.") + u' ' + report.error})
               : ExitStatus::Success;
}

} // namespace

Command coverageCommand()
{
    return {"coverage",
            Tr::tr("Find which sections of a skill its test cases depend on."),
            declareExperimentCall,
            [](const QCommandLineParser &parser, const Console &console) {
                return withExperimentCall(parser, console, measureCoverage);
            },
            {{"sections", QJsonArray()}}};
}

} // namespace sw::cli
