#pragma once

#include "core/eval/grading.h"
#include "core/run/attachment.h"

/// What a judge model is asked, and how its reply is read. It gets the request and the answers, and
/// nothing of the Setups behind them.
namespace sw {

Question gradingQuestion(const TestCase &test, const Question &request, const QString &answer);

/// One grade for each of the case's expectations. If the reply cannot be read, all are errors.
QList<Grade> readGrades(const TestCase &test, const QString &answer, const Run &judgement);

Question preferenceQuestion(const TestCase &test, const Question &request, const QString &first,
                            const QString &second);

/// Which of two answers the judge preferred, in one order.
struct PairVerdict
{
    enum class Winner { First, Second, Neither };

    Winner winner = Winner::Neither;
    QString evidence;
};

Result<PairVerdict> readPairVerdict(const QStringList &answers, const Run &judgement);

} // namespace sw
