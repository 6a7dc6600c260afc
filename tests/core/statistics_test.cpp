#include "core/eval/evalsummary.h"
#include "tests/support/check.h"

#include <QRandomGenerator>

using namespace sw;

namespace {

/// The pass rates of one case: the baseline's, and the candidate's.
using Difficulty = std::function<std::pair<double, double>(QRandomGenerator &)>;

Difficulty fixedRates(double baseline, double candidate)
{
    return [=](QRandomGenerator &) { return std::pair(baseline, candidate); };
}

struct Shares
{
    QMap<Verdict, double> onTheseCases;
    QMap<Verdict, double> onOtherRequests;
    double covering = 0;    ///< Of intervals that hold the true difference.
    int contradictions = 0; ///< Intervals without zero for an unclear verdict.
};

Shares simulate(int cases, int repeats, const Difficulty &difficulty, double trueDifference,
                int rounds = 1000)
{
    QRandomGenerator random(100 * cases + repeats);
    const auto tallyAt = [&](double chance) {
        Tally tally;
        for (int i = 0; i < repeats; ++i)
            tally.add(random.generateDouble() < chance ? Outcome::Passed : Outcome::Failed);
        return tally;
    };
    Shares shares;
    for (int round = 0; round < rounds; ++round) {
        QList<PairedTally> tallies;
        while (tallies.size() < cases) {
            const auto [baseline, candidate] = difficulty(random);
            tallies.append({tallyAt(candidate), tallyAt(baseline)});
        }
        const PairedDifference result = pairedDifference(tallies);
        shares.onTheseCases[result.onTheseCases] += 1.0 / rounds;
        shares.onOtherRequests[result.onOtherRequests] += 1.0 / rounds;
        shares.covering +=
            double(result.low <= trueDifference && trueDifference <= result.high) / rounds;
        shares.contradictions +=
            int(result.onOtherRequests == Verdict::Unclear && result.excludesZero());
    }
    return shares;
}

QList<PairedTally> copiesOf(int count, const PairedTally &tally)
{
    return QList<PairedTally>(count, tally);
}

const PairedTally won{{1, 0}, {0, 1}};
const PairedTally lost{{0, 1}, {1, 0}};
const PairedTally tied{{1, 0}, {1, 0}};

} // namespace

class StatisticsTest final : public QObject
{
    Q_OBJECT

private slots:
    void equalArmsRarelyGetEitherVerdict()
    {
        const Difficulty mixed = [](QRandomGenerator &random) {
            const double rate = random.generateDouble();
            return std::pair(rate, rate);
        };
        double worstOnCases = 0;
        double worstOnOthers = 0;
        for (const Difficulty &difficulty : {fixedRates(0.5, 0.5), fixedRates(0.9, 0.9), mixed}) {
            for (const int cases : {1, 2, 3, 4, 5, 6, 8, 12, 20, 35, 50}) {
                for (int repeats = 1; repeats <= 10; ++repeats) {
                    Shares shares = simulate(cases, repeats, difficulty, 0, 300);
                    // Near the limit, a few hundred rounds are too noisy to tell.
                    if (std::min(shares.onTheseCases[Verdict::Unclear],
                                 shares.onOtherRequests[Verdict::Unclear])
                        < 0.96)
                        shares = simulate(cases, repeats, difficulty, 0, 5000);
                    worstOnCases =
                        std::max(worstOnCases, 1 - shares.onTheseCases[Verdict::Unclear]);
                    worstOnOthers =
                        std::max(worstOnOthers, 1 - shares.onOtherRequests[Verdict::Unclear]);
                    QCOMPARE(shares.contradictions, 0);
                }
            }
        }
        qInfo() << "false verdicts, at most:" << worstOnCases << "and" << worstOnOthers;
        QVERIFY(worstOnCases <= 0.05 && worstOnOthers <= 0.05);
    }

    /// The arms do differ on the cases at hand, but are equal over all requests.
    void repeatsAreNoEvidenceOnOtherRequests()
    {
        const Difficulty ownWeaknesses = [](QRandomGenerator &random) {
            return std::pair<double, double>{random.bounded(2), random.bounded(2)};
        };
        for (const int cases : {3, 6, 12, 30, 50}) {
            for (const int repeats : {1, 4, 10}) {
                const Shares shares = simulate(cases, repeats, ownWeaknesses, 0);
                QVERIFY(shares.onOtherRequests[Verdict::Unclear] >= 0.95);
                QVERIFY(shares.covering >= 0.93);
            }
        }
    }

    void aFallOnFourCasesIsFoundWithTheDefaultRepeats()
    {
        const Shares shares =
            simulate(4, defaultRepeats(4, true), fixedRates(0.9, 0.4), -0.5, 5000);
        qInfo() << "found:" << shares.onTheseCases[Verdict::Worse];
        QVERIFY(shares.onTheseCases[Verdict::Worse] >= 0.7);
        QCOMPARE(shares.onTheseCases[Verdict::Better], 0.0);
    }

    void aGainOfThirtyPointsIsFound()
    {
        const Difficulty mixed = [](QRandomGenerator &random) {
            const double rate = 0.7 * random.generateDouble();
            return std::pair(rate, rate + 0.3);
        };
        for (const Difficulty &difficulty : {fixedRates(0.35, 0.65), mixed}) {
            const Shares shares = simulate(40, 3, difficulty, 0.3);
            qInfo() << "found:" << shares.onOtherRequests[Verdict::Better];
            QVERIFY(shares.onOtherRequests[Verdict::Better] >= 0.8 && shares.covering >= 0.93);
            QCOMPARE(shares.onOtherRequests[Verdict::Worse], 0.0);
        }
    }

    /// 4 of 4 against 0 of 4 comes by chance twice in 70, and 3 of 3 twice in 20.
    void theTestOnTheseCasesIsExact()
    {
        QCOMPARE(pairedDifference({{{4, 0}, {0, 4}}}).onTheseCases, Verdict::Better);
        QCOMPARE(pairedDifference({{{3, 0}, {0, 3}}}).onTheseCases, Verdict::Unclear);
        const PairedDifference broken = pairedDifference(copiesOf(5, {{0, 10}, {10, 0}}));
        QVERIFY(broken.isWorse());
        QCOMPARE(broken.onOtherRequests, Verdict::Unclear);
        QCOMPARE(verdictHeadline(broken), "Worse by 100 points");
        QCOMPARE(pairedDifference(copiesOf(20'000, {{10, 10}, {10, 10}})).onTheseCases,
                 Verdict::Unclear);
    }

    void sixCasesMustDifferToSpeakForOthers()
    {
        QCOMPARE(pairedDifference(copiesOf(5, won)).onOtherRequests, Verdict::Unclear);
        QCOMPARE(pairedDifference(copiesOf(6, won)).onOtherRequests, Verdict::Better);
        QCOMPARE(pairedDifference(copiesOf(6, lost)).onOtherRequests, Verdict::Worse);
        QCOMPARE(pairedDifference(copiesOf(5, won) + copiesOf(100, tied)).onOtherRequests,
                 Verdict::Unclear);
        QCOMPARE(pairedDifference(copiesOf(6, won) << lost).onOtherRequests, Verdict::Unclear);
        QCOMPARE(pairedDifference(copiesOf(5200, won) + copiesOf(4800, lost)).onOtherRequests,
                 Verdict::Better);
    }

    void errorsThatCouldUndoAVerdictWithholdIt()
    {
        const PairedTally unknown{{.errors = 1}, {1, 0}};
        const PairedDifference shaky = pairedDifference(copiesOf(8, won) + copiesOf(22, unknown));
        QVERIFY(shaky.onTheseCases == Verdict::Unclear
                && shaky.onOtherRequests == Verdict::Unclear);
        QCOMPARE(verdictHeadline(shaky), "No verdict");
        QVERIFY(!shaky.excludesZero());
        const PairedDifference firm = pairedDifference(copiesOf(20, won) << unknown);
        QVERIFY(firm.onTheseCases == Verdict::Better && firm.onOtherRequests == Verdict::Better);
    }

    void pendingAnswersLeaveBothUnclear()
    {
        const PairedDifference early =
            pairedDifference(copiesOf(20, won) << PairedTally{{.pending = 1}});
        QVERIFY(early.onTheseCases == Verdict::Unclear
                && early.onOtherRequests == Verdict::Unclear);
        QVERIFY(!early.excludesZero());
    }

    void anUnclearHeadlineHasNoIntervalWithoutZero()
    {
        const PairedDifference leaning = pairedDifference(copiesOf(9, {{3, 2}, {2, 3}}));
        QCOMPARE(verdictHeadline(leaning), "Unclear");
        QVERIFY(!leaning.excludesZero() || !verdictDetail(leaning).contains("interval"));
        const PairedDifference contrived{{0.2, 0.1, 0.3}, 9, 9, Verdict::Unclear, Verdict::Better};
        QVERIFY(!verdictDetail(contrived).contains("interval"));
    }

    void casesThatAgreeStillLeaveAnInterval()
    {
        const PairedDifference three = pairedDifference(copiesOf(3, won));
        QVERIFY(three.mean == 1 && three.high == 1 && three.low < 0);
        QVERIFY(pairedDifference({tied}).high > 0.9);
        const Estimate rate = rateEstimate(0.8, 20);
        QCOMPARE(qRound(1000 * rate.low), 584);
        QCOMPARE(qRound(1000 * rate.high), 919);
    }
};

SW_SUITE(StatisticsTest)
#include "statistics_test.moc"
