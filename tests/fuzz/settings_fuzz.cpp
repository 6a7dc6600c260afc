#include "core/base/yaml.h"
#include "core/flow/flowcheck.h"
#include "core/flow/flowfile.h"
#include "core/library/inlinemetadata.h"
#include "core/mcp/mcpserver.h"
#include "core/run/setupfile.h"
#include "core/run/skillset.h"
#include "core/share/marketplace.h"
#include "core/share/source.h"
#include "tests/fuzz/fuzzing.h"

using namespace sw;
using namespace sw::test;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes = bytesOf(data, size);
    const QString text = QString::fromUtf8(bytes);
    if (const Result<FlowFile> file = FlowFile::parse(text, "/nowhere/a.flow.yaml")) {
        checkFlow(file->flow(), {});
        require(file->textFor(file->flow()).value_or(text) == text,
                "a flow that did not change keeps its text");
    }
    if (const Result<YamlNode> yaml = parseYaml(text))
        std::ignore = setupFromYaml(*yaml, "/nowhere/setup.yaml");
    const McpFile mcp = McpFile::read(writeInput("mcp.json", bytes)).value_or(McpFile());
    for (const McpServer &server : mcp.servers) {
        require(McpServer::fromJson(server.name, server.toJson()) == server,
                "a server reads back as it was stored");
        server.expanded().value_or(server).secrets();
    }
    Marketplace::read(FileData(bytes), {}, {.location = "https://example.org/a/b", .isGit = true});
    std::ignore = inlineRequirementsOf(bytes);
    return 0;
}
