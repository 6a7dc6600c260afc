#include "core/llm/chatstream.h"
#include "core/llm/providers.h"
#include "tests/support/awaiting.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/variable.h"

#include <QDir>

#include <csignal>

using namespace sw;
using namespace sw::test;

namespace {

Result<Endpoint> open(Providers &providers, const Provider &provider)
{
    return awaited<Result<Endpoint>>(
        [&](QObject *context, const auto &done) { providers.open(provider, context, done); });
}

/// The fake llama-server answers with its process id.
QString answerFrom(const Endpoint &endpoint)
{
    const ChatStream stream(endpoint, {}, nullptr);
    QString text;
    std::optional<QString> reason;
    QObject::connect(&stream, &ChatStream::received,
                     [&](const ChatDelta &delta) { text += delta.text; });
    QObject::connect(&stream, &ChatStream::finished,
                     [&](AnswerStatus, const QString &why) { reason = why; });
    return QTest::qWaitFor([&] { return reason.has_value(); }) ? text + *reason : QString();
}

} // namespace

class ProvidersTest final : public QObject
{
    Q_OBJECT

private slots:
    void addressesAreReadAsPeopleTypeThem()
    {
        QCOMPARE(parseBaseUrl(" localhost：11434/v1/ ").value(), QUrl("http://localhost:11434/v1"));
        QCOMPARE(parseBaseUrl("api.example.com/v1/chat/completions").value(),
                 QUrl("https://api.example.com/v1"));
        QCOMPARE(Endpoint{parseBaseUrl("https://example.com/a?api-version=1").value()}
                     .request("/models")
                     .url,
                 QUrl("https://example.com/a/models?api-version=1"));
        VERIFY_FAILS(parseBaseUrl("file:///etc"), "must look like");
        VERIFY_FAILS(parseBaseUrl("https://me:secret@example.com"), "out of the address");
        VERIFY_FAILS(parseBaseUrl("https://example.com?api_key=secret"), "out of the address");
        QCOMPARE(parseKey(" sk-1\n").value(), "sk-1");
        VERIFY_FAILS(parseKey("sk-1\r\nX-Other: 1"), "line break");
    }

    void providersSurviveARestartInTheirOrder()
    {
        const Scratch scratch;
        const auto settings = scratch.home().openSettings();
        Providers providers(**settings);
        VERIFY_OK(providers.save({.name = "One"}));
        const Provider second = providers
                                    .save({.name = "通义, 千问",
                                           .baseUrl = QUrl("https://example.com/v1"),
                                           .models = {"a,b"}})
                                    .value();
        VERIFY_OK(providers.makeDefault(second.id));
        VERIFY_FAILS(providers.save({.name = "one"}), "already named");
        VERIFY_FAILS(providers.save({.name = "Three", .keyVariable = "gsk_Pasted0Key"}),
                     "not the key");

        const Providers again(**scratch.home().openSettings());
        QCOMPARE(again.find({}).value().name, "通义, 千问");
        QCOMPARE(again.find({}).value().models, QStringList("a,b"));
        VERIFY_FAILS(again.find("Three"), "通义, 千问, One");
    }

    void aKeyComesFromItsVariableOrStaysWithItsOrigin()
    {
        const Scratch scratch;
        const auto settings = scratch.home().openSettings();
        Providers providers(**settings);
        VERIFY_FAILS(open(providers, {.keyVariable = "SKILLWRIGHT_TEST_KEY"}),
                     "SKILLWRIGHT_TEST_KEY, which should hold");
        const Variable key("SKILLWRIGHT_TEST_KEY", "sk-variable");
        QCOMPARE(open(providers, {.keyVariable = "SKILLWRIGHT_TEST_KEY"}).value().key,
                 "sk-variable");

        Provider provider =
            providers.save({.name = "P", .baseUrl = QUrl("https://example.com/v1")}, "sk-typed")
                .value();
        provider.baseUrl.setPath("/v2");
        QCOMPARE(open(providers, providers.save(provider).value()).value().key, "sk-typed");
        provider.baseUrl.setPort(8443);
        QCOMPARE(open(providers, providers.save(provider).value()).value().key, "");
        QVERIFY(!scratch.anyFileHolds("sk-typed"));
    }

    void aLocalServerHasASecretKeyRestartsAndEndsWithUs()
    {
        const Scratch scratch;
        const auto settings = scratch.home().openSettings();
        std::optional<Providers> providers(std::in_place, **settings);
        VERIFY_OK(providers->setLlamaServerProgram(FAKE_LLAMA_SERVER));
        const Provider local = providers->addLocalModel(scratch.write("m.gguf", "GGUF")).value();

        const Endpoint endpoint = open(*providers, local).value();
        const int first = answerFrom(endpoint).toInt();
        QVERIFY(first > 0);
        QCOMPARE(open(*providers, local).value(), endpoint);
        VERIFY_CONTAINS(answerFrom({endpoint.baseUrl}), "needs an API key");
        const QByteArray commandLine = scratch.read(u"/proc/%1/cmdline"_s.arg(first));
        QVERIFY(commandLine.contains("--model") && !commandLine.contains(endpoint.key.toUtf8()));

        kill(first, SIGKILL);
        QTRY_VERIFY(kill(first, 0) != 0);
        const Endpoint restarted = open(*providers, local).value();
        QVERIFY(restarted.key != endpoint.key);
        const int second = answerFrom(restarted).toInt();
        QVERIFY(second > 0);
        providers.reset();
        QVERIFY(kill(second, 0) != 0);
    }

    void aModelThatCannotLoadSaysWhy()
    {
        const Scratch scratch;
        const auto settings = scratch.home().openSettings();
        Providers providers(**settings);
        VERIFY_OK(providers.setLlamaServerProgram(FAKE_LLAMA_SERVER));
        VERIFY_FAILS(open(providers, {.modelFile = scratch.write("a.gguf", "GGUF broken")}),
                     "unknown architecture");
        VERIFY_FAILS(open(providers, {.modelFile = scratch.write("b.gguf", "<html>")}),
                     "not a model in the GGUF format");
        VERIFY_FAILS(open(providers, {.modelFile = scratch.path("c.gguf")}), "missing");
    }

    void removingALocalModelEndsItsServer()
    {
        const Scratch scratch;
        const auto settings = scratch.home().openSettings();
        Providers providers(**settings);
        VERIFY_OK(providers.setLlamaServerProgram(FAKE_LLAMA_SERVER));
        const Provider local = providers.addLocalModel(scratch.write("m.gguf", "GGUF")).value();
        const Variable key("OTHER_API_KEY", "sk-not-for-llama");
        const int server = answerFrom(open(providers, local).value()).toInt();
        QVERIFY(server > 0);
        const QByteArray environment = scratch.read(u"/proc/%1/environ"_s.arg(server));
        QVERIFY(environment.contains("LLAMA_API_KEY=")
                && !environment.contains("sk-not-for-llama"));
        VERIFY_OK(providers.remove(local.id));
        QTRY_VERIFY(kill(server, 0) != 0);
    }

    void twoWindowsKeepEachOthersProviders()
    {
        const Scratch scratch;
        const auto settings = scratch.home().openSettings();
        const auto otherSettings = scratch.home().openSettings();
        Providers one(**settings);
        Providers other(**otherSettings);
        VERIFY_OK(one.save({.name = "One"}));
        VERIFY_OK(other.save({.name = "Other"}));
        QCOMPARE(Providers(**settings).all().size(), 2);
    }

    void settingsCanBeSavedAgainAfterAFailure()
    {
        const Scratch scratch;
        const auto settings = Home{scratch.path("blocked")}.openSettings();
        Providers providers(**settings);
        scratch.write("blocked", "A file where the folder should be");
        VERIFY_FAILS(providers.save({.name = "One"}), "cannot be written");
        QVERIFY(QFile::remove(scratch.path("blocked")) && QDir().mkpath(scratch.path("blocked")));
        VERIFY_OK(providers.save({.name = "One"}));
        VERIFY_CONTAINS(scratch.read("blocked/settings.ini"), "name=One");
    }
};

SW_SUITE(ProvidersTest)
#include "providers_test.moc"
