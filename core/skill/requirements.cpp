#include "core/skill/requirements.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/skill/fields.h"

#include <QRegularExpression>

namespace sw {
namespace {

void addDeclared(Requirements &requirements, const YamlNode &node)
{
    if (node.isNull())
        return;
    requirements.python += readPythonRequirements(node.isMapping() ? node["python"] : node);
    requirements.programs += readWords(node["bins"]);
    requirements.anyPrograms += readWords(node["anyBins"]);
    requirements.variables += readWords(node["env"]);
    requirements.mcpServers += readWords(node["mcp"]);
}

} // namespace

YamlNode clientMetadata(const YamlNode &root)
{
    const YamlNode &metadata = root["metadata"];
    return metadata.text.startsWith(u'{') ? parseStrictYaml(metadata.text).value_or(YamlNode())
                                          : metadata;
}

Requirements readRequirements(const YamlNode &root)
{
    const YamlNode metadata = clientMetadata(root);
    Requirements requirements;
    addDeclared(requirements, metadata["skillwright"]["requires"]);
    addDeclared(requirements, root["requires"]);
    addDeclared(requirements, metadata["nanobot"]["requires"]);
    if (!metadata["openclaw"]["always"].isTrue()) // In OpenClaw, `always` skips the checks.
        addDeclared(requirements, metadata["openclaw"]["requires"]);
    static const QRegularExpression mcpTool(uR"(\bmcp__([\w-]+?)(?:__|(?![\w-])))"_s);
    for (const QRegularExpressionMatch &match :
         mcpTool.globalMatch(readWords(root["allowed-tools"]).join(u' ')))
        requirements.mcpServers.append(match.captured(1));
    for (QStringList *list :
         {&requirements.python, &requirements.programs, &requirements.anyPrograms,
          &requirements.variables, &requirements.mcpServers})
        list->removeDuplicates();
    return requirements;
}

QStringList readPythonRequirements(const YamlNode &node)
{
    // The commas in `numpy>=1,<2` and `pkg[a,b]` are not separators.
    static const QRegularExpression separator(uR"(\n|[,，、](?!\s*[<>=!~]|[\w\s,-]{0,200}\]))"_s);
    static const QRegularExpression bareVersion(uR"(^(?:[<>=!~]|\d[\d.]*\+?$))"_s);
    static const QRegularExpression specifier(u"[<>=]"_s);
    QStringList entries = node.text.split(separator);
    for (const YamlNode &item : node.children) {
        // A flow list splits `[numpy>=1,<2]` at its comma.
        if (node.style == YamlNode::Style::Flow && item.isPlain() && item.text.contains(bareVersion)
            && entries.last().contains(specifier) && !item.text.front().isDigit())
            entries.last() += u',' + item.text;
        else
            entries.append(item.text);
    }
    for (QString &entry : entries) {
        entry = entry.trimmed();
        // `python: ">=3.9"` and `python: 3.9` refer to the interpreter.
        if (entry.contains(bareVersion))
            entry = (entry.front().isDigit() ? "python>=" : "python") + QString(entry).remove(u'+');
    }
    static const QStringList nothing = {"", "none", "nothing", "no", "false", "n/a"};
    entries.removeIf(
        [](const QString &entry) { return nothing.contains(entry, Qt::CaseInsensitive); });
    return entries;
}

RequirementsFile parseRequirementsFile(QString text)
{
    static const QRegularExpression comment(uR"((?:^|\s)#.*)"_s);
    static const QRegularExpression option(uR"((?:^|\s)--?[a-z].*)"_s);
    static const QRegularExpression include(uR"(^(?:-r|--requirement[=\s])\s*+["']?([^"']+))"_s);
    RequirementsFile file;
    for (QString &line : text.remove("\\\n"_L1).split(u'\n')) {
        line = line.remove(comment).trimmed();
        if (const QRegularExpressionMatch match = include.match(line); match.hasMatch())
            file.includes.append(match.captured(1));
        else if (const QString entry = line.remove(option).trimmed(); !entry.isEmpty())
            file.requirements.append(entry);
    }
    return file;
}

} // namespace sw
