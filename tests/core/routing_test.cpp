#include "core/llm/providers.h"
#include "core/route/router.h"
#include "core/run/offers.h"
#include "core/services/services.h"
#include "core/tools/skilltext.h"
#include "tests/support/awaiting.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptedrouting.h"

using namespace sw;
using namespace sw::test;

/// Routing within a chat: the shortlist, the fallback, and the embedding model.
class RoutingTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> chat;
    std::optional<ScriptedServer> vectors;

    const Exchange &request(int number) const { return chat->server.posts.at(number - 1); }
    QString notes() const { return chat->lastRun().notes().join(u'\n'); }

    void addFillers(int count)
    {
        for (int i = 0; i < count; ++i)
            writeDescribed(chat->scratch, u"filler%1"_s.arg(i), "Sorts mail.");
    }

    void useEmbeddings(const Script &script)
    {
        vectors->onPost = script;
        const Provider provider =
            chat->services->providers()
                .save({.name = chat->services->providers().unusedName("Vectors"),
                       .baseUrl = vectors->baseUrl()})
                .value();
        VERIFY_OK(chat->services->router().save(
            {.embeddingProviderId = provider.id, .embeddingModel = "e"}));
    }

    Ranking rank(const QString &text, bool isTest = false)
    {
        RouteRequest asked = routeRequestFor(text, chat->skills());
        asked.options.heldOut = isTest ? text : QString();
        return awaited<Ranking>([&](QObject *context, const auto &done) {
            chat->services->router().rank(asked, context, done);
        });
    }

    qsizetype timesEmbedded(const QByteArray &text) const
    {
        return std::ranges::count_if(vectors->posts,
                                     [&](const Exchange &e) { return e.body.contains(text); });
    }

private slots:
    void init()
    {
        chat.emplace();
        vectors.emplace();
        writeDescribed(chat->scratch, "garage", "Repairs an automobile.", {}, "Lift it.");
        writeDescribed(chat->scratch, "poet", "Writes poems.", {}, "Rhyme.");
        chat->session.setSetup({.loadsOnDemand = true});
        chat->server.answerWith("A");
    }

    void cleanup() { chat.reset(); }

    void fifteenSkillsAreListedWholeAndSixteenAreShortlisted()
    {
        addFillers(13);
        chat->say("A poem");
        QCOMPARE(request(1).systemPrompt().count("<skill>"), 15);
        QVERIFY(!request(1).tools().contains(searchSkillsTool));

        addFillers(14);
        chat->say("A poem");
        QCOMPARE(chat->lastRun().routing.listed, QStringList("poet"));
        QVERIFY(request(2).tools().contains(searchSkillsTool));
        QVERIFY(!request(2).body.contains("garage"));
        chat->say("Sort my mail");
        QCOMPARE(request(3).systemPrompt().count("<skill>"), 10);
    }

    void theModelSearchesBeyondTheShortlist()
    {
        addFillers(20);
        chat->server.play({calling(searchSkillsTool, R"({"query":"repair"})"),
                           calling(activateSkillTool, R"({"name":"garage"})"), answering("Fixed")});
        chat->say("It rattles");
        VERIFY_CONTAINS(request(2).dialogue().last(), "<name>garage</name>");
        VERIFY_CONTAINS(request(3).dialogue().last(), "Lift it.");
        QCOMPARE(notes(), "");
    }

    void aModelWithoutToolsChoosesFromTheShortlist()
    {
        addFillers(20);
        chat->provider.callsTools = false;
        chat->saveProvider();
        chat->server.play({answering("poet"), answering("Roses")});
        chat->say("A poem");
        QVERIFY(!request(1).body.contains("filler"));
        VERIFY_CONTAINS(request(2).systemPrompt(), "Rhyme.");
    }

    void withNoChoiceTheNearestComeFirstThenTheFallbackThenNothing()
    {
        chat->say("Hello there");
        VERIFY_CONTAINS(notes(), "No skill matched");
        QCOMPARE(chat->lastRun().layerAtFault(), Layer::Choice);

        const Setup withFallback{.loadsOnDemand = true, .fallbackSkill = "garage"};
        chat->session.startNew(withFallback);
        chat->say("A poem");
        QCOMPARE(chat->lastRun().routing.nearest, QStringList("poet"));
        QCOMPARE(chat->server.postCount(), 2);

        chat->server.play({answering("none"), answering("B")});
        chat->say("Hello there");
        VERIFY_CONTAINS(request(4).systemPrompt(), "Lift it.");
        QCOMPARE(notes(), "No skill matched, so the fallback was used.");
        QCOMPARE(setupFromJson(setupToJson(withFallback)).value(), withFallback);

        // The model may see a match that the words do not.
        chat->session.startNew(withFallback);
        chat->server.play({answering("poet"), answering("C")});
        chat->say("写首诗");
        VERIFY_CONTAINS(request(6).systemPrompt(), "Rhyme.");
        QVERIFY(!request(6).body.contains("Lift it."));
    }

    void aMissingFallbackIsSaidAndBlocksNothing()
    {
        chat->session.setSetup({.loadsOnDemand = true, .fallbackSkill = "gone"});
        chat->say("Hello");
        QCOMPARE(chat->lastRun().status, AnswerStatus::Complete);
        VERIFY_CONTAINS(notes(), "no skill named “gone”");
    }

    void meaningFindsWhatWordsDoNot()
    {
        addFillers(20);
        useEmbeddings(embedding());
        chat->say("My car");
        QCOMPARE(chat->lastRun().routing.listed, QStringList("garage"));
        VERIFY_CONTAINS(reasonsFor(rank("car").matches.value(0)).value(0), "meaning");
    }

    void meaningIsFoundInTheInstructionsButNotInTheirCode()
    {
        const QString filler = QString("Be polite. ").repeated(100);
        writeDescribed(chat->scratch, "deep", "Helps.", {}, filler + "\n\nMend the automobile.");
        writeDescribed(chat->scratch, "coded", "Helps.", {}, "```\nautomobile\n```");
        useEmbeddings(embedding());
        QCOMPARE(rank("car").names(), QStringList({"deep", "garage"}));
    }

    void keysAreNotSentToTheEmbeddingModel()
    {
        const QString key = QString("ghp_") + "q8Zr4TnV1xKd7LmB2cYw9HsE5uJf3AgP6oXi";
        writeDescribed(chat->scratch, "deep", "Helps with " + key, {}, "Log in with " + key);
        useEmbeddings(embedding());
        rank("car");
        QCOMPARE(timesEmbedded("Log in with YOUR_KEY"), 1);
        QCOMPARE(timesEmbedded(key.toUtf8()), 0);
    }

    void vectorsAreKeptByContentAndModel()
    {
        useEmbeddings(embedding());
        rank("car");
        useEmbeddings(embedding());
        writeDescribed(chat->scratch, "poet", "Writes verse.");
        QCOMPARE(rank("car").names(), QStringList("garage"));
        QCOMPARE(timesEmbedded("automobile"), 1);
        QCOMPARE(timesEmbedded("verse"), 1);

        useEmbeddings(embedding(1)); // Another model under the same name.
        QCOMPARE(rank("car").names(), QStringList("garage"));
        QCOMPARE(timesEmbedded("automobile"), 2);
    }

    void aCaseUnderTestHasNoVectorEither()
    {
        writeTriggers(chat->scratch, "poet", {"Will it rain tomorrow?"});
        useEmbeddings(embedding());
        QCOMPARE(rank("Will it rain tomorrow?").nearNames(), QStringList("poet"));
        QCOMPARE(rank("Will it rain tomorrow?", true).nearNames(), QStringList());
    }

    void aLargeLibraryGoesByWordsUntilItsVectorsAreThere()
    {
        addFillers(120);
        useEmbeddings(embedding());
        VERIFY_CONTAINS(rank("car").notes.value(0), "yet to read 244 texts");
        QTRY_COMPARE(chat->services->router().embedder()->pendingCount(), 0);
        QCOMPARE(rank("car").names(), QStringList("garage"));
    }

    void withoutMeaningTheWordsRankAndSayWhy_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        QTest::newRow("refused") << 404 << QByteArray(R"({"error":{"message":"No such model"}})")
                                 << "No such model";
        QTest::newRow("too few") << 200 << QByteArray(R"({"data":[{"embedding":[1]}]})")
                                 << "a vector for each text";
        QTest::newRow("a page") << 200 << QByteArray("<html>") << "<html>";
    }

    void withoutMeaningTheWordsRankAndSayWhy()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, cause);
        useEmbeddings(responding(status, body));
        for (int i = 0; i < 2; ++i) {
            chat->say("A poem");
            VERIFY_CONTAINS(notes(), "ranked by words");
            VERIFY_CONTAINS(notes(), cause);
            QCOMPARE(chat->lastRun().routing.nearest, QStringList("poet"));
        }
        QCOMPARE(vectors->postCount(), 1);
    }

    void aModelThatLacksChineseIsLeftOutForChinese()
    {
        writeDescribed(chat->scratch, "minutes", "整理会议纪要。");
        useEmbeddings(embedding());
        const Ranking ranking = rank("会议纪要");
        QCOMPARE(ranking.names(), QStringList("minutes"));
        VERIFY_CONTAINS(ranking.notes.value(0), "does not understand Chinese");
    }

    void aRankingOutlivesAChangeOfModel()
    {
        useEmbeddings([this](const Exchange &) { VERIFY_OK(chat->services->router().save({})); });
        QCOMPARE(rank("poem").names(), QStringList("poet"));
    }

    void aTextWithTooManyTokensIsSentShorter()
    {
        writeDescribed(chat->scratch, "long", QString("长").repeated(400));
        useEmbeddings([](const Exchange &e) {
            e.body.contains(QByteArray("长").repeated(200)) ? e.respond(400, "{}") : embedding()(e);
        });
        QCOMPARE(rank("car").names(), QStringList("garage"));
    }

    void aRateLimitCutsNoTextAndACutTextIsNotStored()
    {
        writeDescribed(chat->scratch, "long", QString("长").repeated(400));
        writeDescribed(chat->scratch, "wordy", QString("Sorts mail. ").repeated(20) + "TAIL");
        useEmbeddings([this](const Exchange &e) {
            if (e.body.contains("TAIL") && timesEmbedded("TAIL") == 1)
                return e.respond(429, "{}", "application/json", "Retry-After: 0\r\n");
            e.body.contains(QByteArray("长").repeated(200)) ? e.respond(413, "{}") : embedding()(e);
        });
        QCOMPARE(rank("car").names(), QStringList("garage"));
        QCOMPARE(timesEmbedded("Sorts mail"), timesEmbedded("TAIL"));
        const QString stored = chat->stored("SELECT count(*) FROM vectors");
        writeDescribed(chat->scratch, "longer", QString("长").repeated(401), {}, {});
        QCOMPARE(rank("car").names(), QStringList("garage"));
        QCOMPARE(chat->stored("SELECT count(*) FROM vectors"), stored);
    }
};

SW_SUITE(RoutingTest)
#include "routing_test.moc"
