#include "core/skill/yamlfields.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/base/yamlmending.h"
#include "core/base/yamlwriter.h"
#include "core/skill/fields.h"
#include "core/skill/lines.h"
#include "core/skill/parameterreader.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {
namespace {

void reportDuplicateKeys(Skill &skill, const YamlNode &mapping)
{
    QSet<QStringView> keys;
    for (const YamlNode &child : mapping.children) {
        if (keys.contains(child.key)) {
            skill.report(
                Severity::Warning, "duplicate-key", child.line,
                Tr::tr("“%1” is given more than once; the last one is used.").arg(child.key));
        }
        keys.insert(child.key);
    }
}

void reportMended(Skill &skill, const YamlNode &node)
{
    const TextRange range = skill.rangeOf(node);
    const QStringView source = range.in(skill.text);
    const auto report = [&](const char *code, const QString &cause) {
        skill.report(
            Severity::Warning, code, node.line,
            Tr::tr("%1 It is read as text here, but other tools skip this skill.").arg(cause),
            range);
    };
    if (source.contains(u": ") || source.endsWith(u':') || source.contains(u":\n"))
        report("unquoted-colon", Tr::tr("A value that holds “: ” must be in quotes."));
    else if (source.contains(u'\n'))
        report("wrapped-value", Tr::tr("The further lines of a value must be indented."));
    else
        report("unquoted-value",
               Tr::tr("A value that starts with “%1” must be in quotes as a whole.")
                   .arg(source.front()));
}

/// ` #` starts a comment, even in the middle of a sentence. A deliberate one has a space after it.
void reportTextLostToComment(Skill &skill, const YamlNode &node)
{
    static const QStringList sentences = {"description",   "title",         "when_to_use",
                                          "compatibility", "argument-hint", "deprecated",
                                          "default",       "input",         "output"};
    const TextRange value = skill.rangeOf(node);
    const QStringView rest = QStringView(skill.text).sliced(value.end());
    if (!(node.isPlain() || node.isNull()) || !rest.startsWith(u" #") || rest.size() < 3
        || rest[2].isSpace() || rest[2] == u'#' || !sentences.contains(node.key))
        return;
    constexpr qsizetype shown = 40;
    const QString ending = node.text.size() > shown ? u'…' + node.text.right(shown) : node.text;
    skill.report(Severity::Warning, "cut-at-hash", node.line,
                 Tr::tr("YAML reads “ #” as the start of a comment, so clients see only “%1”. Put "
                        "the value in quotes.")
                     .arg(ending),
                 TextRange::between(value.end() + 1, lineEnd(skill.text, value.end())));
}

/// An unindented line of the description becomes a key if it has a colon: “Use when: …”.
void reportTextLostToKey(Skill &skill)
{
    static const QRegularExpression sentence(uR"( \p{Ll}|[,，。；])"_s);
    const QList<YamlNode> &fields = std::as_const(skill).yaml.children;
    const auto description = std::ranges::find(fields, "description", &YamlNode::key);
    if (description == fields.end() || description + 1 == fields.end() || !description->isScalar())
        return;
    const YamlNode &next = *(description + 1);
    if (next.head.start == description->range.end() + 1 && next.key.contains(sentence)
        && next.children.isEmpty()) {
        skill.report(Severity::Warning, "cut-at-line", next.line,
                     Tr::tr("This line is not indented, so YAML reads it as a key, and clients see "
                            "the description without it."),
                     TextRange::between(skill.yamlRange->start + next.head.start,
                                        skill.rangeOf(next).end()));
    }
}

void reportFaultyYaml(Skill &skill)
{
    reportDuplicateKeys(skill, skill.yaml);
    reportTextLostToKey(skill);
    skill.yaml.forEachDescendant([&](const YamlNode &node) {
        if (node.style == YamlNode::Style::Mended)
            reportMended(skill, node);
        else if (node.isMapping())
            reportDuplicateKeys(skill, node);
        else
            reportTextLostToComment(skill, node);
    });
}

/// Returns whether the field is given.
bool readText(Skill &skill, QString &text, const YamlNode &node)
{
    const QString meant = textMeantBy(skill, node);
    if (!node.children.isEmpty()) {
        skill.report(Severity::Warning, "not-text", node.line,
                     Tr::tr("“%1” is read as text here, but to other tools it is a list or a "
                            "mapping. Put it in quotes.")
                         .arg(node.key),
                     skill.rangeOf(node));
    }
    if (!meant.isEmpty())
        text = meant;
    return !meant.isEmpty();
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
    skill.modelHint = readModelHint(field(u"model"));

    if (const YamlNode &steps = skill.yaml["instructions"]; skill.isYamlFile()) {
        // Steps are often written as a YAML list, which is a Markdown list too.
        skill.instructions = trimBlankLines(steps.children.isEmpty() ? steps.text : toYaml(steps));
    }
}

} // namespace

void readYamlFields(Skill &skill, int firstLine)
{
    Result<YamlNode> root = parseYaml(skill.yamlRange->in(skill.text).toString(), firstLine);
    if (!root) {
        skill.report(Severity::Error, root.error().code, root.error().line, root.error().message);
    } else if (!root->isMapping() && !root->isNull()) {
        skill.report(
            Severity::Error, "yaml", root->line,
            Tr::tr("Expected “key: value” lines, with a plain colon and a space after it."));
    } else {
        skill.yaml = std::move(*root);
        reportFaultyYaml(skill);
        readFields(skill);
    }
}

QString textMeantBy(const Skill &skill, const YamlNode &node)
{
    return node.children.isEmpty() ? node.text.trimmed()
                                   : foldLines(skill.rangeOf(node).in(skill.text));
}

} // namespace sw
