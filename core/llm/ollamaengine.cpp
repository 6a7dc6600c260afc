#include "core/llm/ollamaengine.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/processgroup.h"
#include "core/base/tr.h"
#include "core/llm/contextpool.h"
#include "core/llm/gguf.h"
#include "core/llm/keyedrelay.h"
#include "core/llm/ollamatemplate.h"
#include "core/llm/promptsize.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTcpServer>

namespace sw {
namespace {

/// Small, since even an empty context of 8,192 slows each token by an eighth. The context grows
/// when a prompt needs more.
constexpr int firstContextTokens = 6144;

constexpr auto servedModel = "skillwright/local/model"_L1;

/// Writes Ollama's model store directly, with a symlink to the model. `ollama create` would hash
/// and copy the file at each start, or else change its timestamp.
Result<> writeStore(const QString &store, const QString &modelFile, const OllamaTemplate &layout)
{
    const QString manifests = store + "/manifests/" + servedModel;
    Result<> done = makeFolder(manifests).and_then([&] { return makeFolder(store + "/blobs"); });
    const auto blobOf = [&](const QString &kind) {
        return store + "/blobs/sha256-" + hashOf(kind);
    };
    const auto layerOf = [](const QString &kind) {
        return QJsonObject{{"mediaType", "application/vnd.ollama.image." + kind},
                           {"digest", "sha256:" + hashOf(kind)}};
    };
    const auto addLayer = [&](const QString &kind, const QByteArray &contents) {
        done = done.and_then([&] { return writeFile(blobOf(kind), contents); });
        return layerOf(kind);
    };
    // llama-server's defaults, so that a model answers alike on both.
    const QJsonObject sampling{{"stop", QJsonArray{layout.endOfTurn}},
                               {"repeat_penalty", 1},
                               {"top_p", 0.95},
                               {"min_p", 0.05}};
    const QJsonObject manifest{
        {"schemaVersion", 2},
        {"config", addLayer("config", R"({"model_format": "gguf"})")},
        {"layers", QJsonArray{layerOf("model"), addLayer("template", layout.text.toUtf8()),
                              addLayer("params", compactJson(sampling))}}};
    if (done && !QFile::link(QFileInfo(modelFile).absoluteFilePath(), blobOf("model")))
        return fail(Tr::tr("No link can be made in %1.").arg(store));
    return done.and_then([&] { return writeFile(manifests + "/latest", compactJson(manifest)); });
}

} // namespace

OllamaEngine::OllamaEngine(QString program, QString modelFile)
    : m_program(std::move(program))
    , m_modelFile(std::move(modelFile))
    , m_home(QDir::tempPath() + "/skillwright-ollama-XXXXXX")
{
}

Result<Endpoint> OllamaEngine::start(QProcess &process, const QString &key)
{
    const auto layout = OllamaTemplate::fromJinja(chatTemplateOf(m_modelFile));
    if (!layout)
        return fail(Tr::tr("This model's chat template needs llama-server."));
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    const QString relay = findProgram("skillwright-relay");
    if (bubblewrap.isEmpty() || relay.isEmpty())
        return fail(
            Tr::tr("Ollama cannot be kept private without bubblewrap and skillwright-relay."));
    QTcpServer listener;
    if (!m_home.isValid() || !listener.listen(QHostAddress::LocalHost))
        return fail(m_home.isValid() ? listener.errorString() : m_home.errorString());
    if (const Result<> stored = writeStore(m_home.filePath("models"), m_modelFile, *layout);
        !stored)
        return fail(stored.error());

    QProcessEnvironment environment = process.processEnvironment();
    environment.insert("HOME", m_home.path());
    environment.insert("OLLAMA_MODELS", m_home.filePath("models"));
    environment.insert("OLLAMA_HOST", u"127.0.0.1:%1"_s.arg(KeyedRelay::innerPort));
    environment.insert("OLLAMA_KEEP_ALIVE", "-1");
    for (const char *name : {"OLLAMA_NO_CLOUD", "OLLAMA_NOPRUNE", "OLLAMA_NUM_PARALLEL"})
        environment.insert(name, "1");
    environment.insert(KeyedRelay::keyVariable, key);
    process.setProcessEnvironment(environment);

    // A socket stays in the network namespace that created it, so the relay can accept outside
    // connections on this one.
    endWithThisProcess(process, listener.socketDescriptor());
    process.start(bubblewrap, {"--dev-bind", "/", "/", "--unshare-net", "--unshare-pid", "--proc",
                               "/proc", "--die-with-parent", relay, m_program, "serve"});
    return Endpoint{.baseUrl = QUrl(u"http://127.0.0.1:%1/v1"_s.arg(listener.serverPort())),
                    .key = key,
                    .protocol = Protocol::Ollama,
                    .ignoresTools = !layout->hasTools,
                    .loadedContexts = std::make_shared<LoadedContexts>(),
                    .contextPool = std::make_shared<ContextPool>(localContextTokens, 1),
                    .onlyModel = servedModel,
                    .leastContext = firstContextTokens};
}

HttpRequest OllamaEngine::readinessRequest(const Endpoint &endpoint) const
{
    // A request without messages only loads the model.
    return endpoint.request(
        "/api/chat",
        compactJson(QJsonObject{{"model", servedModel},
                                {"options", QJsonObject{{"num_ctx", firstContextTokens}}}}));
}

} // namespace sw
