#include "tests/support/scriptedserver.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace {

/// As `ollama serve`. It answers with the network that it is in, and with its model's file.
int serveAsOllama()
{
    const QDir blobs(qEnvironmentVariable("OLLAMA_MODELS") + "/blobs");
    QString model;
    for (const QFileInfo &blob : blobs.entryInfoList(QDir::Files))
        model += blob.symLinkTarget();
    sw::test::ScriptedServer server(
        qEnvironmentVariable("OLLAMA_HOST").section(u':', 1).toUShort());
    server.onPost = [model](const sw::test::Exchange &exchange) {
        if (model.contains("novel"))
            return exchange.respond(500, R"({"error":"unknown model architecture"})");
        const QString network = QFile::symLinkTarget("/proc/self/ns/net").section(u'/', -1);
        exchange.respond(200, R"({"done":true,"message":{"content":")"
                                  + (network + u' ' + model).toUtf8() + "\"}}\n");
    };
    return QCoreApplication::exec();
}

} // namespace

/// Starts as llama-server does, so that its handling can be tested with no model. It answers with
/// its process id, and fails to load a file that holds the word "broken".
int main(int argc, char *argv[])
{
    using sw::test::Exchange;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "serve")
        return serveAsOllama();
    const auto option = [&](const QString &name) {
        return arguments.value(arguments.indexOf(name) + 1);
    };

    QFile model(option("--model"));
    if (!model.open(QIODevice::ReadOnly) || model.readAll().contains("broken")
        || option("--host") != "127.0.0.1") {
        qCritical("error loading model: unknown architecture");
        return 1;
    }

    sw::test::ScriptedServer server(option("--port").toUShort());
    server.onGet = [&server](const Exchange &exchange) {
        const bool isLoading = server.gets.size() < 3;
        exchange.respond(isLoading ? 503 : 200, R"({"data":[{"id":"fake"}]})");
    };
    server.onPost = [](const Exchange &exchange) {
        if (exchange.headers["authorization"] != "Bearer " + qgetenv("LLAMA_API_KEY"))
            return exchange.respond(401, R"({"error":{"message":"Invalid API Key"}})");
        exchange.beginStream();
        exchange.sendText(QString::number(QCoreApplication::applicationPid()));
        if (!exchange.body.contains("Never finish"))
            exchange.endStream();
    };
    return QCoreApplication::exec();
}
