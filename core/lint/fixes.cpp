#include "core/lint/fixes.h"

#include "core/base/tr.h"
#include "core/base/yamledit.h"
#include "core/base/yamlrepair.h"
#include "core/base/yamlwriter.h"
#include "core/skill/fieldedits.h"
#include "core/skill/frontmatter.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"
#include "core/skill/yamlfields.h"
#include "core/skill/yamlpitfalls.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {
namespace {

const QStringList codesOfMissingQuotes = {"unquoted-colon", "unquoted-value", "wrapped-value",
                                          "not-text", "cut-at-hash"};

/// Whether quoting is certainly right. In other cases the author may intend a comment or a mapping.
bool surelyLacksQuotes(const Skill &skill, const Diagnostic &diagnostic)
{
    const TextRange range = diagnostic.range;
    if (diagnostic.code == "cut-at-hash")
        return QStringView(skill.text)
            .sliced(lineStart(skill.text, range.start))
            .trimmed()
            .startsWith(u"description:");
    if (range.in(skill.text).contains(u'\n')
        && range.in(skill.text).contains(u'：')) // May be keys with Chinese colons.
        return false;
    return codesOfMissingQuotes.contains(diagnostic.code)
           && (diagnostic.code != "not-text" || !range.in(skill.text).contains(u'\n'));
}

/// Quotes the value of `chosen`, and all that surely need it.
Result<QString> withQuotes(const Diagnostic &chosen, const Skill &skill)
{
    QSet<qsizetype> faultyStarts = {chosen.range.start};
    for (const Diagnostic &diagnostic : skill.diagnostics) {
        if (surelyLacksQuotes(skill, diagnostic))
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
        const YamlNode text = YamlNode::fromJson((intendedText(skill, node) + lost).trimmed());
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

/// Text before the front matter becomes a comment inside it, so that the prompt stays the same.
Result<QString> withFences(const Skill &skill)
{
    const QStringView yaml = skill.yamlText();
    const qsizetype end = lineEnd(yaml, trimBlankLines(yaml, {0, yaml.size()}).end());
    QString comment = preambleOf(skill.text);
    if (!comment.isEmpty())
        comment = "# " + comment.replace("\n", "\n# ") + u'\n';
    return "---\n" + comment + yaml.first(end).toString() + "\n---\n" + yaml.mid(end + 1).toString()
           + skill.body.in(skill.text).toString();
}

QString withPlainPunctuation(QStringView line)
{
    static const QRegularExpression structure(
        uR"(^([ \t\x{A0}\x{3000}]*+)(?:(-)[ \x{A0}\x{3000}])?(?:([\w-]++)(?:：[ \x{A0}\x{3000}]?|:[\x{A0}\x{3000}]|(?(2)(*FAIL)):(?=[^\s/])))?)"_s);
    const QRegularExpressionMatch match = structure.match(line.toString());
    QString plain =
        match.captured(1).replace(u'\t', "  ").replace(u'\u3000', "  ").replace(u'\u00A0', u' ');
    plain += match.hasCaptured(2) ? "- " : "";
    plain += match.hasCaptured(3) ? match.captured(3) + ": " : QString();
    return plain.append(line.sliced(match.capturedLength()));
}

/// Fixes only the line of each error in turn, since the same characters are valid within a value.
Result<QString> withPlainYaml(Skill skill)
{
    for (qsizetype round = 0; skill.firstError(); ++round) {
        const Line line = splitLines(skill.text).value(skill.firstError()->line - 1);
        const QString plain = withPlainPunctuation(line.text);
        if (plain == line.text || round == maxFindingsOfAKind)
            return fail(repairFirst(*skill.firstError()));
        skill = parseSkill(RangeEdit{{line.offset, line.text.size()}, plain}.appliedTo(skill.text),
                           skill.path);
    }
    return skill.text;
}

Fix::Kind safeIf(bool isSafe)
{
    return isSafe ? Fix::Kind::Safe : Fix::Kind::Choice;
}

bool overridesOnlySingleValues(const YamlNode &node)
{
    QSet<QStringView> collections;
    for (const YamlNode &child : node.children) {
        if ((node.isMapping() && collections.contains(child.key))
            || !overridesOnlySingleValues(child))
            return false;
        if (!child.children.isEmpty())
            collections.insert(child.key);
    }
    return true;
}

std::optional<Fix> fixFor(const Skill &skill, const Diagnostic &diagnostic)
{
    const QString &code = diagnostic.code;
    if (code == "cut-at-line") {
        return Fix{
            Tr::tr("Join it to the description"), Fix::Kind::Choice,
            [line = diagnostic.range](const Skill &same) { return withLineJoined(same, line); }};
    }
    if (codesOfMissingQuotes.contains(code))
        return Fix{Tr::tr("Add quotes"), safeIf(surelyLacksQuotes(skill, diagnostic)),
                   std::bind_front(withQuotes, diagnostic)};
    if (code == "late-front-matter")
        return Fix{Tr::tr("Move it to the top"), Fix::Kind::Safe, withFences};
    if (code == "unclosed-front-matter" && skill.yamlRange)
        return Fix{Tr::tr("Close it"), safeIf(!skill.instructions.isEmpty()), withFences};
    if (code == "duplicate-key") {
        Fix fix = changingYaml(Tr::tr("Keep the last"), [](YamlNode root) {
            dropOverriddenKeys(root);
            return root;
        });
        fix.kind = safeIf(overridesOnlySingleValues(skill.yaml));
        return fix;
    }
    if (code == "no-front-matter" && !skill.yamlRange) {
        return Fix{Tr::tr("Convert to standard"), Fix::Kind::Choice,
                   [](const Skill &now) { return standardText(now, standardName(now)); }};
    }
    if (code == "no-name" && checkSkillName(skill.name)
        && std::ranges::count(skill.diagnostics, "key-case", &Diagnostic::code) == 0)
        return settingField(Tr::tr("Add the name"), Fix::Kind::Safe, {"name"}, skill.name);
    if (code == "name-not-folder" && checkSkillName(skill.folderName()))
        return settingField(Tr::tr("Use the folder's name"), Fix::Kind::Choice, {"name"},
                            skill.folderName());
    if (code == "yaml" && skill.firstError() && withPlainYaml(skill))
        return Fix{Tr::tr("Mend the punctuation"), Fix::Kind::Safe, withPlainYaml};
    if (code == "key-case") {
        return changingYaml(Tr::tr("Use lower case"), [](YamlNode root) {
            for (YamlNode &field : root.children) {
                if (!intendedKey(root, field).isEmpty())
                    field.key = field.key.toLower();
            }
            return root;
        });
    }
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
    return {title, Fix::Kind::Safe,
            [change = std::move(change)](const Skill &skill) -> Result<QString> {
                if (const Diagnostic *error = skill.firstError())
                    return fail(repairFirst(*error));
                const TextRange range = skill.yamlRange.value_or(TextRange());
                return change(skill.yaml)
                    .and_then([&](const YamlNode &wanted) {
                        return rearrangeYaml(skill.yamlText().toString(), skill.yaml, wanted);
                    })
                    .map([&](const QString &yaml) {
                        return RangeEdit{range, yaml}.appliedTo(skill.text);
                    });
            }};
}

} // namespace sw
