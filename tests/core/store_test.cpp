#include "core/run/chatsession.h"
#include "core/workspace/workspace.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"

#include <QFileInfo>

using namespace sw;
using namespace sw::test;

namespace {

struct Chat
{
    Scratch scratch;
    ScriptedServer server;
    std::unique_ptr<Workspace> workspace = Workspace::open(scratch.home()).value();
    ChatSession session{workspace->runner(), workspace->conversations()};
    /// Sees what another process would.
    std::unique_ptr<Database> observer = Database::open(scratch.home().databaseFile()).value();

    Chat()
    {
        VERIFY_OK(workspace->providers().save(
            {.name = "Test", .baseUrl = server.baseUrl(), .defaultModel = "small"}));
    }

    void say(const QString &message)
    {
        VERIFY_OK(session.send(message, {}));
        QTRY_VERIFY(!session.activeRun());
    }

    QString stored(const QString &query) const
    {
        return observer->select(query).value().value(0).value(0).toString();
    }
};

} // namespace

class StoreTest final : public QObject
{
    Q_OBJECT

private slots:
    void aRunIsStoredWithItsExactRequest()
    {
        Chat chat;
        chat.server.answerWith("答案");
        chat.session.setSetup({.basePrompt = "Base", .temperature = 0.3});
        chat.say("问题'); --");

        const StoredConversation conversation =
            ConversationStore(*chat.observer).load(chat.session.conversationId()).value();
        QCOMPARE(conversation.setup, chat.session.setup());
        const Turn &turn = conversation.turns.at(0);
        QCOMPARE(turn.message, "问题'); --");
        QCOMPARE(turn.run.text, "答案");
        QCOMPARE(turn.run.status, AnswerStatus::Complete);
        QCOMPARE(turn.run.error, "");
        QCOMPARE(turn.run.model, "small");
        QCOMPARE(turn.run.usage->outputTokens, 3);
        QCOMPARE(chat.stored("SELECT body FROM requests").toUtf8(), chat.server.posts[0].body);
        QVERIFY(!QFileInfo(chat.scratch.home().databaseFile()).permission(QFile::ReadOther));
    }

    void anAnswerUnderWayIsStoredAsInterrupted()
    {
        Chat chat;
        VERIFY_OK(chat.session.send("Hi", {}));
        QTRY_COMPARE(chat.server.postCount(), 1);
        chat.server.posts[0].beginStream();
        chat.server.posts[0].sendText("So far");
        QTRY_COMPARE(chat.stored("SELECT status || ': ' || text FROM runs"), "interrupted: So far");
        VERIFY_FAILS(chat.session.send("Again", {}), "still being written");

        chat.session.stop();
        QCOMPARE(chat.stored("SELECT status || ': ' || text FROM runs"), "stopped: So far");
    }

    void aRunStoppedAtOnceSendsNothing()
    {
        Chat chat;
        chat.server.answerWith("A");
        VERIFY_OK(chat.session.send("Never", {}));
        chat.session.stop();
        chat.say("Second");
        QCOMPARE(chat.server.postCount(), 1);
        QCOMPARE(chat.server.posts[0].dialogue(), QStringList("user: Second"));
    }

    void historyFollowsTheRetryAndSkipsWhatFailed()
    {
        Chat chat;
        chat.server.answerWith("First try");
        chat.say("One");
        chat.server.answerWith("Second try");
        VERIFY_OK(chat.session.retry({}));
        QTRY_VERIFY(!chat.session.activeRun());
        QCOMPARE(chat.server.posts[1].dialogue(), QStringList("user: One"));

        chat.server.onPost = [](const Exchange &e) { e.respond(400, "{}"); };
        chat.say("Too long");
        chat.say("Two");
        QCOMPARE(chat.server.posts[3].dialogue(),
                 QStringList({"user: One", "assistant: Second try", "user: Two"}));
        QCOMPARE(chat.stored("SELECT text FROM runs ORDER BY id"), "First try");
    }

    void deletingAConversationLeavesTheOthers()
    {
        Chat chat;
        chat.server.answerWith("A");
        chat.say("Keep");
        chat.session.startNew({});
        chat.say("Drop");
        chat.say("Drop too");
        VERIFY_OK(chat.workspace->conversations().remove(chat.session.conversationId()));
        QCOMPARE(chat.workspace->conversations().list().value().size(), 1);
        QCOMPARE(chat.stored("SELECT group_concat(message) FROM turns"), "Keep");
        QCOMPARE(chat.stored("SELECT count(*) FROM requests"), "1");
    }

    void aFailedTransactionKeepsNothing()
    {
        Chat chat;
        Database &database = *chat.observer;
        VERIFY_FAILS(database.transaction([&] {
            return database.execute("CREATE TABLE t (x)").and_then([&] {
                return database.execute("SELECT * FROM absent");
            });
        }),
                     "no such table");
        VERIFY_FAILS(database.select("SELECT * FROM t"), "no such table");
    }

    void newerOrDamagedFilesAreRefusedUntouched()
    {
        const Scratch scratch;
        VERIFY_OK(Database::open(scratch.home().databaseFile())
                      .value()
                      ->execute("PRAGMA user_version = 99"));
        const QByteArray newer = scratch.read("home/skillwright.db");
        VERIFY_FAILS(Workspace::open(scratch.home()), "newer Skillwright");
        QCOMPARE(scratch.read("home/skillwright.db"), newer);

        scratch.write("home/skillwright.db", QByteArray(4096, 'x'));
        VERIFY_FAILS(Workspace::open(scratch.home()), "not a database");
        QCOMPARE(scratch.read("home/skillwright.db"), QByteArray(4096, 'x'));

        scratch.write("newer/settings.ini", "[General]\nformat=99\n");
        VERIFY_FAILS(Home{scratch.path("newer")}.openSettings(), "newer Skillwright");
        scratch.write("damaged/settings.ini", "[providers]\nnot a setting\n");
        VERIFY_FAILS(Home{scratch.path("damaged")}.openSettings(), "cannot be read");
    }

    void aConversationStaysWithItsProvider()
    {
        Chat chat;
        chat.server.answerWith("A");
        chat.say("Private");
        const ScriptedServer other;
        Providers &providers = chat.workspace->providers();
        VERIFY_OK(providers.makeDefault(
            providers.save({.name = "Other", .baseUrl = other.baseUrl(), .defaultModel = "m"})
                .value()
                .id));
        VERIFY_OK(chat.session.open(chat.session.conversationId()));
        chat.say("More");
        QCOMPARE(chat.server.postCount(), 2);
    }
};

SW_SUITE(StoreTest)
#include "store_test.moc"
