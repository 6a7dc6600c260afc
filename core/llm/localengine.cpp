#include "core/llm/localengine.h"

#include "core/llm/llamaengine.h"
#include "core/llm/ollamaengine.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace sw {
namespace {

/// conda-forge's builds for the CPU use no vector instructions, and answer several times slower.
bool isSlowBuild(const QString &llamaServer)
{
    const QDir packages(QFileInfo(llamaServer).canonicalPath() + "/../conda-meta");
    return !packages.entryList({"llama.cpp-*-cpu_*.json"}).isEmpty();
}

} // namespace

LocalPrograms LocalPrograms::find(const QString &chosenLlamaServer)
{
    const QFileInfo chosen(chosenLlamaServer);
    const bool isChosen = chosen.isFile() && chosen.isExecutable();
    return {isChosen ? chosenLlamaServer : findProgram("llama-server"), isChosen,
            findProgram("ollama")};
}

std::vector<std::unique_ptr<LocalEngine>> LocalPrograms::enginesFor(const QString &modelFile,
                                                                    LocalPurpose purpose) const
{
    std::vector<std::unique_ptr<LocalEngine>> engines;
    const bool prefersOllama =
        llamaServer.isEmpty() || (!isLlamaServerChosen && isSlowBuild(llamaServer));
    if (!ollama.isEmpty() && prefersOllama && purpose == LocalPurpose::Chat)
        engines.push_back(std::make_unique<OllamaEngine>(ollama, modelFile));
    if (!llamaServer.isEmpty())
        engines.push_back(std::make_unique<LlamaEngine>(llamaServer, modelFile, purpose));
    return engines;
}

QString findProgram(const QString &name)
{
    const QString ours = QCoreApplication::applicationDirPath();
    const QString beside =
        QStandardPaths::findExecutable(name, {ours, ours + "/../libexec/skillwright"});
    return beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside;
}

} // namespace sw
