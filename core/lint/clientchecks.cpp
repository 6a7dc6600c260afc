#include "core/lint/clientchecks.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/lint/fixes.h"
#include "core/lint/listing.h"
#include "core/skill/fields.h"
#include "core/skill/outline.h"

#include <QCache>
#include <QRegularExpression>

namespace sw {
namespace {

/// Nearly all skills need the same few patterns, and compiling one costs more than matching it.
QRegularExpression compiled(const QString &pattern)
{
    thread_local QCache<QString, QRegularExpression> cache;
    if (!cache.contains(pattern))
        cache.insert(pattern, new QRegularExpression(pattern));
    return *cache[pattern];
}

class ClientCheck final
{
public:
    ClientCheck(const Client &client, const Skill &skill)
        : m_client(client)
        , m_skill(skill)
    {
    }

    Findings findings;

    /// For a client that was never run, which is taken to follow the specification.
    void addSpecificationFault(Finding fault)
    {
        static const QStringList notFound = {"unreadable", "encoding",   "link",
                                             "too-large",  "loose-file", "file-name"};
        static const QStringList missing = {"no-front-matter", "late-front-matter",
                                            "unclosed-front-matter", "no-name", "no-description"};
        static const QStringList invalid = {"yaml",           "too-deep",      "unquoted-colon",
                                            "unquoted-value", "wrapped-value", "duplicate-key",
                                            "not-text"};
        static const QStringList refusedOnUpload = {"unknown-key", "top-level-field", "name-format",
                                                    "description-length", "compatibility-length"};
        const QString &code = fault.code;
        const bool refuses =
            notFound.contains(code) || missing.contains(code)
            || (is("claude-ai") && (invalid.contains(code) || refusedOnUpload.contains(code)));
        // No client finds the end of the front matter as the validator does, so skip the YAML
        // faults that our own parser did not see too.
        const bool isParseFault = invalid.contains(code) || missing.contains(code);
        if (isParseFault && m_skill.yamlRange
            && std::ranges::count(m_skill.diagnostics, code, &Diagnostic::code) == 0)
            return;
        if (refuses) {
            fault.message =
                Tr::tr("%1 will not load it. %2").arg(m_client.titleWithVersion(), fault.message);
        } else if (invalid.contains(code) || code == "byte-order-mark") {
            fault.severity = Severity::Warning;
            fault.message = Tr::tr("%1 may miss the name and the description. %2")
                                .arg(m_client.title, fault.message);
        } else {
            return;
        }
        findings.append(fault);
    }

    void checkClientRules()
    {
        static const QStringList lostText = {"cut-at-hash", "cut-at-line", "body-in-front-matter",
                                             "escaped-path"};
        for (const Diagnostic &diagnostic : m_skill.diagnostics) {
            if (lostText.contains(diagnostic.code) && findings.size() < maxFindingsOfAKind)
                findings.append(withFix(m_skill, diagnostic));
        }
        if (m_client.version.isEmpty() && m_skill.path.endsWith("/skill.md"_L1))
            add(1, Severity::Error, "file-name",
                Tr::tr("%1 looks for SKILL.md, in capitals.").arg(m_client.title));
        if (is("claude-code"))
            checkClaudeCode();
        if (is("claude-ai"))
            checkUpload();
        if (is("openclaw"))
            addMatches(uR"(\{baseDir\})"_s, Severity::Hint, "substituted",
                       Tr::tr("OpenClaw replaces %1 with the skill's folder."));
        if (is("openclaw") || is("nanobot"))
            checkGate();
        checkIgnored();
    }

private:
    bool is(const char *id) const { return m_client.id == id; }

    void add(int line, Severity severity, const QString &code, const QString &message)
    {
        findings.append(Finding{{severity, code, line, message}});
    }

    /// `message` has %1 for the text that matched.
    void addMatches(const QString &pattern, Severity severity, const QString &code,
                    const QString &message)
    {
        auto matches = compiled(pattern).globalMatch(m_skill.text, m_skill.body.start);
        for (qsizetype count = 0; count < maxFindingsOfAKind && matches.hasNext(); ++count) {
            const QRegularExpressionMatch match = matches.next();
            findings.append(
                findingAt(m_skill, {match.capturedStart(), match.capturedLength()}, severity, code,
                          message.arg(firstCodePoints(match.captured().simplified(), 120))));
        }
    }

    void checkClaudeCode()
    {
        // No fix is offered, since other clients would keep the backslash that escapes it.
        const QString positional = uR"(\d(?!\w|[.,]\d))"_s;
        const bool takesArguments =
            !m_skill.yaml["argument-hint"].orElse(m_skill.yaml["arguments"]).isNull();
        if (!takesArguments)
            addMatches(uR"((?<![\\\w])\$)"_s + positional, Severity::Warning, "dollar-digit",
                       Tr::tr("Claude Code replaces %1 if it is given that many arguments."));
        QStringList names = {uR"(ARGUMENTS(?:\[\d+\])?)"_s, uR"(\{CLAUDE_SKILL_DIR\})"_s};
        if (takesArguments)
            names.append(positional);
        for (const QString &name : readWords(m_skill.yaml["arguments"])
                                       .join(u' ')
                                       .split(u' ', Qt::SkipEmptyParts)
                                       .mid(0, maxFindingsOfAKind))
            names.append(QRegularExpression::escape(name) + uR"(\b)"_s);
        addMatches(uR"((?<!\\)\$(?:%1))"_s.arg(names.join(u'|')), Severity::Hint, "substituted",
                   Tr::tr("Claude Code replaces %1."));
        addMatches(
            uR"((?<!\S)!`[^`\n]++`)"_s, Severity::Warning, "runs-command",
            Tr::tr("Claude Code runs %1 when it loads the skill, even inside a code block."));
        if (const YamlNode &hooks = m_skill.yaml["hooks"]; !hooks.isNull())
            add(hooks.line, Severity::Warning, "runs-command",
                Tr::tr("Claude Code runs these hooks while the skill is in use."));
    }

    void checkUpload()
    {
        if (m_skill.description.contains(u'<') || m_skill.description.contains(u'>'))
            add(lineOfField(m_skill, {"description"}), Severity::Error, "angle-bracket",
                Tr::tr("claude.ai refuses < and > in a description."));
        if (std::ranges::any_of(m_skill.name, [](QChar c) { return c.unicode() > 0x7F; }))
            add(lineOfField(m_skill, {"name"}), Severity::Error, "name-not-ascii",
                Tr::tr("claude.ai takes only a to z, digits and hyphens in a name."));
    }

    void checkGate()
    {
        const YamlNode metadata = clientMetadata(m_skill.yaml);
        // Lines within JSON in a string count from that string.
        const auto lineOf = [&](const YamlNode &node) {
            const YamlNode &field = m_skill.yaml["metadata"];
            return field.isScalar() ? field.line : node.line;
        };
        const YamlNode &own =
            is("nanobot") ? metadata["nanobot"].orElse(metadata["openclaw"]) : metadata["openclaw"];
        const QStringList needs =
            readWords(own["requires"]["bins"]) + readWords(own["requires"]["env"]);
        if (!needs.isEmpty() && !(is("openclaw") && own["always"].isTrue()))
            add(lineOf(own["requires"]), Severity::Hint, "gated",
                Tr::tr("%1 offers the skill only where it finds %2.")
                    .arg(m_client.title, needs.join(", ")));
        if (is("nanobot") && own["always"].isTrue())
            add(lineOf(own["always"]), Severity::Hint, "always-active",
                Tr::tr("nanobot sends this skill with every message."));
    }

    void checkIgnored()
    {
        if (!m_skill.parameters.isEmpty()) {
            add(lineOfField(m_skill, {"parameters"}), Severity::Hint, "parameters-unfilled",
                Tr::tr("%1 fills in no parameters, so the model reads {%2} as it stands.")
                    .arg(m_client.title, m_skill.parameters.first().name));
        }
        QStringList keysOfOthers;
        for (const Client &other : knownClients())
            keysOfOthers += other.keys;
        keysOfOthers.removeDuplicates();
        for (const QString &key : std::as_const(keysOfOthers)) {
            if (const YamlNode &node = m_skill.yaml[key];
                !node.isNull() && !m_client.keys.contains(key) && !is("claude-ai"))
                add(node.line, Severity::Hint, "key-ignored",
                    Tr::tr("%1 is not known to read “%2”.").arg(m_client.title, key));
        }
    }

    const Client &m_client;
    const Skill &m_skill;
};

} // namespace

Findings checkForClient(const Client &client, const Skill &skill, const TextFile &format,
                        const Findings &specificationFaults)
{
    if (client.id == "spec")
        return specificationFaults;
    ClientCheck check(client, skill);
    if (!client.version.isEmpty())
        check.findings = ClientListing::of(client, skill, format).findings;
    for (const Finding &fault : client.version.isEmpty() ? specificationFaults : Findings())
        check.addSpecificationFault(fault);
    if (!skill.firstError())
        check.checkClientRules();
    return check.findings;
}

} // namespace sw
