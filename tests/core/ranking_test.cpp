#include "core/library/scan.h"
#include "core/route/overlap.h"
#include "core/skill/skillreader.h"
#include "tests/support/check.h"
#include "tests/support/scriptedrouting.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

/// The first stage of routing, by words and rules.
class RankingTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;

    Catalog catalog() const { return scanSources({{scratch->home().skillsFolder()}}); }
    RouteIndex index() const { return RouteIndex().updatedTo(catalog()); }

    Match best(const QString &request, const RankOptions &options = {}) const
    {
        return rankSkills(index(), request, options).matches.value(0);
    }

    static QString scores(const RouteIndex &index, const QString &request,
                          const RankOptions &options = {})
    {
        QStringList lines;
        for (const Match &match : rankSkills(index, request, options).matches)
            lines.append(match.name + u' ' + QString::number(match.score, 'f', 4) + u' '
                         + reasonsFor(match).join(u';'));
        return lines.join(u'\n');
    }

private slots:
    void init()
    {
        scratch.emplace();
        writeDescribed(*scratch, "invoices", "Extracts totals from invoices.", {}, "Mind the VAT.");
        writeDescribed(*scratch, "minutes", "整理会议纪要，列出待办。");
        writeDescribed(
            *scratch, "poet", "Writes poems.",
            ownFields("tags: ['domain:art'], examples: [{input: A haiku on rain, output: x}]"));
    }

    void cleanup() { scratch.reset(); }

    void aRequestFindsItsSkill_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("reason");
        QTest::newRow("stem") << "Extracting" << "invoices" << "(description)";
        QTest::newRow("full width") << "ＰＯＥＴ" << "poet" << "(name)";
        QTest::newRow("typo") << "invoises" << "invoices" << "in part";
        QTest::newRow("body") << "vat" << "invoices" << "(instructions)";
        QTest::newRow("example") << "raining" << "poet" << "(requests)";
        QTest::newRow("Chinese") << "请帮我写一下纪要" << "minutes" << "纪要";
        QTest::newRow("mixed") << "帮我看看invoice吧" << "invoices" << "invoice";
        QTest::newRow("tag") << "invoice totals domain:art" << "poet" << "tag domain:art";
        QTest::newRow("asked at the end")
            << QString("lorem ").repeated(500'000) + "a poem" << "poet" << "poem";
        QTest::newRow("before pasted text")
            << "A poem: the invoice was sent off on Monday, and came back late" << "poet" << "poem";
        QTest::newRow("only asking") << "Can you please help me? 请你帮我一下" << "" << "";
        QTest::newRow("empty") << " \n" << "" << "";
    }

    void aRequestFindsItsSkill()
    {
        QFETCH(QString, request);
        QFETCH(QString, name);
        QFETCH(QString, reason);
        const Match match = best(request);
        QCOMPARE(match.name, name);
        VERIFY_CONTAINS(reasonsFor(match).value(0, ""), reason);
        double sum = 0;
        for (const WordShare &share : match.words)
            sum += share.points;
        QVERIFY(qAbs(sum - match.score) < 1e-4);
    }

    void aRuleComesBeforeAnyScore()
    {
        writeDescribed(
            *scratch, "rules", "Other.",
            ownFields(
                R"(route: {keywords: [purchase order, C++, 报销], patterns: ['\bINC-\d+']})"));
        for (const char *request : {"Purchase orders", "in c++", "我要报销", "see inc-42"})
            QCOMPARE(best("Extract invoice totals: " + QString(request)).name, "rules");
        for (const char *request : {"order a purchase", "in C", "INC-x"})
            QCOMPARE(best("Extract invoice totals: " + QString(request)).name, "invoices");
        QCOMPARE(best("Extract invoice totals domain:artist subdomain:art").name, "invoices");
        writeDescribed(*scratch, "rules", "Summarises.", "route: {patterns: ['.*PO\\d.*']}");
        QCOMPARE(best(QString("invoice ").repeated(150) + "po7").name, "rules");
        QVERIFY(best("summarize").isNear);
    }

    void aRunawayPatternIsNamedAndSkipped()
    {
        writeDescribed(
            *scratch, "slow", "Other.",
            ownFields("route: {patterns: ['(a+)+$', '(*LIMIT_MATCH=999999999)(a+)+$', '(']}"));
        const Ranking ranking = rankSkills(index(), "poem " + QString(900, u'a') + u'!');
        QCOMPARE(ranking.names(), QStringList("poet"));
        VERIFY_CONTAINS(ranking.notes.value(0), "“slow” takes too long");
        writeDescribed(*scratch, "slow", "Other.",
                       ownFields("route: {patterns: ['.{0,200}.{0,200}[!?]']}"));
        VERIFY_CONTAINS(rankSkills(index(), QString(1400, u'a')).notes.value(0), "takes too long");
    }

    void synonymsCrossWordsAndLanguages()
    {
        const RankOptions options{
            .synonyms = parseSynonyms("bill，发票, invoice\nalone\nsales slip, invoice")};
        VERIFY_CONTAINS(reasonsFor(best("这张发票", options)).value(0), "for “发票”");
        QCOMPARE(best("two sales slips", options).name, "invoices");
        QCOMPARE(best("a slip", options).name, "");
    }

    void aCaseUnderTestScoresAsIfItWereAbsent()
    {
        const QString request = "Total the rain, the RAIN 雨量";
        writeTriggers(*scratch, "invoices", {"Sum my rain bills"});
        const QString without = scores(index(), request);
        writeTriggers(*scratch, "invoices",
                      {"Sum my rain bills", "total the rain the rain 雨量?", request});
        QVERIFY(scores(index(), request) != without);
        QCOMPARE(scores(index(), request, {.heldOut = request}), without);
        QCOMPARE(rankSkills(index(), "雨量", {.heldOut = request}).names(), QStringList());
    }

    void anEditReadsOnlyThatSkillAndGivesWhatAFreshIndexDoes()
    {
        const RouteIndex first = index();
        QCOMPARE(first.updatedTo(catalog()).parts().size(), 1);
        writeDescribed(*scratch, "poet", "Writes rhymes on totals.");
        QVERIFY(QDir(scratch->path("home/skills/minutes")).removeRecursively());
        const RouteIndex second = first.updatedTo(catalog());
        QCOMPARE(second.parts().first().segment, first.parts().first().segment);
        QCOMPARE(second.parts().last().segment->profiles().size(), 1);
        QCOMPARE(scores(second, "rhyme totals poems 纪要"),
                 scores(index(), "rhyme totals poems 纪要"));

        writeTriggers(*scratch, "poet", {"A limerick", "!A sonnet"});
        const RouteIndex third = second.updatedTo(catalog());
        QCOMPARE(third.parts().size(), 2);
        QCOMPARE(rankSkills(third, "limerick").names(), QStringList("poet"));
        QCOMPARE(rankSkills(third, "sonnet").names(), QStringList());
    }

    void oneChanceWordIsNotNear()
    {
        QVERIFY(best("Extract the totals").isNear);
        QVERIFY(!best("The total eclipse darkened Spain yesterday").isNear);
        QVERIFY(!best("vat").isNear);
        QVERIFY(
            best("Extract this: the total eclipse darkened Spain yesterday, many miles from home")
                .isNear);
    }

    void overlappingDescriptionsArePaired()
    {
        writeDescribed(*scratch, "receipts", "Extracts totals from receipts and invoices.");
        const QList<Overlap> overlaps =
            overlappingSkills(index(), [](const QString &) { return true; });
        QCOMPARE(overlaps.size(), 1);
        QCOMPARE(overlaps[0].first + u' ' + overlaps[0].second, "invoices receipts");
        QCOMPARE(overlaps[0].words, QStringList({"Extracts", "totals", "invoices"}));
    }

    void aDraftThatTakesAnothersRequestIsFound()
    {
        writeTriggers(*scratch, "invoices", {"Extract the amount due", "Invoice totals"});
        const QString path = scratch->path("home/skills/poet/SKILL.md");
        QCOMPARE(requestsTakenBy(path, index(), {}).size(), 0);
        const Skill draft =
            parseSkill("---\nname: poet\ndescription: Poems on the amount due.\n---\nGo.", path);
        QCOMPARE(describe(requestsTakenBy(path, index().with({{draft}}), {}), 2),
                 "A model may choose this skill for “Extract the amount due”, which is meant for "
                 "invoices. This skill has the same words: due, amount.");
    }
};

SW_SUITE(RankingTest)
#include "ranking_test.moc"
