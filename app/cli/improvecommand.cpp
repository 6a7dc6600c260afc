#include "app/cli/commands.h"
#include "app/cli/experimentcall.h"
#include "app/cli/namedskills.h"
#include "app/cli/options.h"
#include "app/cli/recording.h"
#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "core/improve/improvement.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/skill/fieldedits.h"
#include "core/skill/skillreader.h"
#include "core/versions/fileset.h"

#include <QCommandLineParser>

namespace sw::cli {

namespace {

void declareImproveCall(QCommandLineParser &parser)
{
    declareExperimentCall(parser);
    parser.addOptions({
        {"description",
         Tr::tr("Improve the description by the trigger cases, in place of the instructions.")},
        {"rounds", Tr::tr("How often the model proposes edits. Default: 4."), "N", "4"},
        {"shorter", Tr::tr("Aim at fewer tokens for the same score.")},
        {"apply", Tr::tr("Write the new text, if the held-out cases support it.")},
    });
}

Result<ImprovementTask> improvementTaskOf(const EvalCall &call)
{
    const Result<Arm> arm = candidateOf(call);
    if (!arm)
        return fail(arm.error());
    const bool isDescription = call.parser.isSet("description");
    const auto byTriggers = [&](const ResolvedSkill &tested) {
        const QString &path = tested.skill.path;
        return TriggerPlan{.skills = {including(path, call.skills.catalog)},
                           .chooser = *arm,
                           .jobs = call.options.jobs}
            .forSkill(path)
            .map([&](const TriggerPlan &plan) {
                return Scorer::byTriggerCases(plan, call.services.runner());
            });
    };
    return (isDescription ? call.skills.load(arm->setup.skills.first()).and_then(byTriggers)
                          : testCaseScorer(call, *arm))
        .and_then([&](const Scorer &scorer) {
            return ImprovementTask::create(
                scorer, isDescription ? ImprovedField::Description : ImprovedField::Instructions,
                *arm, ExperimentStore(call.services.database()));
        });
}

Result<> writeImproved(const Skill &original, const QString &text)
{
    const SkillEditing editing;
    return readSkillFile(original.path).and_then([&](const TextFile &file) -> Result<> {
        if (file.text() != original.text)
            return fail(Tr::tr("The skill has changed meanwhile, so this would undo that change."));
        return editing.withRevisions(original.path, [&] {
            return file.write(original.path, text).map([](const TextFile &) {});
        });
    });
}

QJsonArray reportRounds(const Improvement &improvement, const Console &console)
{
    QJsonArray rounds;
    for (const Improvement::Round &round : improvement.rounds()) {
        const QString outcome = rounds.isEmpty()            ? Tr::tr("The present text.")
                                : round.rejection.isEmpty() ? Tr::tr("Kept.")
                                                            : round.rejection;
        console.note(u"%1: %2 %3 %4"_s
                         .arg(QString::number(rounds.size()),
                              round.rate ? percentText(*round.rate) : u"–"_s, outcome, round.edits)
                         .trimmed());
        rounds.append(QJsonObject{{"edits", round.edits},
                                  {"rate", toJson(round.rate)},
                                  {"tokens", round.tokens},
                                  {"kept", round.rejection.isEmpty()},
                                  {"reason", round.rejection}});
    }
    return rounds;
}

Result<ExitStatus> concludeImprovement(const EvalCall &call, const Skill &skill,
                                       const Improvement &improvement)
{
    const Console &console = call.console;
    QJsonObject json = improveCommand().refusalShape;
    json.insert("rounds", reportRounds(improvement, console));
    if (const std::optional<Proposal> &proposal = improvement.proposal()) {
        const Result<QString> text =
            withField(skill, {fieldNameOf(proposal->field)}, proposal->after);
        const QString diff = diffText({{"SKILL.md", FileData(skill.text.toUtf8())}},
                                      {{"SKILL.md", FileData(text.value_or(skill.text).toUtf8())}});
        const bool applies = call.parser.isSet("apply") && proposal->isSupported();
        json.insert("diff", diff);
        json.insert("improved", proposal->isBetter());
        json.insert("supported", proposal->isSupported());
        json.insert("held_out",
                    QJsonObject{{"cases", proposal->heldOut.size()},
                                {"before", proposal->rate(Side::Baseline)},
                                {"after", proposal->rate(Side::Candidate)},
                                {"verdict", proposal->isBetter() ? "better" : "unclear"}});
        if (!console.wantsJson())
            console.print(diff + u'\n' + proposal->headline() + ". " + proposal->detail() + u'\n');
        if (const Result<> written =
                applies ? text.and_then(std::bind_front(writeImproved, skill)) : Result<>();
            !written)
            return console.giveUp(written.error(), json);
        json.insert("applied", applies);
        if (call.parser.isSet("apply"))
            console.note(applies ? Tr::tr("Written to %1.").arg(skill.path)
                                 : Tr::tr("The skill stays as it was."));
    } else {
        console.note(improvement.whyNothing());
    }
    if (console.wantsJson())
        console.printJson(json);
    return ExitStatus::Success;
}

Result<ExitStatus> improveSkill(const EvalCall &call)
{
    const Result<double> rounds =
        readNumber(call.parser, "rounds",
                   {.type = ValueType::Integer, .minimum = 1, .maximum = Improvement::maxRounds});
    const Result<ImprovementTask> task =
        rounds.and_then([&](double) { return improvementTaskOf(call); });
    if (!task && task.error().code == "few-cases")
        return fail(
            Tr::tr("%1 The assistant in the window can draft more.").arg(task.error().message),
            "few-cases");
    if (!task)
        return fail(task.error());
    if (call.parser.isSet("apply") && liesWithin(task->scorer.skill.path, bundledSkillsFolder()))
        return fail(Tr::tr("An example cannot be changed. Copy it to a folder of yours first."));
    const QJsonObject resumed = resumedOptions(call, task->scorer, task->kind());
    const Improvement::Options options{resumed["rounds"].toInt(int(*rounds)),
                                       resumed["repeat"].toInt(call.options.repeats),
                                       resumed["shorter"].toBool(call.parser.isSet("shorter")),
                                       call.options.budget, call.parser.isSet("resume")};
    const qsizetype requests = Improvement::mostRequests(*task, options);
    call.console.note(Tr::tr("Practice cases: %L1. Held out: %L2. At most about %L3 requests.")
                          .arg(task->split.practice.size())
                          .arg(task->split.heldOut.size())
                          .arg(requests));
    if (call.parser.isSet("dry-run")) {
        if (call.console.wantsJson())
            call.console.printJson(QJsonObject{{"requests", requests}});
        return ExitStatus::Success;
    }
    Improvement improvement(*task, options, call.services.runner(),
                            ExperimentStore(call.services.database()));
    if (const Result<> ended = runExperiment(improvement, call.console); !ended)
        return call.console.giveUp(ended.error(), improveCommand().refusalShape);
    return concludeImprovement(call, task->scorer.skill, improvement);
}

} // namespace

Command improveCommand()
{
    return {"improve",
            Tr::tr("Have a model edit a skill, and test the result on cases that it never saw."),
            declareImproveCall,
            [](const QCommandLineParser &parser, const Console &console) {
                return withExperimentCall(parser, console, improveSkill);
            },
            {{"diff", ""},
             {"held_out", QJsonValue()},
             {"improved", false},
             {"supported", false},
             {"applied", false},
             {"rounds", QJsonArray()}}};
}

} // namespace sw::cli
