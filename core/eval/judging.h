#pragma once

#include "core/eval/grade.h"
#include "core/eval/judgematerial.h"

/// What a judge model is asked, and how its reply is read.
namespace sw {

/// What a model did for a case.
struct Attempt
{
    TrialRecord record;
    JudgedFiles files;
};

/// A message to a judge. It has the request and the work, and nothing of the Setups behind them.
struct JudgeQuestion
{
    Question question;
    JudgeMaterial material;
};

/// `grades` are those to be given, for their texts.
JudgeQuestion gradingQuestion(const TestCase &test, const Attempt &attempt,
                              const QList<Grade> &grades, const JudgeLimits &limits);

/// `grades` with the judge's outcomes and evidence. If the reply cannot be read, all are errors.
QList<Grade> readGrades(QList<Grade> grades, const JudgeMaterial &material, const Run &judgement);

JudgeQuestion preferenceQuestion(const TestCase &test, const Attempt &first, const Attempt &second,
                                 const JudgeLimits &limits);

/// Which of two answers the judge preferred, in one order.
struct PairVerdict
{
    enum class Winner { First, Second, Neither };

    Winner winner = Winner::Neither;
    QString evidence;
};

Result<PairVerdict> readPairVerdict(const JudgeMaterial &material, const Run &judgement);

} // namespace sw
