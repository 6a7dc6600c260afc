#include "core/base/json.h"
#include "core/chat/conversationstore.h"
#include "core/chat/exporting.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "core/store/database.h"
#include "core/store/migrations.h"
#include "tests/support/chatrig.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>

using namespace sw;
using namespace sw::test;

namespace {

/// A conversation with one retry, as the first format holds it.
void writeFirstFormat(const QString &path)
{
    const QString setup =
        R"('{"provider":"Old","skills":[{"skill":"s","values":{"n":1}}],"skillwright_setup":1,"temperature":0}')";
    const QString skills =
        R"('[{"draft":true,"name":"s","path":"/s/SKILL.md","sha256":"ab","version":"1.0"}]')";
    const QString run = "INSERT INTO runs VALUES (%1, 1000, " + setup + ", 'Old', 'm', " + skills
                        + ", 'complete', '', '%2', 'Hmm', 12, 3, 40, 90)";
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "first");
    database.setDatabaseName(path);
    QVERIFY(database.open());
    const QStringList rows = {
        run.arg("1", "First"),
        run.arg("2", "第二"),
        R"(INSERT INTO requests VALUES (1, 2, '{"model":"m"}'))",
        "INSERT INTO conversations VALUES (1, 'Title', " + setup + ", 1, 1000)",
        "INSERT INTO turns VALUES (1, 1, NULL, 'Hi', 1), (2, 1, NULL, 'Hi', 2)",
        "INSERT INTO unsent_message VALUES (1, 'Unsent')",
        "PRAGMA user_version = 1"};
    for (const QString &statement : migrations().first().statements + rows)
        QVERIFY2(QSqlQuery(database).exec(statement), qPrintable(statement));
}

QStringList filesSetAside(const Scratch &scratch)
{
    return QDir(scratch.path("home")).entryList({"skillwright.db.damaged-*[0-9]"});
}

} // namespace

class StoreTest final : public QObject
{
    Q_OBJECT

private slots:
    void aRunIsStoredWithItsExactRequest()
    {
        ChatRig chat;
        chat.server.answerWith("答案");
        chat.session.setSetup({.basePrompt = "Base", .temperature = 0.3});
        chat.say("问题'); --");

        const ConversationStore store(*chat.observer);
        const Conversation conversation = store.load(chat.session.conversationId()).value();
        QCOMPARE(conversation.setup, chat.session.setup());
        const ConversationTurn turn = store.branch(conversation.lastTurnId, 1).value().at(0);
        QCOMPARE(turn.question.text, "问题'); --");
        QCOMPARE(turn.run.text(), "答案");
        QCOMPARE(turn.run.status, AnswerStatus::Complete);
        QCOMPARE(turn.run.error, "");
        QCOMPARE(turn.run.model, "small");
        QCOMPARE(turn.run.usage->outputTokens, 3);
        QCOMPARE(chat.stored("SELECT body FROM requests").toUtf8(), chat.server.posts[0].body);
        QVERIFY(!QFileInfo(chat.scratch.home().databaseFile()).permission(QFile::ReadOther));
    }

    void anAnswerUnderWayIsStoredAsInterrupted()
    {
        ChatRig chat;
        VERIFY_OK(chat.session.send({"Hi"}, {}));
        QTRY_COMPARE(chat.server.postCount(), 1);
        chat.server.posts[0].beginStream();
        chat.server.posts[0].sendText("So far");
        QTRY_COMPARE(statusName(chat.lastRun().status) + ": " + chat.lastRun().text(),
                     "interrupted: So far");
        VERIFY_FAILS(chat.session.send({"Again"}, {}), "still being written");

        chat.session.stop();
        QCOMPARE(statusName(chat.lastRun().status) + ": " + chat.lastRun().text(),
                 "stopped: So far");
    }

    void aRunStoppedAtOnceSendsNothing()
    {
        ChatRig chat;
        chat.server.answerWith("A");
        VERIFY_OK(chat.session.send({"Never"}, {}));
        chat.session.stop();
        chat.say("Second");
        QCOMPARE(chat.server.postCount(), 1);
        QCOMPARE(chat.server.posts[0].dialogue(), QStringList("user: Second"));
    }

    void historyFollowsTheRetryAndSkipsWhatFailed()
    {
        ChatRig chat;
        chat.server.answerWith("First try");
        chat.say("One");
        chat.server.answerWith("Second try");
        VERIFY_OK(chat.session.resend(chat.session.turns().last().id, {"One"}, {}));
        QTRY_VERIFY(!chat.session.activeRun());
        QCOMPARE(chat.server.posts[1].dialogue(), QStringList("user: One"));

        chat.server.onPost = [](const Exchange &e) { e.respond(400, "{}"); };
        chat.say("Too long");
        chat.say("Two");
        QCOMPARE(chat.server.posts[3].dialogue(),
                 QStringList({"user: One", "assistant: Second try", "user: Two"}));
        QCOMPARE(RunStore(*chat.observer).load(1).value().text(), "First try");
    }

    void deletingAConversationLeavesTheOthers()
    {
        ChatRig chat;
        chat.server.answerWith("A");
        chat.say("Keep");
        chat.session.startNew({});
        chat.say("Drop");
        chat.say("Drop too");
        VERIFY_OK(chat.services->conversations().remove(chat.session.conversationId()));
        QCOMPARE(chat.services->conversations().list(0).value().size(), 1);
        QCOMPARE(chat.stored("SELECT group_concat(message) FROM turns"), "Keep");
        QCOMPARE(chat.stored("SELECT count(*) FROM requests"), "1");
    }

    void anExportKeepsEveryByteOfAFileForScripts()
    {
        ChatRig chat;
        chat.server.answerWith("A");
        const QByteArray bytes = QByteArray::fromHex("504b00ff80");
        const Attachment file{"book.xlsx", "application/octet-stream", bytes};
        VERIFY_OK(chat.session.send({"Sum it", {file}}, chat.skills()));
        QTRY_VERIFY(!chat.session.activeRun());

        QFile exported(chat.scratch.path("chat.json"));
        VERIFY_OK(exportConversation(chat.services->conversations(), chat.session.conversation(),
                                     exported.fileName()));
        QVERIFY(exported.open(QIODevice::ReadOnly));
        const QJsonValue json = parseJson(exported.readAll()).value();
        QCOMPARE(json["turns"][0]["attachments"][0]["base64"].toString().toLatin1(),
                 bytes.toBase64());
    }

    void aFailedTransactionKeepsNothing()
    {
        ChatRig chat;
        Database &database = *chat.observer;
        VERIFY_FAILS(database.transaction([&] {
            return database.execute("CREATE TABLE t (x)").and_then([&] {
                return database.execute("SELECT * FROM absent");
            });
        }),
                     "no such table");
        VERIFY_FAILS(database.select("SELECT * FROM t"), "no such table");
    }

    void newerFilesAndDamagedSettingsAreRefusedUntouched()
    {
        const Scratch scratch;
        VERIFY_OK(Database::open(scratch.home().databaseFile())
                      .value()
                      ->execute("PRAGMA user_version = 99"));
        const QByteArray newer = scratch.read("home/skillwright.db");
        VERIFY_FAILS(Services::open(scratch.home()), "newer Skillwright");
        QCOMPARE(scratch.read("home/skillwright.db"), newer);

        scratch.write("newer/settings.ini", "[General]\nformat=99\n");
        VERIFY_FAILS(Home{scratch.path("newer")}.openSettings(), "newer Skillwright");
        scratch.write("damaged/settings.ini", "[providers]\nnot a setting\n");
        VERIFY_FAILS(Home{scratch.path("damaged")}.openSettings(), "cannot be read");
    }

    void aConversationStaysWithItsProvider()
    {
        ChatRig chat;
        chat.server.answerWith("A");
        chat.say("Private");
        const ScriptedServer other;
        Providers &providers = chat.services->providers();
        VERIFY_OK(providers.makeDefault(
            providers.save({.name = "Other", .baseUrl = other.baseUrl(), .defaultModel = "m"})
                .value()
                .id));
        VERIFY_OK(chat.session.open(chat.session.conversationId()));
        chat.say("More");
        QCOMPARE(chat.server.postCount(), 2);
    }

    void aDamagedDatabaseIsSetAside()
    {
        const Scratch scratch;
        scratch.write("home/skillwright.db", QByteArray(4096, 'x'));
        const auto services = Services::open(scratch.home()).value();
        VERIFY_OK(services->conversations().setUnsent({"Works"}));
        const QString aside = filesSetAside(scratch).value(0);
        VERIFY_CONTAINS(services->notice(), "kept as " + scratch.path("home/" + aside));
        QCOMPARE(scratch.read("home/" + aside), QByteArray(4096, 'x'));
    }

    void damageThatShowsLaterIsSetAsideAtTheNextStart()
    {
        const Scratch scratch;
        VERIFY_OK(Services::open(scratch.home())
                      .value()
                      ->conversations()
                      .setUnsent({QString(100'000, u'a')}));
        QByteArray bytes = scratch.read("home/skillwright.db");
        bytes.replace(bytes.size() - 50'000, 20'000, QByteArray(20'000, '\xFF'));
        scratch.write("home/skillwright.db", bytes);

        VERIFY_FAILS(Services::open(scratch.home()).value()->conversations().unsent(),
                     "is damaged");
        VERIFY_FAILS(Database::connect(scratch.home().databaseFile()), "is damaged");
        QVERIFY(filesSetAside(scratch).isEmpty());
        VERIFY_CONTAINS(Services::open(scratch.home()).value()->notice(), "was damaged");
        QCOMPARE(scratch.read("home/" + filesSetAside(scratch).value(0)), bytes);
        QCOMPARE(Services::open(scratch.home()).value()->notice(), "");
    }

    void whatTheFirstFormatsHoldOpensWhole()
    {
        const Scratch scratch;
        writeFirstFormat(scratch.home().databaseFile());
        QSqlDatabase::removeDatabase("first");
        scratch.write("home/settings.ini",
                      "[General]\nformat=1\n[providers]\n1\\baseUrl=https://example.org/v1\n"
                      "1\\defaultModel=m\n1\\hasStoredKey=true\n1\\id=x\n1\\models=m, "
                      "n\n1\\name=Old\nsize=1\n");
        const auto services = Services::open(scratch.home()).value();
        const Provider provider = services->providers().find("Old").value();
        QCOMPARE(provider.models, QStringList({"m", "n"}));
        QCOMPARE(provider.keyAccount(), "x https://example.org");
        QVERIFY(provider.protocol == Protocol::ChatCompletions && provider.callsTools);
        QCOMPARE(provider.idleSeconds, Provider::defaultIdleSeconds);

        ChatSession session(services->runner(), services->conversations(), services->channels(),
                            services->rollouts());
        VERIFY_OK(session.open(services->conversations().list(0).value().at(0).id));
        QCOMPARE(
            session.setup(),
            Setup({.skills = {{"s", false, {{"n", 1}}}}, .provider = "Old", .temperature = 0}));
        const Run run = session.turns().value(0).run;
        QCOMPARE(run.answer() + run.reasoning(), "第二Hmm");
        QCOMPARE(run.usage->inputTokens, 12);
        QCOMPARE(run.skills().at(0).contentHash, "ab");
        QCOMPARE(services->runner().store().requestsOf(run.id).value().at(0).body,
                 R"({"model":"m"})");
        VERIFY_OK(session.showTurn(session.turns().first().siblings.first()));
        QCOMPARE(session.turns().value(0).run.text(), "First");
        QCOMPARE(services->conversations().unsent().value().text, "Unsent");
    }

    void whatEveryRequestRepeatsIsStoredOnceAndDeletedWithThem()
    {
        ChatRig chat;
        chat.server.answerWith("A");
        const QString text = QString(5000, u'长');
        chat.say(text + u'"' + text);
        chat.say("二");
        QCOMPARE(RunStore(*chat.observer).requestsOf(chat.lastRun().id).value().at(0).body,
                 chat.server.posts[1].body);
        QVERIFY(chat.stored("SELECT sum(length(body)) FROM requests").toInt() < 1000);
        QCOMPARE(chat.stored("SELECT count(*) FROM parts"), "2");
        VERIFY_OK(chat.services->conversations().remove(chat.session.conversationId()));
        QCOMPARE(chat.stored("SELECT count(*) FROM parts"), "0");
    }

    void aSecondWindowDoesNotHideTheFirstsMessages()
    {
        ChatRig chat;
        chat.server.answerWith("A");
        chat.say("One");
        ChatSession second(chat.services->runner(), chat.services->conversations(),
                           chat.services->channels(), chat.services->rollouts());
        VERIFY_OK(second.open(chat.session.conversationId()));
        chat.say("Über [a]*");
        VERIFY_OK(second.rename("Renamed"));
        VERIFY_OK(second.open(second.conversationId()));
        QCOMPARE(second.turns().size(), 2);
        QCOMPARE(chat.services->conversations().search("üBER [A]*").value().size(), 1);
        QCOMPARE(chat.services->conversations().search("b?r").value().size(), 0);
    }

    void theSeventhFormatRegradesTrialsAndDropsVectors()
    {
        const Scratch scratch;
        {
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "sixth");
            old.setDatabaseName(scratch.home().databaseFile());
            QVERIFY(old.open());
            QStringList statements;
            for (const Migration &step : migrations().first(6))
                statements += step.statements;
            const QString trial =
                R"(INSERT INTO trials VALUES (1, 'k', 0, %1, 1, NULL, 'error', '[%2, {"outcome": "error"}]', ''))";
            statements << "INSERT INTO evaluations VALUES (1, '/s', 1, 'f', '{}')"
                       << trial.arg("0", R"({"outcome": "failed"})")
                       << trial.arg("1", R"({"outcome": "failed", "overruled": "passed"})")
                       << "INSERT INTO vectors VALUES (1, 'm', 'h', x'00')"
                       << "PRAGMA user_version = 6";
            for (const QString &statement : std::as_const(statements))
                QVERIFY2(QSqlQuery(old).exec(statement), qPrintable(statement));
        }
        QSqlDatabase::removeDatabase("sixth");
        const auto database = Database::open(scratch.home().databaseFile()).value();
        const auto stored = [&](const QString &query) {
            return database->select(query).value().first().value(0).toString();
        };
        QCOMPARE(stored("SELECT group_concat(outcome) FROM trials"), "failed,error");
        QCOMPARE(stored("SELECT count(*) FROM vectors"), "0");
    }
};

SW_SUITE(StoreTest)
#include "store_test.moc"
