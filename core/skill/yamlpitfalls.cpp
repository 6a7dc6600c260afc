#include "core/skill/yamlpitfalls.h"

#include "core/base/exactjson.h"
#include "core/base/tr.h"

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

void reportRepaired(Skill &skill, const YamlNode &node)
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
    else if (source.contains(u'\n') || source.front().isLetterOrNumber())
        report("wrapped-value", Tr::tr("The further lines of a value must be indented."));
    else
        report("unquoted-value",
               Tr::tr("A value that starts with “%1” must be in quotes as a whole.")
                   .arg(source.front()));
}

/// ` #` starts a comment, even in the middle of a sentence. A deliberate one has a space after it.
void reportTextLostToComment(Skill &skill, const YamlNode &node)
{
    static const QStringList proseKeys = {
        "description", "title", "when_to_use", "compatibility", "argument-hint",
        "deprecated",  "tags",  "default",     "input",         "output"};
    const TextRange value = skill.rangeOf(node);
    const QStringView rest = QStringView(skill.text).sliced(value.end());
    if (!(node.isPlain() || node.isNull()) || !rest.startsWith(u" #") || rest.size() < 3
        || rest[2].isSpace() || rest[2] == u'#' || !proseKeys.contains(node.key)
        || (node.isPlain() && !isText(node.toJson())))
        return;
    constexpr qsizetype shown = 40;
    const QString ending =
        node.text.size() > shown ? u'…' + lastCodePoints(node.text, shown) : node.text;
    skill.report(Severity::Warning, "cut-at-hash", node.line,
                 Tr::tr("YAML reads “ #” as the start of a comment, so clients see only “%1”. Put "
                        "the value in quotes.")
                     .arg(ending),
                 TextRange::between(value.end() + 1, lineEnd(skill.text, value.end())));
}

/// An unindented line of the description becomes a key if it has a colon: “Use when: …”.
void reportTextLostToKey(Skill &skill)
{
    static const QRegularExpression sentence(uR"(^\p{Lu}\S* \p{Ll}| \S+ \p{Ll}|[,，。；])"_s);
    const QList<YamlNode> &fields = std::as_const(skill).yaml.children;
    const auto description = std::ranges::find(fields, "description", &YamlNode::key);
    if (description == fields.end() || description + 1 == fields.end() || !description->isScalar())
        return;
    const YamlNode &next = *(description + 1);
    if (next.head.start == description->range.end() + 1 && next.key.contains(sentence)
        && next.isPlain() && next.text.front().isLetter()) {
        skill.report(Severity::Warning, "cut-at-line", next.line,
                     Tr::tr("This line is not indented, so YAML reads it as a key, and clients see "
                            "the description without it."),
                     TextRange::between(skill.yamlRange->start + next.head.start,
                                        skill.rangeOf(next).end()));
    }
}

/// Without its closing fence, front matter runs on to a horizontal rule in the body. YAML then
/// reads headings as comments, and lines such as “Role: …” as keys.
void reportBodyReadAsYaml(Skill &skill)
{
    static const QRegularExpression headingAbove(uR"(\n\n#+ [^\n]*\n+\z)"_s);
    qsizetype previousEnd = 0;
    for (const YamlNode &node : std::as_const(skill).yaml.children) {
        const QStringView above = skill.yamlText().mid(
            previousEnd, std::max<qsizetype>(node.head.start - previousEnd, 0));
        previousEnd = node.range.end();
        if (above.size() > 1 && !node.key.isEmpty() && !node.key.front().isLower()
            && !skill.isYamlFile() && above.right(200).contains(headingAbove)) {
            skill.report(Severity::Warning, "body-in-front-matter", node.line,
                         Tr::tr("This is read as front matter, and no model sees it. If it "
                                "is part of the instructions, "
                                "a closing “---” is missing above."));
            return;
        }
    }
}

void reportMiscasedKeys(Skill &skill)
{
    for (const YamlNode &node : std::as_const(skill).yaml.children) {
        if (const QString intended = intendedKey(skill.yaml, node); !intended.isEmpty())
            skill.report(Severity::Warning, "key-case", node.line,
                         Tr::tr("“%1” is ignored; the key is “%2”.").arg(node.key, intended));
    }
}

/// In double quotes `\n` is a line break, also in `C:\new`.
void reportPathWithEscapes(Skill &skill, const YamlNode &node)
{
    static const QRegularExpression path(uR"(\b[A-Z]:\\[^\\\s"])"_s);
    if (const TextRange range = skill.rangeOf(node);
        node.style == YamlNode::Style::DoubleQuoted && range.in(skill.text).contains(path)) {
        skill.report(
            Severity::Warning, "escaped-path", node.line,
            Tr::tr(
                "In double quotes, the backslashes of this path are escapes. Use single quotes."),
            range);
    }
}

/// yaml-cpp takes a value that starts on the next line without indentation. Other parsers do not.
void reportUnindentedValue(Skill &skill, const YamlNode &node)
{
    const QStringView yaml = skill.yamlText();
    if (!node.isScalar() || node.style == YamlNode::Style::Repaired
        || node.range.start <= node.afterHead
        || !TextRange::between(node.afterHead, node.range.start).in(yaml).contains(u'\n'))
        return;
    if (columnAt(yaml, node.range.start) <= columnAt(yaml, node.head.start)) {
        skill.report(
            Severity::Warning, "wrapped-value", node.line,
            Tr::tr("A value on the next line must be indented, or other tools skip this skill."),
            skill.rangeOf(node));
    }
}

} // namespace

void reportYamlPitfalls(Skill &skill)
{
    reportDuplicateKeys(skill, skill.yaml);
    reportTextLostToKey(skill);
    reportBodyReadAsYaml(skill);
    reportMiscasedKeys(skill);
    skill.yaml.forEachDescendant([&](const YamlNode &node) {
        if (node.style == YamlNode::Style::Repaired)
            reportRepaired(skill, node);
        else if (node.isMapping())
            reportDuplicateKeys(skill, node);
        else
            reportTextLostToComment(skill, node);
        reportPathWithEscapes(skill, node);
        reportUnindentedValue(skill, node);
    });
}

QString intendedKey(const YamlNode &root, const YamlNode &field)
{
    for (const QLatin1StringView key : {"name"_L1, "description"_L1}) {
        if (field.key.compare(key, Qt::CaseInsensitive) == 0 && field.key != key
            && root[key].line == 0)
            return key;
    }
    return {};
}

} // namespace sw
