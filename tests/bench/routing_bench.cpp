#include "core/library/scan.h"
#include "core/route/overlap.h"
#include "tests/bench/measuring.h"
#include "tests/support/scriptedrouting.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace sw;
using namespace sw::test;

class RoutingBench final : public QObject
{
    Q_OBJECT

    static constexpr int skills = 10'000;
    QRandomGenerator random{1};

    /// Made-up words, of which the nth is about n times rarer than the first, as in a language.
    QString words(int count)
    {
        QStringList all;
        while (all.size() < count) {
            QRandomGenerator spelling(quint32(std::pow(50'000, random.generateDouble())));
            QString &word = all.emplace_back();
            for (int syllables = spelling.bounded(2, 5); syllables > 0; --syllables)
                word += QString(u"bcdfghklmnprstvz"[spelling.bounded(16)])
                        + u"aeiou"[spelling.bounded(5)];
        }
        return all.join(u' ');
    }

    static double millisecondsOf(const std::function<void()> &work)
    {
        QElapsedTimer clock;
        clock.start();
        work();
        return elapsedMs(clock);
    }

    static RouteIndex measureBuilding(const QString &folder, Catalog &catalog)
    {
        RouteIndex index;
        Samples scans;
        Samples builds;
        for (int round = 0; round < 3; ++round) {
            index = {};
            scans.append(millisecondsOf([&] { catalog = scanSources({{folder}}); }));
            builds.append(millisecondsOf([&] { index = RouteIndex().updatedTo(catalog); }));
        }
        report("  the scan", quantile(scans, 0.5), "ms");
        report("  building the index, against that", quantile(builds, 0.5) / quantile(scans, 0.5),
               "×", 10);
        return index;
    }

    static void measureQueries(const RouteIndex &index, const std::function<QString()> &nextQuery)
    {
        Samples queries;
        for (int i = 0; i < 300; ++i) {
            const QString query = nextQuery();
            queries.append(
                millisecondsOf([&] { QVERIFY(!rankSkills(index, query).matches.isEmpty()); }));
        }
        report("  a query, median", quantile(queries, 0.5), "ms", 5);
        report("  a query, 99th percentile", quantile(queries, 0.99), "ms", 5);
    }

private slots:
    void skillsThatDiffer()
    {
        std::puts("10,000 skills of 6 KB that differ, one in ten with rules and trigger cases");
        const Scratch scratch;
        for (int i = 0; i < skills; ++i) {
            const QString name = words(2).replace(u' ', u'-') + QString::number(i);
            const QString rules = ownFields(
                uR"(route: {keywords: [%1], patterns: ['\bT%2-\d+']})"_s.arg(words(2)).arg(i));
            writeDescribed(scratch, name, words(35), i % 10 == 0 ? rules : QString(), words(850));
            if (i % 10 == 0)
                writeTriggers(scratch, name, {words(10), words(10), words(10)});
        }
        writeDescribed(scratch, "runaway", "Slow.", ownFields("route: {patterns: ['(x+)+$']}"));
        Catalog catalog;
        const RouteIndex index = measureBuilding(scratch.home().skillsFolder(), catalog);
        measureQueries(index, [this] { return words(15); });

        const QString huge = words(1000).repeated(2000);
        report("  a query of 14 MB", millisecondsOf([&] { rankSkills(index, huge); }), "ms");
        report("  a runaway pattern",
               millisecondsOf([&] { rankSkills(index, QString(1400, u'x') + u'!'); }), "ms");
        const QString edited = writeDescribed(scratch, "runaway", words(35));
        report("  following an edit, in the background",
               millisecondsOf([&] { index.updatedTo(catalog); }), "ms");
        report("  overlapping descriptions, likewise",
               millisecondsOf([&] { overlappingSkills(index, &QString::size); }), "ms");
        report("  requests that a skill takes, likewise",
               millisecondsOf([&] { requestsTakenBy(edited, index, {}); }), "ms");
    }

    void skillsThatAreAllAlike()
    {
        std::puts("10,000 skills of 6 KB that all have every word of the query");
        const Scratch scratch;
        writeLibrary(scratch, "library", skills);
        Catalog catalog;
        measureQueries(measureBuilding(scratch.path("library"), catalog), [] {
            return u"Review this draft report for mistakes and omissions, 并说明依据"_s;
        });
    }
};

SW_SUITE(RoutingBench)
#include "routing_bench.moc"
