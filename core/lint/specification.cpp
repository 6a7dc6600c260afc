#include "core/lint/specification.h"

#include "core/base/tr.h"
#include "core/lint/fixes.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype maxDescription = 1024;
constexpr qsizetype maxCompatibility = 500;

/// Checks `seen`: the skill as parsed from the text that the validator takes for its front matter.
class Validation final
{
public:
    explicit Validation(const Skill &seen)
        : m_seen(seen)
    {
        checkName();
        checkLength("description", maxDescription);
        checkLength("compatibility", maxCompatibility);
        checkKeys();
        checkSyntax();
    }

    Findings faults;

private:
    void add(const YamlNode &node, const QString &code, const QString &message,
             std::optional<Fix> fix = {})
    {
        faults.append({{Severity::Error, code, std::max(node.line, 1), message}, std::move(fix)});
    }

    void checkName()
    {
        const YamlNode &node = m_seen.yaml["name"];
        if (node.text.trimmed().isEmpty())
            return;
        if (const Result<> valid = checkNameBySpecification(node.text.trimmed()); !valid) {
            const QString better = standardName(m_seen);
            add(node, "name-format",
                Tr::tr("The name breaks the specification. %1").arg(valid.error().message),
                settingField(Tr::tr("Call it “%1”").arg(better), Fix::Kind::Choice, {"name"},
                             better));
        }
    }

    void checkLength(const QString &key, qsizetype limit)
    {
        const YamlNode &node = m_seen.yaml[key];
        if (const qsizetype length = codePoints(node.text); length > limit) {
            add(node, key + "-length",
                Tr::tr("The %1 has %2 characters; the specification allows %3.")
                    .arg(key, QLocale().toString(length), QLocale().toString(limit)));
        }
        if (!node.children.isEmpty())
            add(node, "not-text", Tr::tr("“%1” must be text, not a list or a mapping.").arg(key));
    }

    void checkKeys()
    {
        static const QStringList allowed = {"name",          "description",   "license",
                                            "compatibility", "allowed-tools", "metadata"};
        QList<const YamlNode *> ours;
        QList<const YamlNode *> others;
        for (const YamlNode &node : m_seen.yaml.children) {
            if (allowed.contains(node.key))
                continue;
            if (placesOfField(node.key).size() > 1)
                ours.append(&node);
            else
                others.append(&node);
        }
        const auto namesOf = [](const QList<const YamlNode *> &nodes) {
            QStringList names;
            for (const YamlNode *node : nodes.mid(0, 8))
                names.append(node->key);
            return names.join(", ") + (nodes.size() > names.size() ? "…" : "");
        };
        if (!ours.isEmpty()) {
            add(*ours.first(), "top-level-field",
                Tr::tr("The specification wants these under “metadata”: %1.").arg(namesOf(ours)),
                changingYaml(Tr::tr("Move them"), withOwnFieldsMoved));
        }
        if (!others.isEmpty())
            add(*others.first(), "unknown-key",
                Tr::tr("The specification does not have these keys: %1.").arg(namesOf(others)));
    }

    static Fix blockStyleFix()
    {
        return changingYaml(Tr::tr("Write it on lines"), [](YamlNode root) {
            useBlockStyle(root);
            return root;
        });
    }

    /// The validator reads StrictYAML, a subset.
    void checkSyntax()
    {
        const YamlNode *flow = m_seen.yaml.style == YamlNode::Style::Flow ? &m_seen.yaml : nullptr;
        const YamlNode *annotated = nullptr;
        const YamlNode *uneven = unevenChildOf(m_seen.yaml);
        m_seen.yaml.forEachDescendant([&](const YamlNode &node) {
            if (!flow && node.style == YamlNode::Style::Flow)
                flow = &node;
            if (!annotated && node.isAnnotated)
                annotated = &node;
            if (!uneven)
                uneven = unevenChildOf(node);
        });
        if (flow) {
            add(*flow, "flow-style",
                Tr::tr("The specification's validator rejects lists and mappings in brackets."),
                flow->children.isEmpty() ? std::nullopt : std::optional(blockStyleFix()));
        }
        if (annotated)
            add(*annotated, "yaml-anchor",
                Tr::tr("The specification's validator rejects YAML's anchors (&) and tags (!)."));
        if (uneven)
            add(*uneven, "uneven-indent",
                Tr::tr(
                    "The specification's validator wants this indented like the mapping above."));
        checkCharacters();
    }

    const YamlNode *unevenChildOf(const YamlNode &mapping) const
    {
        const QStringView yaml = m_seen.yamlText();
        std::optional<qsizetype> column;
        for (const YamlNode &child : mapping.children) {
            if (!mapping.isMapping() || !child.isMapping() || child.style != YamlNode::Style::Block)
                continue;
            const qsizetype own = columnAt(yaml, child.range.start);
            if (column && *column != own)
                return &child;
            column = own;
        }
        return nullptr;
    }

    void checkCharacters()
    {
        static const QRegularExpression control(
            uR"([\x00-\x08\x0B-\x1F\x7F-\x84\x86-\x9F\x{FFFE}\x{FFFF}])"_s);
        static const QRegularExpression tab(uR"(^[^#\n]*?\K\t)"_s,
                                            QRegularExpression::MultilineOption);
        // Tabs are allowed in quotes, in a block scalar and in a comment.
        QString yaml = m_seen.yamlText().toString();
        qsizetype fault = yaml.indexOf(control);
        m_seen.yaml.forEachDescendant([&](const YamlNode &node) {
            if (node.isScalar() && !node.isPlain())
                std::replace(yaml.begin() + node.range.start, yaml.begin() + node.range.end(),
                             QChar(u'\t'), QChar(u' '));
        });
        if (fault < 0)
            fault = yaml.indexOf(tab);
        if (fault >= 0) {
            faults.append(findingAt(
                m_seen, {m_seen.yamlRange->start + fault, 1}, Severity::Error, "control-character",
                Tr::tr(
                    "The specification's validator rejects a tab or a control character here.")));
        }
    }

    const Skill &m_seen;
};

Finding fault(const QString &code, const QString &message, std::optional<Fix> fix = {})
{
    return {{Severity::Error, code, 1, message}, std::move(fix)};
}

Findings frontMatterFaults(const Skill &skill)
{
    static const QStringList rejected = {"yaml",
                                         "too-deep",
                                         "unquoted-colon",
                                         "unquoted-value",
                                         "wrapped-value",
                                         "duplicate-key",
                                         "no-name",
                                         "no-description",
                                         "name-not-folder",
                                         "late-front-matter",
                                         "unclosed-front-matter"};
    // The validator ends the front matter at the next three hyphens, even within a line.
    const qsizetype cut = skill.text.startsWith(u"---") ? skill.text.indexOf("---"_L1, 3) : -1;
    const bool isCutShort = cut >= 0 && cut < skill.yamlRange->end();
    const qsizetype end = cut < 0 ? skill.body.start : cut;
    const QString closing = cut < 0 ? "" : (skill.text[cut - 1] == u'\n' ? "---\n" : "\n---\n");
    const Skill seen = parseSkill(skill.text.first(end) + closing, skill.path);

    Findings faults;
    for (const Diagnostic &diagnostic : seen.diagnostics) {
        if (rejected.contains(diagnostic.code) && faults.size() < maxFindingsOfAKind)
            faults.emplace_back(withFix(skill, diagnostic)).severity = Severity::Error;
    }
    if (seen.yamlRange)
        faults += Validation(seen).faults;
    if (!seen.yaml["name"].children.isEmpty())
        faults.append(
            fault("not-text", Tr::tr("“%1” must be text, not a list or a mapping.").arg("name")));
    if (isCutShort && !faults.isEmpty()) {
        faults.prepend(findingAt(
            skill, {cut, 3}, Severity::Error, "early-fence",
            Tr::tr("The specification's validator ends the front matter at these three hyphens.")));
    }
    return faults;
}

} // namespace

Findings specificationFaults(const Skill &skill, bool isPlainUtf8)
{
    if (const Diagnostic *error = skill.firstError(); error && !skill.yamlRange)
        return {{*error}};
    if (skill.form == SkillForm::Loose)
        return {fault("loose-file", Tr::tr("A skill must be a SKILL.md in a folder of its own. "
                                           "Convert this one to standard."))};

    Findings faults;
    if (!skill.path.endsWith("/SKILL.md"_L1) && !skill.path.endsWith("/skill.md"_L1))
        faults.append(fault("file-name", Tr::tr("The file must be called SKILL.md.")));
    if (!isPlainUtf8) {
        faults.append(fault(
            "byte-order-mark",
            Tr::tr("The specification's validator reads only UTF-8 without a byte-order mark."),
            Fix{Tr::tr("Save as plain UTF-8"), Fix::Kind::Reencode,
                [](const Skill &same) { return same.text; }}));
    }
    if (skill.yamlRange)
        return faults + frontMatterFaults(skill);
    faults.append(
        withFix(skill, fault("no-front-matter",
                             Tr::tr("There is no front matter with a name and a description."))));
    return faults;
}

} // namespace sw
