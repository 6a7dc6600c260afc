#include "core/llm/httperrors.h"
#include "core/llm/modellist.h"
#include "tests/support/awaiting.h"
#include "tests/support/chatrig.h"
#include "tests/support/streamclient.h"

using namespace sw;
using namespace sw::test;

class EndpointTest final : public QObject
{
    Q_OBJECT

    static ModelList modelsOf(const Endpoint &endpoint)
    {
        return awaited<Result<ModelList>>([&](QObject *context, const auto &done) {
                   fetchModels(endpoint, std::chrono::seconds(30), context, done);
               })
            .value();
    }

private slots:
    void init() { qputenv("TEST_SECRET", "s3cret@word"); }
    void cleanup() { qunsetenv("TEST_SECRET"); }

    void aQuotedBodyKeepsNoPartOfAKey()
    {
        const QString key = "sk-" + QString(100, u'x');
        QCOMPARE(quoteUnexpectedBody("Bad key " + key.toUtf8(), {key}), "Bad key [key]");
        QCOMPARE(quoteUnexpectedBody(QByteArray(200, 'a'), {key}), QString(80, u'a'));
        QCOMPARE(quoteUnexpectedBody(R"({"error": "No"})", {key}), "No");
    }

    void theKeyGoesInTheHeaderThatTheServerReads()
    {
        const auto head = [](const Provider &provider) {
            return provider.endpoint("sk-1").value().request("/x", "{}").head();
        };
        QCOMPARE(
            head({.baseUrl = QUrl("https://api.anthropic.com"), .protocol = Protocol::Anthropic}),
            "POST https://api.anthropic.com/v1/x\nanthropic-version: 2023-06-01\nx-api-key: [key]");
        QCOMPARE(
            head(
                {.baseUrl = QUrl("https://a.openai.azure.com/openai/deployments/d?api-version=1")}),
            "POST https://a.openai.azure.com/openai/deployments/d/x?api-version=1\napi-key: [key]");
        QCOMPARE(head({.baseUrl = QUrl("https://example.org"), .headers = "X-Token： Key {key}"}),
                 "POST https://example.org/x\nx-token: Key [key]");
    }

    void everyPresetIsAnAddressThatWeAccept()
    {
        for (const ProviderPreset &preset : providerPresets()) {
            if (preset.name == "Azure")
                VERIFY_FAILS(parseBaseUrl(preset.baseUrl), "Replace RESOURCE");
            else
                QCOMPARE(parseBaseUrl(preset.baseUrl).value(), QUrl(preset.baseUrl));
        }
    }

    void headersAreSentAndTheirSecretsNeverStored()
    {
        ChatRig chat;
        chat.provider.headers = "X-Title: My tool\r\n\r\nX-Auth: ${TEST_SECRET}";
        chat.saveProvider();
        chat.server.onPost = responding(403, R"({"error":"s3cret@word is wrong"})");
        chat.say("Hi");
        QCOMPARE(chat.server.posts.at(0).headers["x-title"], "My tool");
        QCOMPARE(chat.server.posts[0].headers["x-auth"], "s3cret@word");
        VERIFY_CONTAINS(chat.stored("SELECT head FROM requests"),
                        "x-auth: [key]\nx-title: My tool");
        QVERIFY(!chat.scratch.anyFileHolds("s3cret"));

        qunsetenv("TEST_SECRET");
        VERIFY_FAILS(chat.session.send({"Hi"}, {}), "TEST_SECRET is not set");
    }

    void malformedOrRevealingOptionsAreRefused()
    {
        VERIFY_FAILS(Provider{.headers = "Authorization: Bearer sk-1"}.check(), "write {key}");
        VERIFY_FAILS(Provider{.headers = "no colon"}.check(), "Name: value");
        VERIFY_FAILS(Provider{.headers = "Host: other"}.check(), "Name: value");
        VERIFY_FAILS(Provider{.proxy = "http://me:word@proxy:1"}.check(), "as ${NAME}");
        VERIFY_FAILS(Provider{.proxy = "ftp://proxy:1"}.check(), "A proxy looks like");
        const QNetworkProxy proxy = Provider{.proxy = "socks5://me:${TEST_SECRET}@proxy:1080"}
                                        .endpoint({})
                                        .value()
                                        .proxy.value();
        QCOMPARE(proxy,
                 QNetworkProxy(QNetworkProxy::Socks5Proxy, "proxy", 1080, "me", "s3cret@word"));
    }

    void aRequestGoesThroughTheProvidersProxy()
    {
        const ScriptedServer server;
        ScriptedServer proxy;
        proxy.answerWith("Relayed");
        const StreamClient client(
            Provider{.baseUrl = server.baseUrl(), .proxy = proxy.origin()}.endpoint({}).value());
        QTRY_COMPARE(client.text, "Relayed");
        QCOMPARE(proxy.posts[0].path, server.baseUrl() + "/chat/completions");
        QCOMPARE(server.postCount(), 0);
    }

    void anthropicsModelsComeInPages()
    {
        ScriptedServer server;
        server.onGet = [](const Exchange &e) {
            e.respond(
                200,
                e.path.contains("after_id=b")
                    ? R"({"data":[{"id":"a"}],"has_more":false})"
                    : R"({"data":[{"id":"b","max_tokens":64000}],"has_more":true,"last_id":"b"})");
        };
        const ModelList list =
            modelsOf({.baseUrl = server.origin(), .protocol = Protocol::Anthropic});
        QCOMPARE(list.names, QStringList({"a", "b"}));
        QCOMPARE(list.facts["b"].maxTokens, 64000);
        QCOMPARE(server.gets.at(0).path, "/v1/models?limit=1000");
    }

    void listedPricesGiveAnAnswerItsCost()
    {
        ChatRig chat;
        chat.server.onGet = responding(
            200, R"({"data":[{"id":"small","pricing":{"prompt":"0.000002","completion":"0.00001"}},
                                                       {"id":"auto","pricing":{"prompt":"-1","completion":"-1"}}]})");
        chat.provider.modelFacts = modelsOf({chat.server.baseUrl()}).facts;
        chat.saveProvider();
        chat.server.answerWith("A");
        chat.say("Hi");
        QCOMPARE(chat.lastRun().usage->cost.value(), 12 * 2e-6 + 3 * 1e-5);

        chat.session.setSetup({.model = "auto"});
        chat.say("Hi");
        QVERIFY(!chat.lastRun().usage->cost);
    }

    void responsesAreAskedForAgainWithoutWhatTheAccountOrModelLacks()
    {
        ChatRig chat;
        chat.provider.protocol = Protocol::Responses;
        chat.saveProvider();
        chat.session.setSetup({.reasoning = "low"});
        chat.server.play(
            {responding(400, R"({"error":{"message":"Verify first","param":"reasoning.summary"}})"),
             responding(
                 400,
                 R"({"error":{"message":"Encrypted content is not supported with this model."}})")});
        chat.say("Hi");
        QCOMPARE(chat.server.postCount(), 3);
        VERIFY_CONTAINS(chat.server.posts[0].body, "summary");
        QVERIFY(!chat.server.posts[2].body.contains("summary")
                && !chat.server.posts[2].body.contains("encrypted"));
    }
};

SW_SUITE(EndpointTest)
#include "endpoint_test.moc"
