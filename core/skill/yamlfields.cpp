#include "core/skill/yamlfields.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/skill/lines.h"
#include "core/skill/parameterreader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace sw {
namespace {

void reportDuplicateKeys(Skill &skill, const YamlNode &node)
{
    QSet<QString> keys;
    for (const YamlNode &child : node.children) {
        if (node.isMapping() && keys.contains(child.key)) {
            skill.report(
                Severity::Warning, "duplicate-key", child.line,
                Tr::tr("“%1” is given more than once; the last one is used.").arg(child.key));
        }
        keys.insert(child.key);
        reportDuplicateKeys(skill, child);
    }
}

/// The text of a field that should be a scalar; empty if it is absent or has another shape.
QString readText(Skill &skill, const YamlNode &node)
{
    if (!node.children.isEmpty()) {
        skill.report(Severity::Warning, "not-text", node.line,
                     Tr::tr("“%1” is read as a list or a mapping, and ignored. To make it text, "
                            "put it in quotes.")
                         .arg(node.key));
    }
    return node.text.trimmed();
}

void assignText(Skill &skill, QString &field, const YamlNode &node)
{
    if (const QString text = readText(skill, node); !text.isEmpty())
        field = text;
}

void readName(Skill &skill, const YamlNode &node, TextRange yaml)
{
    const QString name = readText(skill, node);
    if (name.isEmpty())
        return;
    skill.name = name;
    const qsizetype start = skill.text.indexOf(name, yaml.start + node.offset);
    // A name written with escapes is not found; the rename then fails its own check.
    skill.nameRange = TextRange{start < 0 ? yaml.start + node.offset : start, name.size()};

    const QString folder = QFileInfo(QFileInfo(skill.path).path()).fileName();
    if (skill.form != SkillForm::Loose
        && name.normalized(QString::NormalizationForm_KC)
               != folder.normalized(QString::NormalizationForm_KC)) {
        skill.report(Severity::Warning, "name-not-folder", node.line,
                     Tr::tr("The name differs from the folder's, “%1”. Some tools refuse that.")
                         .arg(folder));
    }
}

/// ` #` starts a comment, even in the middle of a sentence. A deliberate one has a space after it.
void reportTextLostToComment(Skill &skill, const YamlNode &node, QStringView yaml)
{
    static const QRegularExpression hashInSentence(uR"(^[^\n#]*\S #[^\s#])"_s);
    if (node.isPlain && yaml.sliced(node.offset).contains(hashInSentence)) {
        skill.report(Severity::Warning, "cut-at-hash", node.line,
                     Tr::tr("YAML reads “ #” as the start of a comment, so the rest of the line is "
                            "lost. Put the value in quotes."));
    }
}

QStringList readTags(const YamlNode &node)
{
    QStringList tags = splitList(node.text);
    for (const YamlNode &item : node.children) {
        // With a space after its colon, `domain: support` arrives as a mapping.
        for (const YamlNode &pair : item.children)
            tags.append(pair.key + u':' + pair.text);
        if (item.isScalar())
            tags.append(item.key.isEmpty() ? item.text : item.key + u':' + item.text);
    }
    return tags;
}

QList<Example> readExamples(const YamlNode &node)
{
    const auto textOf = [](const YamlNode &value) {
        return trimBlankLines(value.isScalar() ? value.text : formatValue(value.toJson()));
    };
    QList<Example> examples;
    for (const YamlNode &item : node.children) {
        const Example example{item["title"].text, textOf(item["input"]), textOf(item["output"])};
        if (!example.input.isEmpty() || !example.output.isEmpty())
            examples.append(example);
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
    for (const YamlNode &item : node.isSequence() ? node.children : QList<YamlNode>()) {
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
    if (const QJsonValue temperature = node["temperature"].toJson(); temperature.isDouble())
        hint.temperature = temperature.toDouble();
    if (const int maxTokens = node["max_tokens"].toJson().toInt(); maxTokens > 0)
        hint.maxTokens = maxTokens;
    return hint;
}

void readFields(Skill &skill, const YamlNode &top, TextRange yaml)
{
    const YamlNode &metadata = top["metadata"];
    const YamlNode &own = metadata["skillwright"];

    readName(skill, top["skill_name"].orElse(top["name"]), yaml);
    assignText(skill, skill.description, top["description"]);
    reportTextLostToComment(skill, top["description"],
                            QStringView(skill.text).sliced(yaml.start, yaml.length));
    assignText(skill, skill.title, own["title"]);
    assignText(skill, skill.version,
               own["version"].orElse(top["version"]).orElse(metadata["version"]));

    if (const YamlNode &tags = own["tags"].orElse(top["tags"]).orElse(metadata["tags"]);
        !tags.isNull()) {
        skill.tags = readTags(tags);
    }
    if (const YamlNode &parameters = own["parameters"].orElse(top["parameters"]);
        !parameters.isNull()) {
        skill.parameters = readParameters(skill, parameters);
    }
    if (!own["examples"].isNull())
        skill.examples = readExamples(own["examples"]);
    skill.uses = readUses(own["uses"]);
    skill.modelHint = readModelHint(own["model"]);

    const bool isWholeFile = yaml.length == skill.text.size();
    if (const YamlNode &instructions = top["instructions"]; isWholeFile) {
        // Steps are often written as a YAML list, which is a Markdown list too.
        skill.instructions = trimBlankLines(
            instructions.children.isEmpty() ? instructions.text : toYaml(instructions.toJson()));
    }
}

} // namespace

void readYamlFields(Skill &skill, TextRange range, int firstLine)
{
    const Result<YamlDocument> document =
        parseYaml(skill.text.sliced(range.start, range.length), firstLine);
    if (!document) {
        const Error &error = document.error();
        skill.report(Severity::Error, error.code, error.line, error.message);
        return;
    }
    const YamlNode &top = document->root;
    if (!top.isMapping() && !top.isNull()) {
        skill.report(
            Severity::Error, "yaml", top.line,
            Tr::tr("Expected “key: value” lines, with a plain colon and a space after it."));
        return;
    }

    for (const int line : document->linesWithStrayColon) {
        skill.report(Severity::Warning, "unquoted-colon", line,
                     Tr::tr("A value that holds “: ” must be in quotes. It is read as text here, "
                            "but other tools skip this skill."));
    }
    reportDuplicateKeys(skill, top);
    readFields(skill, top, range);
}

} // namespace sw
