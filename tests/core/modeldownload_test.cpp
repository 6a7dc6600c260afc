#include "core/llm/modeldownload.h"
#include "tests/support/awaiting.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"
#include "tests/support/variable.h"

#include <QCryptographicHash>

using namespace sw;
using namespace sw::test;

namespace {

const QByteArray weights = "GGUF" + QByteArray("0123456789").repeated(1000);

Result<QString> download(const Scratch &scratch, const ScriptedServer &hub)
{
    const Variable endpoint("HF_ENDPOINT", hub.origin() + u'/');
    const HubModel model{.repository = "org/repo",
                         .revision = "abc",
                         .fileName = "m.gguf",
                         .bytes = weights.size(),
                         .sha256 =
                             QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex()};
    const ModelDownload transfer(model, scratch.path("models"), nullptr);
    return awaited<Result<QString>>([&](QObject *context, const auto &done) {
        QObject::connect(&transfer, &ModelDownload::finished, context, done);
    });
}

} // namespace

class ModelDownloadTest final : public QObject
{
    Q_OBJECT

private slots:
    void aCutDownloadResumesThroughARedirect()
    {
        const Scratch scratch;
        ScriptedServer hub;
        ScriptedServer storage;
        hub.onGet = [&](const Exchange &e) {
            e.respond(302, "Moved", "text/plain",
                      "Location: " + storage.origin().toUtf8() + "/blob\r\n");
        };
        storage.onGet = [](const Exchange &e) {
            e.sendBytes("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(weights.size())
                        + "\r\n\r\n" + weights.first(4000));
            e.cut();
        };
        VERIFY_FAILS(download(scratch, hub), "go on from where it stopped");
        QCOMPARE(hub.gets[0].path, "/org/repo/resolve/abc/m.gguf");
        QVERIFY(!scratch.has("models/m.gguf"));

        storage.onGet = [](const Exchange &e) {
            e.respond(206, weights.sliced(4000), "application/octet-stream");
        };
        QCOMPARE(download(scratch, hub).value(), scratch.path("models/m.gguf"));
        QCOMPARE(storage.gets[1].headers["range"], "bytes=4000-");
        QCOMPARE(scratch.read("models/m.gguf"), weights);
    }

    void aMirrorThatIgnoresTheRangeStartsAgain()
    {
        const Scratch scratch;
        scratch.write("models/m.gguf.part", weights.first(10));
        ScriptedServer hub;
        hub.onGet = [](const Exchange &e) { e.respond(200, weights); };
        VERIFY_OK(download(scratch, hub));
        QCOMPARE(scratch.read("models/m.gguf"), weights);
    }

    void aWrongDownloadIsNotKept()
    {
        const Scratch scratch;
        ScriptedServer hub;
        for (const QByteArray &wrong : {weights.chopped(1) + 'x', weights + "more"}) {
            hub.onGet = [&](const Exchange &e) { e.respond(200, wrong); };
            VERIFY_FAILS(download(scratch, hub), "checksum");
            QVERIFY(!scratch.has("models/m.gguf") && !scratch.has("models/m.gguf.part"));
        }
    }

    void aLoginPageDoesNotReplaceWhatHasArrived()
    {
        const Scratch scratch;
        scratch.write("models/m.gguf.part", weights.first(10));
        ScriptedServer hub;
        hub.onGet = [](const Exchange &e) { e.respond(200, "<html>Sign in</html>", "text/html"); };
        VERIFY_FAILS(download(scratch, hub), "something other than the model");
        QCOMPARE(scratch.read("models/m.gguf.part"), weights.first(10));
    }
};

SW_SUITE(ModelDownloadTest)
#include "modeldownload_test.moc"
