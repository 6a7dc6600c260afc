#include "core/lint/fixes.h"

#include "core/base/tr.h"
#include "core/base/yamlmending.h"
#include "core/base/yamlwriter.h"
#include "core/skill/fieldedits.h"
#include "core/skill/frontmatter.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"
#include "core/skill/yamlfields.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {
namespace {

const QStringList codesOfMissingQuotes = {"unquoted-colon", "unquoted-value", "wrapped-value",
                                          "not-text", "cut-at-hash"};

Result<QString> withQuotes(const Skill &skill)
{
    QSet<qsizetype> faultyStarts;
    for (const Diagnostic &diagnostic : skill.diagnostics) {
        if (codesOfMissingQuotes.contains(diagnostic.code))
            faultyStarts.insert(diagnostic.range.start);
    }
    QList<RangeEdit> edits;
    skill.yaml.forEachDescendant([&](const YamlNode &node) {
        const TextRange value = skill.rangeOf(node);
        const bool isCut = node.children.isEmpty() && faultyStarts.contains(value.end() + 1);
        const bool isFaulty = node.head.length > 0 && faultyStarts.contains(value.start);
        if (!isCut && !isFaulty)
            return;
        const qsizetype end = isCut ? lineEnd(skill.text, value.end()) : value.end();
        const QString lost = TextRange::between(value.end(), end).in(skill.text).toString();
        const YamlNode text = YamlNode::fromJson((textMeantBy(skill, node) + lost).trimmed());
        edits.append({TextRange::between(skill.yamlRange->start + node.afterHead, end),
                      u' ' + YamlWriter{.quotesAll = true}.scalar(text, 0)});
    });
    return withEdits(skill.text, edits);
}

Result<QString> withLineJoined(const Skill &skill, TextRange line)
{
    const YamlNode &description = skill.yaml["description"];
    const YamlNode joined =
        YamlNode::fromJson(description.text.trimmed() + u' ' + foldLines(line.in(skill.text)));
    const qsizetype start = skill.rangeOf(description).start;
    if (skill.rangeOf(description).end() + 1 != line.start)
        return fail(Tr::tr("The description is given more than once. Mend that first."));
    return RangeEdit{TextRange::between(start, line.end()),
                     YamlWriter{.quotesAll = true}.scalar(joined, 0)}
        .appliedTo(skill.text);
}

void dropOverriddenKeys(YamlNode &node)
{
    if (node.isMapping()) {
        QHash<QString, qsizetype> lastHeads;
        for (const YamlNode &child : std::as_const(node.children))
            lastHeads.insert(child.key, child.head.start);
        node.children.removeIf(
            [&](const YamlNode &child) { return lastHeads[child.key] != child.head.start; });
    }
    std::ranges::for_each(node.children, dropOverriddenKeys);
}

Result<QString> withFences(const Skill &skill)
{
    const QList<Line> lines = splitLines(skill.text);
    const QStringView text = skill.text;
    const qsizetype fence = lines[findFrontMatter(lines).value().openingFence].offset;
    const QStringView yaml = skill.yamlRange->in(text);
    const TextRange content = trimBlankLines(yaml, {0, yaml.size()});
    const QString preamble = trimBlankLines(text.first(fence));
    return "---\n" + yaml.first(content.end()).toString() + "\n---\n"
           + yaml.mid(lineEnd(yaml, content.end()) + 1).toString()
           + (preamble.isEmpty() ? preamble : preamble + u'\n') + skill.body.in(text).toString();
}

Result<QString> withPlainPunctuation(const Skill &skill)
{
    static const QRegularExpression structure(
        uR"(^([ \t\x{A0}\x{3000}]*+)(?:(-)[ \x{A0}\x{3000}])?(?:([\w-]++)(?:：[ \x{A0}\x{3000}]?|:[\x{A0}\x{3000}]))?)"_s,
        QRegularExpression::MultilineOption);
    const TextRange yaml = skill.yamlRange.value_or(TextRange());
    QList<RangeEdit> edits;
    for (const QRegularExpressionMatch &match :
         structure.globalMatch(yaml.in(skill.text).toString())) {
        QString plain = match.captured(1)
                            .replace(u'\t', "  ")
                            .replace(u'\u3000', "  ")
                            .replace(u'\u00A0', u' ');
        plain += match.hasCaptured(2) ? "- " : "";
        plain += match.hasCaptured(3) ? match.captured(3) + ": " : QString();
        edits.append({{yaml.start + match.capturedStart(), match.capturedLength()}, plain});
    }
    return withEdits(skill.text, edits);
}

std::optional<Fix> fixFor(const Skill &skill, const Diagnostic &diagnostic)
{
    const QString &code = diagnostic.code;
    if (code == "cut-at-line") {
        return Fix{
            Tr::tr("Join it to the description"), Fix::Kind::Safe,
            [line = diagnostic.range](const Skill &same) { return withLineJoined(same, line); }};
    }
    if (codesOfMissingQuotes.contains(code))
        return Fix{Tr::tr("Add quotes"), Fix::Kind::Safe, withQuotes};
    if (code == "late-front-matter")
        return Fix{Tr::tr("Move it to the top"), Fix::Kind::Safe, withFences};
    if (code == "unclosed-front-matter" && skill.yamlRange)
        return Fix{Tr::tr("Close it"), Fix::Kind::Safe, withFences};
    if (code == "duplicate-key") {
        return changingYaml(Tr::tr("Keep the last"), [](YamlNode root) {
            dropOverriddenKeys(root);
            return root;
        });
    }
    if (code == "no-front-matter" && !skill.yamlRange) {
        return Fix{Tr::tr("Convert to standard"), Fix::Kind::Choice,
                   [](const Skill &now) { return standardText(now, standardName(now)); }};
    }
    if (code == "no-name" && checkSkillName(skill.name))
        return settingField(Tr::tr("Add the name"), Fix::Kind::Safe, {"name"}, skill.name);
    if (code == "name-not-folder" && checkSkillName(skill.folderName()))
        return settingField(Tr::tr("Use the folder's name"), Fix::Kind::Choice, {"name"},
                            skill.folderName());
    if (code == "yaml" && !parseSkill(*withPlainPunctuation(skill), skill.path).firstError()
        && skill.firstError())
        return Fix{Tr::tr("Use plain characters"), Fix::Kind::Safe, withPlainPunctuation};
    return {};
}

} // namespace

Finding withFix(const Skill &skill, const Diagnostic &diagnostic)
{
    return {diagnostic, fixFor(skill, diagnostic)};
}

Fix settingField(const QString &title, Fix::Kind kind, const FieldPath &path,
                 const QJsonValue &value)
{
    return {title, kind,
            [path, value](const Skill &skill) { return withField(skill, path, value); }};
}

Fix changingYaml(const QString &title, std::function<Result<YamlNode>(YamlNode)> change)
{
    return {title, Fix::Kind::Safe, [change = std::move(change)](const Skill &skill) {
                return change(skill.yaml).and_then(std::bind_front(withYaml, std::cref(skill)));
            }};
}

} // namespace sw
