#include "app/cli/embeddingoptions.h"

#include "core/base/tr.h"
#include "core/llm/gguf.h"
#include "core/llm/provider.h"
#include "core/llm/providers.h"
#include "core/route/router.h"
#include "core/services/services.h"

#include <QCommandLineParser>

namespace sw::cli {
namespace {

/// Not the chat model's key, which must go to no other server.
constexpr auto keyVariable = "SKILLWRIGHT_EMBED_KEY";

Result<Provider> providerOf(const QCommandLineParser &parser, const Providers &providers)
{
    if (parser.isSet("embed-provider"))
        return providers.find(parser.value("embed-provider"));
    return parseBaseUrl(parser.value("embed-url")).map([](const QUrl &url) {
        return Provider{.name = url.authority(),
                        .baseUrl = url,
                        .keyVariable = qEnvironmentVariableIsEmpty(keyVariable) ? "" : keyVariable};
    });
}

} // namespace

void declareEmbeddingOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"embed-file", Tr::tr("Also rank by meaning, with this GGUF embedding model."), "FILE"},
        {"embed-provider", Tr::tr("Likewise, with a provider from the settings."), "NAME"},
        {"embed-url", Tr::tr("Likewise, with this server and any key in SKILLWRIGHT_EMBED_KEY."),
         "URL"},
        {"embed-model", Tr::tr("The embedding model of that provider or server."), "NAME"},
        {"no-embed", Tr::tr("Rank by words alone.")},
    });
}

Result<> applyEmbeddingOptions(const QCommandLineParser &parser, Services &services,
                               bool keepsConfigured)
{
    const bool hasServer = parser.isSet("embed-provider") || parser.isSet("embed-url");
    const qsizetype given =
        std::ranges::count_if(QStringList{"embed-file", "embed-provider", "embed-url", "no-embed"},
                              [&](const QString &option) { return parser.isSet(option); });
    if (given > 1)
        return fail(
            Tr::tr("Give only one of --embed-file, --embed-provider, --embed-url and --no-embed."));
    if (hasServer != parser.isSet("embed-model"))
        return fail(
            Tr::tr("--embed-model and either --embed-provider or --embed-url go together."));

    Router &router = services.router();
    if (hasServer) {
        return providerOf(parser, services.providers()).map([&](const Provider &provider) {
            router.useEmbeddingModel(EmbeddingModel{provider, parser.value("embed-model")});
        });
    }
    if (const QString file = parser.value("embed-file"); parser.isSet("embed-file"))
        return checkModelFile(file).map(
            [&] { router.useEmbeddingModel(localEmbeddingModel(file)); });
    if (parser.isSet("no-embed") || !keepsConfigured)
        router.useEmbeddingModel({});
    return {};
}

} // namespace sw::cli
