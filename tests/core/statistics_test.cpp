#include "core/eval/statistics.h"
#include "tests/support/check.h"

#include <QRandomGenerator>

using namespace sw;

namespace {

/// The pass rates of one case: the baseline's, and the candidate's.
using Difficulty = std::function<std::pair<double, double>(QRandomGenerator &)>;

struct Shares
{
    double better = 0;
    double worse = 0;
    double covering = 0; ///< Of intervals that hold the true difference.
};

Shares simulate(int cases, int repeats, const Difficulty &difficulty, double trueDifference)
{
    constexpr int rounds = 1000;
    QRandomGenerator random(100 * cases + repeats);
    const auto rateAt = [&](double chance) {
        int passes = 0;
        for (int i = 0; i < repeats; ++i)
            passes += int(random.generateDouble() < chance);
        return double(passes) / repeats;
    };
    Shares shares;
    for (int round = 0; round < rounds; ++round) {
        QList<double> differences;
        while (differences.size() < cases) {
            const auto [baseline, candidate] = difficulty(random);
            const double baselineRate = rateAt(baseline);
            differences.append(rateAt(candidate) - baselineRate);
        }
        const PairedDifference result = pairedDifference(differences);
        shares.better += double(result.verdict == Verdict::Better) / rounds;
        shares.worse += double(result.verdict == Verdict::Worse) / rounds;
        shares.covering +=
            double(result.low <= trueDifference && trueDifference <= result.high) / rounds;
    }
    return shares;
}

} // namespace

class StatisticsTest final : public QObject
{
    Q_OBJECT

private slots:
    void equalArmsRarelyGetAVerdict()
    {
        const QList<Difficulty> difficulties = {
            [](QRandomGenerator &) { return std::pair(0.5, 0.5); },
            [](QRandomGenerator &random) {
                const double rate = random.generateDouble();
                return std::pair(rate, rate);
            },
            // Each arm has cases of its own that it always fails. Counting repeats would see a
            // winner.
            [](QRandomGenerator &random) {
                return std::pair<double, double>{random.bounded(2), random.bounded(2)};
            },
        };
        double worst = 0;
        for (const Difficulty &difficulty : difficulties) {
            for (const int cases : {3, 5, 6, 8, 12, 20, 30, 50}) {
                for (int repeats = 1; repeats <= 5; ++repeats) {
                    const Shares shares = simulate(cases, repeats, difficulty, 0);
                    worst = std::max(worst, shares.better + shares.worse);
                    QVERIFY2(shares.covering >= 0.93,
                             qPrintable(u"%1 × %2"_s.arg(cases).arg(repeats)));
                }
            }
        }
        qInfo() << "false verdicts, at most:" << worst;
        QVERIFY(worst <= 0.05);
    }

    void aGainOfThirtyPointsIsFound()
    {
        const QList<Difficulty> difficulties = {
            [](QRandomGenerator &) { return std::pair(0.35, 0.65); },
            [](QRandomGenerator &random) {
                const double rate = 0.7 * random.generateDouble();
                return std::pair(rate, rate + 0.3);
            },
        };
        for (const Difficulty &difficulty : difficulties) {
            const Shares shares = simulate(40, 3, difficulty, 0.3);
            qInfo() << "found:" << shares.better << "covered:" << shares.covering;
            QVERIFY(shares.better >= 0.8 && shares.worse == 0 && shares.covering >= 0.93);
        }
    }

    void sixCasesMustDiffer()
    {
        QCOMPARE(pairedDifference(QList<double>(5, 1)).verdict, Verdict::Unclear);
        QCOMPARE(pairedDifference(QList<double>(6, 1)).verdict, Verdict::Better);
        QCOMPARE(pairedDifference(QList<double>(6, -1)).verdict, Verdict::Worse);
        QCOMPARE(pairedDifference(QList<double>(5, 1) + QList<double>(100, 0)).verdict,
                 Verdict::Unclear);
        QCOMPARE(pairedDifference(QList<double>(6, 1) << -1).verdict, Verdict::Unclear);
        QCOMPARE(pairedDifference(QList<double>(5200, 1) + QList<double>(4800, -1)).verdict,
                 Verdict::Better);
    }

    void casesThatAgreeStillLeaveAnInterval()
    {
        const PairedDifference three = pairedDifference({1, 1, 1});
        QVERIFY(three.mean == 1 && three.high == 1 && three.low < 0);
        QVERIFY(pairedDifference({0}).high > 0.9);
        const Estimate rate = rateEstimate(0.8, 20);
        QCOMPARE(qRound(1000 * rate.low), 584);
        QCOMPARE(qRound(1000 * rate.high), 919);
    }
};

SW_SUITE(StatisticsTest)
#include "statistics_test.moc"
