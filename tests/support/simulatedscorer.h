#pragma once

#include "core/base/tr.h"
#include "core/improve/experiment.h"
#include "core/skill/skillreader.h"
#include "tests/support/scratch.h"

#include <QEventLoop>
#include <QTimer>

namespace sw::test {

/// A scorer without a model. `passes` gets the skill's text and a case's index, for each answer.
inline Scorer simulatedScorer(const QString &body, int cases,
                              const std::function<bool(const QString &, qsizetype)> &passes)
{
    Scorer scorer{parseSkill(skillText("s", body), "/s/SKILL.md"), {}, "simulated"};
    for (int i = 0; i < cases; ++i)
        scorer.cases.append({u"Case %1"_s.arg(i), u"Case %1"_s.arg(i)});
    scorer.score = [passes](const Skill &skill, const QList<qsizetype> &indexes, int repeats,
                            QObject *owner, const Scorer::Done &done) {
        Scoring scoring{.usage = Usage{.inputTokens = indexes.size() * repeats}};
        for (const qsizetype index : indexes) {
            Tally &tally = scoring.tallies.emplace_back();
            for (int i = 0; i < repeats; ++i)
                tally.add(passes(skill.text, index) ? Outcome::Passed : Outcome::Failed);
            if (tally.failed > 0)
                scoring.failures.append(u"Case %1 failed."_s.arg(index));
        }
        QTimer::singleShot(0, owner, [done, scoring] { done(scoring); });
        return Result<>();
    };
    return scorer;
}

inline void runToEnd(Job &job)
{
    QEventLoop loop;
    QObject::connect(&job, &Job::finished, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace sw::test
