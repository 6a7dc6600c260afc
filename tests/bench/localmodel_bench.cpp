#include "core/llm/gguf.h"
#include "core/llm/localserver.h"
#include "core/llm/ollamatemplate.h"
#include "tests/bench/measuring.h"
#include "tests/support/check.h"
#include "tests/support/streamclient.h"

#include <QSignalSpy>
#include <QTcpServer>

using namespace sw;
using namespace sw::test;

/// "Run a model on this computer" beside a plain Ollama with its defaults, on the file in
/// SKILLWRIGHT_LIVE_MODEL.
class LocalModelBench final : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 600'000;
    const QString m_model = qEnvironmentVariable("SKILLWRIGHT_LIVE_MODEL");

    /// In tokens a second, as the client sees them.
    struct Speeds
    {
        Samples prompt;
        Samples answer;
    };

    /// Each round starts with its own number, so that no cache of prompts helps.
    static void measure(const Endpoint &endpoint, int round, Speeds &speeds)
    {
        const QString text =
            u"%1. Retell this at length.\n\n"_s.arg(round) + instructionsOfSize(2000);
        QElapsedTimer clock;
        clock.start();
        double firstMs = 0;
        StreamClient client(endpoint, {.model = "peer",
                                       .messages = {{Message::Role::User, text}},
                                       .temperature = 0,
                                       .maxTokens = 96});
        connect(&client.stream, &ChatStream::received,
                [&] { firstMs = firstMs > 0 ? firstMs : elapsedMs(clock); });
        QSignalSpy finished(&client.stream, &ChatStream::finished);
        QVERIFY2(finished.wait(patienceMs) && client.usage, qPrintable(client.reason));
        speeds.prompt.append(1000 * double(client.usage->inputTokens) / firstMs);
        speeds.answer.append(1000 * double(client.usage->outputTokens - 1)
                             / (elapsedMs(clock) - firstMs));
    }

    /// As Ollama's manual has it. The model is a copy, since `ollama create` reads it into its
    /// store.
    Endpoint startPeer(QProcess &server, const Scratch &scratch) const
    {
        QTcpServer listener;
        listener.listen(QHostAddress::LocalHost);
        const QString host = u"127.0.0.1:%1"_s.arg(listener.serverPort());
        listener.close();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OLLAMA_HOST", host);
        environment.insert("OLLAMA_MODELS", scratch.path("store"));
        environment.insert("OLLAMA_NO_CLOUD", "1");
        server.setProcessEnvironment(environment);
        server.setStandardOutputFile(QProcess::nullDevice());
        server.setStandardErrorFile(QProcess::nullDevice());
        server.start(findProgram("ollama"), {"serve"});

        const QString layout = OllamaTemplate::fromJinja(chatTemplateOf(m_model)).value().text;
        const QString modelfile = scratch.write(
            "Modelfile", u"FROM %1\nTEMPLATE \"\"\"%2\"\"\""_s.arg(m_model, layout).toUtf8());
        const auto create = [&] {
            QProcess client;
            client.setProcessEnvironment(environment);
            client.start(server.program(), {"create", "peer", "--file", modelfile});
            return client.waitForFinished(patienceMs) && client.exitCode() == 0;
        };
        return QTest::qWaitFor(create, 60'000) ? Endpoint{QUrl("http://" + host + "/v1")}
                                               : Endpoint();
    }

private slots:
    void besideOllama()
    {
        if (!checkModelFile(m_model) || findProgram("ollama").isEmpty())
            QSKIP("It needs Ollama, and a model in SKILLWRIGHT_LIVE_MODEL.");
        const Scratch scratch;
        QProcess peerServer;
        const auto endPeer = qScopeGuard([&] {
            peerServer.terminate(); // So that it ends its runner.
            peerServer.waitForFinished();
        });
        const Endpoint peer = startPeer(peerServer, scratch);

        LocalServer server(m_model, LocalPurpose::Chat);
        std::optional<Result<Endpoint>> ours;
        server.whenReady(LocalPrograms::find({}), this,
                         [&](const Result<Endpoint> &opened) { ours = opened; });
        QTRY_VERIFY_WITH_TIMEOUT(ours, patienceMs);
        VERIFY_OK(*ours);

        Speeds own;
        Speeds peers;
        Speeds warmUp;
        for (int round = 0; round <= 5; ++round) {
            measure(peer, round, round == 0 ? warmUp : peers);
            measure(**ours, round, round == 0 ? warmUp : own);
        }
        report("local model, prompt", quantile(own.prompt, 0.5), "tokens/s");
        report("local model, answer", quantile(own.answer, 0.5), "tokens/s");
        report("Ollama's speed on the prompt, over ours",
               quantile(peers.prompt, 0.5) / quantile(own.prompt, 0.5), "x", 1.11);
        report("Ollama's speed on the answer, over ours",
               quantile(peers.answer, 0.5) / quantile(own.answer, 0.5), "x", 1.11);
    }
};

SW_SUITE(LocalModelBench)
#include "localmodel_bench.moc"
