#include "core/llm/gguf.h"
#include "core/llm/localserver.h"
#include "core/llm/ollamatemplate.h"
#include "tests/support/awaiting.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptrig.h"
#include "tests/support/streamclient.h"
#include "tests/support/variable.h"

using namespace sw;
using namespace sw::test;

class LocalServerTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<Variable> path;
    std::optional<LocalServer> server;

    /// The head of a GGUF file, with a number and a list before the template.
    QString writeModel(const QString &name, const QByteArray &chatTemplate) const
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        const auto text = [&out](const QByteArray &value) {
            out << quint64(value.size());
            out.writeRawData(value.constData(), int(value.size()));
        };
        out.writeRawData("GGUF", 4);
        out << quint32(3) << quint64(0) << quint64(3);
        text("size");
        out << quint32(4) << quint32(7);
        text("tokens");
        out << quint32(9) << quint32(8) << quint64(1);
        text("a");
        text("tokenizer.chat_template");
        out << quint32(8);
        text(chatTemplate);
        return scratch->write(name, bytes);
    }

    /// The fake, where conda-forge's build would be.
    QString slowLlamaServer() const
    {
        scratch->write("conda/conda-meta/llama.cpp-9222-cpu_mkl_0.json", "{}");
        QDir().mkpath(scratch->path("conda/bin"));
        QFile::copy(FAKE_LLAMA_SERVER, scratch->path("conda/bin/llama-server"));
        return scratch->path("conda/bin/llama-server");
    }

    Result<Endpoint> start(const QString &model, const LocalPrograms &programs)
    {
        server.emplace(model, LocalPurpose::Chat);
        return awaited<Result<Endpoint>>([&](QObject *context, const auto &done) {
            server->whenReady(programs, context, done);
        });
    }

    static QString answerFrom(const Endpoint &endpoint)
    {
        StreamClient client(endpoint);
        std::ignore = QTest::qWaitFor([&] { return !client.status.isEmpty(); });
        return client.text + client.reason;
    }

private slots:
    void init()
    {
        scratch.emplace();
        path.emplace("PATH", QFileInfo(CLI_PROGRAM).path() + u':' + qEnvironmentVariable("PATH"));
    }

    void cleanup()
    {
        server.reset();
        path.reset();
    }

    void aTemplateIsReadAndACutFileHasNone()
    {
        QCOMPARE(chatTemplateOf(writeModel("m.gguf", "模板")), "模板");
        const QByteArray whole = scratch->read("m.gguf");
        for (qsizetype size = 0; size < whole.size(); ++size)
            QCOMPARE(chatTemplateOf(scratch->write("cut.gguf", whole.first(size))), "");
    }

    void ollamaIsReachedOnlyWithTheKeyAndEndsWithUs()
    {
        const QString program = scratch->path("private-ollama");
        QVERIFY(QFile::link(FAKE_LLAMA_SERVER, program));
        const QString model = writeModel("模型 1.gguf", "<|im_start|>");
        const Result<Endpoint> endpoint = start(model, {slowLlamaServer(), false, program});
        VERIFY_OK(endpoint);
        QVERIFY(endpoint->remark.isEmpty() && endpoint->ignoresTools);

        const QString answer = answerFrom(*endpoint);
        QVERIFY2(answer.startsWith("net:") && answer.endsWith(model), qPrintable(answer));
        QVERIFY(!answer.contains(QFile::symLinkTarget("/proc/self/ns/net").section(u'/', -1)));
        VERIFY_CONTAINS(answerFrom({endpoint->baseUrl}), "needs an API key");
        VERIFY_CONTAINS(answerFrom({endpoint->baseUrl, "wrong"}), "refused the API key");
        QVERIFY(isAnyRunning(program.toUtf8()) && !isAnyRunning(endpoint->key.toUtf8()));

        server.reset();
        QTRY_VERIFY(!isAnyRunning(program.toUtf8()));
    }

    void whatOllamaCannotServeGoesToLlamaServer()
    {
        const LocalPrograms both{slowLlamaServer(), false, FAKE_LLAMA_SERVER};
        VERIFY_CONTAINS(start(writeModel("a.gguf", "[INST]"), both).value().remark,
                        "template needs llama-server");
        const Endpoint fallback = start(writeModel("novel.gguf", "<|im_start|>"), both).value();
        VERIFY_CONTAINS(fallback.remark, "unknown model architecture");
        QVERIFY(answerFrom(fallback).toInt() > 0);
        VERIFY_FAILS(start(scratch->path("a.gguf"), {.ollama = FAKE_LLAMA_SERVER}),
                     "needs llama-server");
    }

    void aUsersOwnLlamaServerComesFirst()
    {
        const QString model = writeModel("m.gguf", "<|im_start|>");
        for (const LocalPrograms &programs :
             {LocalPrograms{FAKE_LLAMA_SERVER, false, FAKE_LLAMA_SERVER},
              LocalPrograms{slowLlamaServer(), true, FAKE_LLAMA_SERVER}})
            QVERIFY(answerFrom(start(model, programs).value()).toInt() > 0);
    }

    void toolsAreOfferedInTheModelsOwnWords()
    {
        const QString offer = "<|im_start|>{{- \"\\n\\nPick {{one}}:\\n<tools>\" }}{{ tools }}";
        const QString rule = "{{- \"\n</tools>\nSay <tool_call></tool_call><|im_end|>\n\" }}";
        const OllamaTemplate layout = OllamaTemplate::fromJinja(offer + rule).value();
        QVERIFY(layout.hasTools);
        QVERIFY2(layout.text.contains("{{ \"Pick {{one}}:\\n<tools>\" }}\n{{ range .Tools }}"),
                 qPrintable(layout.text));
        QVERIFY(!OllamaTemplate::fromJinja(offer).value().hasTools);
    }
};

SW_SUITE(LocalServerTest)
#include "localserver_test.moc"
