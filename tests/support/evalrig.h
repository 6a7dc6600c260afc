#pragma once

#include "core/eval/evaluation.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/workrig.h"

namespace sw::test {

/// Evaluates the skill "s" without a window. The scripted server plays the model and the judge.
struct EvalRig : ChatRig
{
    Script model = answering("Done");
    Script judge = answerOrJudge;
    bool usesWorkFolder = true;
    std::optional<Setup> baseline;
    EvalOptions options;
    EvalReport report;
    QStringList remarks;

    EvalRig()
    {
        scratch.writeSkill("s", "Be good");
        server.onPost = [this](const Exchange &e) { (materialOf(e).isNull() ? model : judge)(e); };
    }

    /// With ' for ", and ` for '.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"').replace('`', '\''); }

    Result<EvalPlan> plan()
    {
        EvalPlan::Request request{
            {{.skills = {{"s"}}, .usesWorkFolder = usesWorkFolder}, provider}};
        if (baseline)
            request.baseline = {*baseline, provider};
        request.options = options;
        SkillSet set = skills();
        set.offersScripts = usesWorkFolder;
        return EvalPlan::create(request, set, services->runner());
    }

    /// Runs the cases that are there, to the end.
    void run(qint64 resumedId = 0)
    {
        const Result<EvalPlan> planned = plan();
        VERIFY_OK(planned);
        remarks = planned->remarks();
        const auto evaluation =
            Evaluation::start(*planned, services->runner(), services->evaluations(), resumedId)
                .value();
        QTRY_VERIFY_WITH_TIMEOUT(evaluation->isFinished(), 60'000);
        report = services->evaluations().load(evaluation->id()).value();
        if (evaluation->error().isEmpty())
            QCOMPARE(evaluation->requestsDone(), evaluation->requestCount());
    }

    /// Runs one case with these members, and returns the outcomes of the candidate's grades.
    QString outcomes(const QByteArray &members)
    {
        scratch.write("home/skills/s/evals/evals.json",
                      json("[{'prompt': 'Go', " + members + "}]"));
        run();
        return outcomesOf(Side::Candidate);
    }

    const Trial &trial(Side side = Side::Candidate) const { return report.trial({0, side}); }

    QString outcomesOf(Side side) const
    {
        QStringList names;
        for (const Grade &grade : trial(side).grades)
            names.append(outcomeNames().at(int(grade.outcome())));
        return names.isEmpty() ? trial(side).error : names.join(u' ');
    }

    /// What the judge was last given.
    QJsonValue material() const { return materialOf(server.posts.back()); }
};

} // namespace sw::test
