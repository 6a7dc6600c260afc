#include "core/eval/multiplicity.h"
#include "tests/support/check.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

class MultiplicityTest final : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{18};

    PairedCases answers(double baseline, double candidate, int cases, int repeats)
    {
        const auto tallyAt = [&](double chance) {
            Tally tally;
            for (int i = 0; i < repeats; ++i)
                tally.add(m_random.generateDouble() < chance ? Outcome::Passed : Outcome::Failed);
            return tally;
        };
        PairedCases tallies;
        while (tallies.size() < cases)
            tallies.append({tallyAt(candidate), tallyAt(baseline)});
        return tallies;
    }

    /// The shares of builds that fail, that find the first skill worse, and that call any better.
    std::array<double, 3> simulate(double rate, int cases, std::pair<double, double> first)
    {
        constexpr int builds = 400;
        const int repeats = defaultRepeats(cases, true);
        std::array<double, 3> shares{};
        for (int build = 0; build < builds; ++build) {
            const auto run = [&](int skill, int times) {
                return skill == 0 ? answers(first.first, first.second, cases, times)
                                  : answers(rate, rate, cases, times);
            };
            QList<PairedCases> skills;
            QList<int> worse;
            for (int skill = 0; skill < 50; ++skill) {
                if (isSuspect(skills.emplace_back(run(skill, repeats))))
                    worse.append(skill);
            }
            worse.removeIf([&, suspects = worse.size()](int skill) {
                return !isConfirmed(run(skill, recheckRepeats(cases, repeats)), suspects);
            });
            shares[0] += double(!worse.isEmpty()) / builds;
            shares[1] += double(worse.contains(0)) / builds;
            shares[2] += double(betterAmong(skills).contains(true)) / builds;
        }
        return shares;
    }

private slots:
    void fiftyUnchangedSkillsRarelyFailABuild()
    {
        for (const int cases : {2, 4, 20}) {
            for (const double rate : {0.5, 0.9}) {
                const auto [failing, found, better] = simulate(rate, cases, {rate, rate});
                qInfo() << cases << "cases at" << rate << "fail" << failing << "better" << better;
                QVERIFY(failing <= 0.05 && better <= 0.05);
            }
        }
    }

    void oneThatFellAmongThemIsFound()
    {
        for (const double rate : {0.5, 0.9}) {
            const double found = simulate(rate, 4, {0.9, 0.4})[1];
            qInfo() << "Among others at" << rate << "found" << found;
            QVERIFY(found >= 0.7);
        }
    }

    void errorsCannotConfirmASuspect()
    {
        QVERIFY(isConfirmed({{{.failed = 8}, {.passed = 8}}}, 3));
        QVERIFY(!isConfirmed({{{.failed = 8, .errors = 8}, {.passed = 8, .errors = 8}}}, 3));
    }
};

SW_SUITE(MultiplicityTest)
#include "multiplicity_test.moc"
