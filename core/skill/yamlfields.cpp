#include "core/skill/yamlfields.h"

#include "core/base/exactjson.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/base/yamlrepair.h"
#include "core/base/yamlwriter.h"
#include "core/skill/fields.h"
#include "core/skill/lines.h"
#include "core/skill/parameterreader.h"
#include "core/skill/yamlpitfalls.h"

namespace sw {
namespace {

/// Returns whether the field is given.
bool readText(Skill &skill, QString &text, const YamlNode &node)
{
    const QString intended = intendedText(skill, node);
    if (!node.children.isEmpty()) {
        skill.report(Severity::Warning, "not-text", node.line,
                     Tr::tr("“%1” is read as text here, but to other tools it is a list or a "
                            "mapping. Put it in quotes.")
                         .arg(node.key),
                     skill.rangeOf(node));
    }
    if (!intended.isEmpty())
        text = intended;
    return !intended.isEmpty();
}

void readName(Skill &skill, const YamlNode &node)
{
    if (!readText(skill, skill.name, node))
        return;
    skill.statesName = true;
    const QString folder = skill.folderName();
    if (skill.form != SkillForm::Loose
        && skill.name.normalized(QString::NormalizationForm_KC)
               != folder.normalized(QString::NormalizationForm_KC)) {
        skill.report(
            Severity::Warning, "name-not-folder", node.line,
            Tr::tr("The name differs from the folder's, “%1”. Some tools refuse that.").arg(folder),
            skill.rangeOf(node));
    }
}

QStringList readTags(const YamlNode &node)
{
    QStringList tags = splitList(node.text);
    for (const YamlNode &item : node.children) {
        // With a space after its colon, `domain: support` arrives as a mapping.
        if (!item.key.isEmpty() && &node[item.key] != &item)
            continue; // Of duplicate keys the last wins.
        for (const YamlNode &pair : item.children) {
            if (pair.key.isEmpty() || &item[pair.key] == &pair)
                tags.append(pair.key + u':' + pair.text);
        }
        if (item.isScalar() && !item.key.isEmpty())
            tags.append(item.key + u':' + item.text);
        else if (item.isScalar()) // YAML does not know Chinese commas.
            tags.append(item.isPlain() && node.style == YamlNode::Style::Flow
                            ? splitList(item.text)
                            : QStringList(item.text));
    }
    return tags;
}

QList<Example> readExamples(const YamlNode &node)
{
    const auto textOf = [](const YamlNode &value) {
        return trimBlankLines(value.children.isEmpty() ? value.textAsWritten()
                                                       : formatValue(value.toJson()));
    };
    QList<Example> examples;
    for (const YamlNode &item : node.children) {
        if (item.isMapping())
            examples.append(
                {item["title"].text.trimmed(), textOf(item["input"]), textOf(item["output"])});
    }
    return examples;
}

QList<Dependency> readUses(const YamlNode &node)
{
    QList<Dependency> uses;
    const auto addShortForm = [&](const QString &reference) {
        uses.append({reference.section(u'@', 0, 0), reference.section(u'@', 1)});
    };
    std::ranges::for_each(splitList(node.text), addShortForm);
    if (!node.isSequence())
        return uses;
    for (const YamlNode &item : node.children) {
        if (item.isScalar())
            addShortForm(item.text);
        else if (item["name"].isScalar())
            uses.append({item["name"].text, item["version"].text, item["optional"].isTrue()});
    }
    return uses;
}

ModelHint readModelHint(const YamlNode &node)
{
    ModelHint hint{node["name"].orElse(node).text};
    if (const QJsonValue temperature = node["temperature"].toJson(); isNumber(temperature))
        hint.temperature = toDouble(temperature);
    if (const int maxTokens = QJsonValue(toDouble(node["max_tokens"].toJson())).toInt();
        maxTokens > 0)
        hint.maxTokens = maxTokens;
    hint.compatible = readWords(node["compatible"]);
    return hint;
}

LoadPolicy readLoading(const YamlNode &root)
{
    const YamlNode &userInvocable = root["user-invocable"];
    return {root["when_to_use"].text.trimmed(), !root["disable-model-invocation"].isTrue(),
            userInvocable.isNull() || userInvocable.isTrue(),
            root["always"].isTrue() || clientMetadata(root)["nanobot"]["always"].isTrue()};
}

void readFields(Skill &skill)
{
    const auto field = [&](QStringView name) -> const YamlNode & {
        return nodeOfField(skill.yaml, name);
    };
    readName(skill, field(u"name"));
    readText(skill, skill.description, field(u"description"));
    readText(skill, skill.title, field(u"title"));
    readText(skill, skill.version, field(u"version"));
    readText(skill, skill.updated, field(u"updated"));
    // Authors are often a list, or a name and an address.
    if (const YamlNode &author = field(u"author"); !author.isNull())
        skill.author = formatValue(author["name"].orElse(author).toJsonText()).trimmed();
    if (const YamlNode &deprecated = field(u"deprecated"); deprecated.toJson() != QJsonValue(false))
        readText(skill, skill.deprecated, deprecated);

    if (const YamlNode &tags = field(u"tags"); !tags.isNull())
        skill.tags = readTags(tags);
    if (const YamlNode &parameters = field(u"parameters"); !parameters.isNull())
        skill.parameters = readParameters(skill, parameters);
    if (const YamlNode &examples = field(u"examples"); !examples.isNull())
        skill.examples = readExamples(examples);
    skill.uses = readUses(field(u"uses"));
    skill.requirements = readRequirements(skill.yaml);
    skill.loading = readLoading(skill.yaml);
    skill.modelHint = readModelHint(field(u"model"));

    if (const YamlNode &steps = skill.yaml["instructions"]; skill.isYamlFile()) {
        // Steps are often written as a YAML list, which is a Markdown list too.
        skill.instructions = trimBlankLines(steps.children.isEmpty() ? steps.text : toYaml(steps));
    }
}

} // namespace

void readYamlFields(Skill &skill, int firstLine)
{
    Result<YamlNode> root = parseYaml(skill.yamlText().toString(), firstLine);
    if (!root) {
        skill.report(Severity::Error, root.error().code, root.error().line, root.error().message);
    } else if (!root->isMapping() && !root->isNull()) {
        skill.report(
            Severity::Error, "yaml", root->line,
            Tr::tr("Expected “key: value” lines, with a plain colon and a space after it."));
    } else {
        skill.yaml = std::move(*root);
        reportYamlPitfalls(skill);
        readFields(skill);
    }
}

QString intendedText(const Skill &skill, const YamlNode &node)
{
    return node.children.isEmpty() ? node.text.trimmed()
                                   : foldLines(skill.rangeOf(node).in(skill.text));
}

} // namespace sw
