#include "core/llm/providers.h"
#include "core/services/services.h"
#include "tests/support/awaiting.h"
#include "tests/support/clirun.h"
#include "tests/support/windowdriver.h"

using namespace sw;
using namespace sw::test;

/// Needs the real gnome-keyring that scripts/with-keyring.sh starts.
class KeychainTest final : public QObject
{
    Q_OBJECT

    static Result<QString> readAfresh(const QString &account)
    {
        KeyStore keys;
        return awaited<Result<QString>>(
            [&](QObject *context, const auto &done) { keys.read(account, context, done); });
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("SKILLWRIGHT_TEST_KEYRING"),
                 "Run this suite through scripts/with-keyring.sh");
    }

    void aKeyOutlivesTheWindowInTheKeychainAlone()
    {
        WindowDriver app;
        app.server.answerWith("OK");
        app.addProvider();
        app.start();
        app.command("Providers");
        app.retype("providerKey", "sk-in-the-keyring");
        app.click("saveProvider");
        QTRY_VERIFY2(!app.shows("providerList"), qPrintable(app.text("providerNotice")));

        app.start();
        app.say("Hi");
        QTRY_COMPARE(app.text("answerText"), "OK");
        CliRun chat({"chat", "Hi"});
        QVERIFY2(chat.exitCode() == 0, qPrintable(chat.err()));
        QCOMPARE(app.server.postCount(), 2);
        for (const Exchange &request : app.server.posts)
            QCOMPARE(request.headers["authorization"], "Bearer sk-in-the-keyring");
        QVERIFY(!app.scratch.anyFileHolds("sk-in-the-keyring"));

        const QString account = app.services->providers().all().first().keyAccount();
        QCOMPARE(readAfresh(account).value(), "sk-in-the-keyring");
        app.command("Providers");
        app.click("removeProvider");
        app.click("confirm");
        VERIFY_FAILS(readAfresh(account), "could not be read");
    }

    void aKeyDoesNotFollowAChangedAddress()
    {
        WindowDriver app;
        ScriptedServer other;
        other.answerWith("OK");
        app.addProvider();
        app.start();
        app.command("Providers");
        app.retype("providerKey", "sk-first-origin");
        app.click("saveProvider");
        QTRY_VERIFY(!app.shows("providerList"));

        app.command("Providers");
        app.retype("providerAddress", other.baseUrl());
        app.click("testConnection");
        TRY_VERIFY_CONTAINS(app.text("providerNotice"), "Connected");
        app.click("saveProvider");
        app.send("Hi");
        QTRY_COMPARE(other.postCount(), 2);
        for (const Exchange &request : {other.gets[0], other.posts[0], other.posts[1]})
            QVERIFY(!request.headers.contains("authorization"));
    }
};

SW_SUITE(KeychainTest)
#include "keychain_test.moc"
