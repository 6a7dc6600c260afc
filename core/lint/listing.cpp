#include "core/lint/listing.h"

#include "core/base/exactjson.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/lint/fixes.h"
#include "core/skill/fields.h"
#include "core/skill/outline.h"
#include "core/skill/requirements.h"
#include "core/skill/skillreader.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw {

namespace {

/// Without the marks of a heading.
QString firstLineOf(QStringView text, bool takesHeading)
{
    for (const QStringView line : text.left(4000).tokenize(u'\n')) {
        const qsizetype marks = leadingCount(line, u'#');
        if (const QStringView rest = line.sliced(marks).trimmed();
            !rest.isEmpty() && (takesHeading || marks == 0))
            return rest.left(100).toString();
    }
    return {};
}

class ListingRules final
{
public:
    ListingRules(const Client &client, const Skill &skill, const TextFile &format)
        : m_client(client)
        , m_skill(skill)
        , m_format(format)
    {
        m_listing.name = skill.folderName();
        m_listing.description = skill.yaml["description"].children.isEmpty()
                                    ? skill.yaml["description"].text
                                    : skill.description;
    }

    ClientListing apply()
    {
        if (const Diagnostic *fault = diagnostic({"unreadable", "link", "too-large"}))
            skip(*fault);
        else if (m_skill.form == SkillForm::Loose)
            skip(1, "loose-file", Tr::tr("A skill must be a SKILL.md in a folder of its own."));
        else if (!m_skill.path.endsWith("/SKILL.md"_L1))
            skip(1, "file-name", Tr::tr("The file must be called SKILL.md."));
        else if (m_client.id == "claude-code")
            applyClaudeCode();
        else if (m_client.id == "codex")
            applyCodex();
        else if (m_client.id == "copilot")
            applyCopilot();
        else
            applyNanobot();
        return m_listing;
    }

private:
    const YamlNode &field(const char *key) const { return m_skill.yaml[key]; }
    bool isUtf8() const { return m_format.encodingName().startsWith("UTF-8"); }

    const Diagnostic *diagnostic(const QStringList &codes) const
    {
        const auto found = std::ranges::find_if(
            m_skill.diagnostics, [&](const Diagnostic &each) { return codes.contains(each.code); });
        return found == m_skill.diagnostics.end() ? nullptr : &*found;
    }

    Finding encodingFault() const
    {
        return {{Severity::Error, "byte-order-mark", 1, Tr::tr("The file is not plain UTF-8.")},
                Fix{Tr::tr("Save as plain UTF-8"), Fix::Kind::Reencode,
                    [](const Skill &same) { return same.text; }}};
    }

    /// The first reason why the client's YAML parser fails, or finds no front matter. `tolerates`
    /// gets each value that lacks its quotes.
    std::optional<Finding>
    syntaxFault(const std::function<bool(QStringView value, bool isTopLevel)> &tolerates) const
    {
        if (const Diagnostic *fault = diagnostic({"yaml", "too-deep", "late-front-matter",
                                                  "unclosed-front-matter", "no-front-matter"}))
            return withFix(m_skill, *fault);
        if (!m_skill.yamlRange
            || !m_skill.text.sliced(m_skill.yamlRange->end()).trimmed().startsWith("---"))
            return Finding{{Severity::Error, "no-front-matter", 1,
                            Tr::tr("There is no front matter with a name and a description.")}};
        for (const Diagnostic &fault : m_skill.diagnostics) {
            if (fault.code != "unquoted-colon" && fault.code != "unquoted-value"
                && fault.code != "wrapped-value")
                continue;
            const QStringView value = fault.range.in(m_skill.text);
            const bool isTopLevel =
                !m_skill.text[lineStart(m_skill.text, fault.range.start)].isSpace();
            const bool isMendable = fault.code != "wrapped-value" && !value.contains(u'\n')
                                    && !value.startsWith(u'"') && !value.startsWith(u'\'');
            if (!isMendable || !tolerates(value, isTopLevel))
                return withFix(m_skill, fault);
        }
        return {};
    }

    void skip(Finding fault)
    {
        fault.severity = Severity::Error;
        m_listing.absence = fault.message;
        fault.message =
            Tr::tr("%1 will not load it. %2").arg(m_client.titleWithVersion(), fault.message);
        m_listing.findings.append(fault);
    }
    void skip(const Diagnostic &fault) { skip(withFix(m_skill, fault)); }
    void skip(int line, const QString &code, const QString &message)
    {
        skip(Finding{{Severity::Error, code, std::max(line, 1), message}});
    }

    /// It loads, but the model gets `seen` in the description's place.
    void degrade(Finding fault, const QString &seen)
    {
        m_listing.description = seen;
        fault.severity = Severity::Warning;
        fault.message = Tr::tr("%1 describes it as “%2”. %3")
                            .arg(m_client.titleWithVersion(), seen, fault.message);
        m_listing.findings.append(fault);
    }

    void hide(int line, const QString &code, const QString &reason)
    {
        m_listing.absence = reason;
        m_listing.findings.append(
            Finding{{Severity::Hint, code, std::max(line, 1),
                     Tr::tr("%1 does not tell the model of it. %2").arg(m_client.title, reason)}});
    }

    Finding descriptionFault() const
    {
        const Diagnostic *known = diagnostic({"not-text", "no-description"});
        return known ? withFix(m_skill, *known)
                     : Finding{{Severity::Error, "no-description", 1,
                                Tr::tr("There is no description.")}};
    }

    bool hideIfManual()
    {
        if (!m_skill.loading.modelMayLoad)
            hide(field("disable-model-invocation").line, "manual-only",
                 Tr::tr("Only the user may call it."));
        return !m_skill.loading.modelMayLoad;
    }

    void cutAt(qsizetype limit)
    {
        const std::u32string whole = m_listing.description.simplified().toStdU32String();
        m_listing.description = QString::fromStdU32String(whole.substr(0, limit));
        m_listing.isCut = qsizetype(whole.size()) > limit;
        if (m_listing.isCut)
            m_listing.findings.append(
                Finding{{Severity::Warning, "cut", lineOfField(m_skill, {"description"}),
                         Tr::tr("%1 cuts the description at %L2 characters, before “%3…”.")
                             .arg(m_client.title)
                             .arg(limit)
                             .arg(QString::fromStdU32String(whole.substr(limit, 60)))}});
    }

    void applyClaudeCode()
    {
        // It takes three hyphens anywhere for the end of the front matter.
        if (const qsizetype fence = m_skill.yamlText().indexOf(u"---"); fence >= 0 && isUtf8()) {
            const qsizetype end = m_skill.yamlRange.value_or(TextRange()).start + fence;
            const Skill cut = parseSkill(
                m_skill.text.first(end) + "\n---\n" + m_skill.text.sliced(end + 3), m_skill.path);
            m_listing = ListingRules(m_client, cut, m_format).apply();
            m_listing.findings.removeIf(
                [](const Finding &each) { return each.severity == Severity::Warning; });
            degrade({{Severity::Warning, "early-fence", lineNumberAt(m_skill.text, end),
                      Tr::tr("Three hyphens end the front matter.")}},
                    m_listing.description);
            return;
        }
        const QString heading = firstLineOf(m_skill.body.in(m_skill.text), true);
        if (!isUtf8()) {
            degrade(encodingFault(), u"��"_s);
            return;
        }
        if (const auto fault =
                syntaxFault([](QStringView, bool isTopLevel) { return isTopLevel; })) {
            degrade(*fault,
                    m_skill.yamlRange && !diagnostic({"late-front-matter", "unclosed-front-matter"})
                        ? heading
                        : firstLineOf(m_skill.text, true));
            return;
        }
        if (const YamlNode &description = field("description");
            description.text.isEmpty() || !description.children.isEmpty())
            degrade(descriptionFault(), heading);
        if (!field("when_to_use").text.isEmpty())
            m_listing.description += " - " + field("when_to_use").text;
        cutAt(1536);
        if (!hideIfManual() && !field("paths").isNull())
            hide(field("paths").line, "path-scoped",
                 Tr::tr("It is listed only once a matching file is in use."));
    }

    const Diagnostic *duplicateOf(const QStringList &keys) const
    {
        for (const YamlNode &node : m_skill.yaml.children) {
            for (const Diagnostic &each :
                 keys.contains(node.key) ? m_skill.diagnostics : QList<Diagnostic>()) {
                if (each.code == "duplicate-key" && each.line == node.line)
                    return diagnostic({"duplicate-key"});
            }
        }
        return nullptr;
    }

    void applyCodex()
    {
        const YamlNode &description = field("description");
        const YamlNode &metadata = field("metadata");
        // When its parser fails, it puts quotes around each line with a colon and tries again.
        const QStringView written = m_skill.rangeOf(description).in(m_skill.text);
        const bool isQuotedForIt = description.style == YamlNode::Style::Flow
                                   && written.contains(u": ") && !written.contains(u'\n');
        if (!field("name").text.isEmpty())
            m_listing.name = field("name").text;
        if (!m_format.isPlainUtf8()) {
            skip(encodingFault());
            return;
        }
        if (const auto fault = syntaxFault([](QStringView value, bool) {
                return !value.startsWith(u'*') || value.contains(u": ");
            })) {
            skip(*fault);
            return;
        }
        if (const Diagnostic *twice = duplicateOf({"name", "description", "metadata"})) {
            skip(*twice);
            return;
        }
        if (description.children.isEmpty() ? description.text.trimmed().isEmpty()
                                           : !isQuotedForIt) {
            skip(descriptionFault());
            return;
        }
        if (!metadata.isNull() && !metadata.isMapping()) {
            skip(metadata.line, "metadata-type", Tr::tr("“metadata” must be a mapping."));
            return;
        }
        if (codePoints(m_listing.name) > 64) {
            skip(field("name").line, "name-format", Tr::tr("The name has over 64 characters."));
            return;
        }
        cutAt(1024);
        const QString policyPath = m_skill.folder() + u'/' + codexPolicyFile;
        if (forbidsImplicitUse(m_skill.unsavedText(policyPath)
                                   .value_or(TextFile::read(policyPath, limits::skillFileBytes)
                                                 .value_or(TextFile())
                                                 .text())))
            hide(1, "manual-only", Tr::tr("Only the user may call it."));
    }

    void applyCopilot()
    {
        static const QRegularExpression validName(uR"(\A[A-Za-z0-9][A-Za-z0-9._ -]{0,63}\z)"_s);
        const YamlNode &name = field("name");
        const YamlNode &description = field("description");
        if (!name.isNull())
            m_listing.name = name.text;
        if (!isUtf8()) {
            skip(encodingFault());
            return;
        }
        if (const auto fault = syntaxFault([](QStringView, bool) { return false; })) {
            skip(*fault);
            return;
        }
        if (const Diagnostic *twice = diagnostic({"duplicate-key"})) {
            skip(*twice);
            return;
        }
        if (!m_listing.name.contains(validName) || (!name.isNull() && !isText(name.toJson()))) {
            skip(name.line, "name-format",
                 Tr::tr(
                     "It takes only up to 64 ASCII letters, digits, spaces and “-_.” in a name."));
            return;
        }
        if (description.line > 0 && !isText(description.toJson())) {
            skip(descriptionFault());
            return;
        }
        if (description.text.size() > 1024) {
            skip(description.line, "description-length",
                 Tr::tr("The description has over 1,024 characters."));
            return;
        }
        if (description.line == 0)
            degrade(descriptionFault(), firstLineOf(m_skill.body.in(m_skill.text), false));
        m_listing.name.replace(u' ', u'-');
        hideIfManual();
    }

    void applyNanobot()
    {
        if (!isUtf8()) {
            Finding fault = encodingFault();
            fault.message = Tr::tr(
                "One file that is not UTF-8 makes every message fail, whichever skill it needs.");
            skip(fault);
            return;
        }
        if (const auto fault = m_format.isPlainUtf8()
                                   ? syntaxFault([](QStringView, bool) { return false; })
                                   : encodingFault()) {
            degrade(*fault, m_listing.name);
            return;
        }
        if (!isText(field("description").toJson()))
            degrade(descriptionFault(), m_listing.name);
        const YamlNode metadata = clientMetadata(m_skill.yaml);
        const YamlNode &needs = metadata["nanobot"].orElse(metadata["openclaw"])["requires"];
        QStringList missing = readWords(needs["bins"]);
        missing.removeIf([](const QString &program) {
            return !QStandardPaths::findExecutable(program).isEmpty();
        });
        if (!missing.isEmpty())
            m_listing.absence = Tr::tr("This computer lacks %1.").arg(missing.join(", "));
    }

    const Client &m_client;
    const Skill &m_skill;
    const TextFile &m_format;
    ClientListing m_listing;
};

/// Claude Code and Copilot read on, with a mark for each byte that is not UTF-8.
ClientListing listingOfUndecodable(const Client &client, const Skill &skill)
{
    Finding fault{*skill.firstError()};
    if (QFile file(skill.path);
        (client.id == "claude-code" || client.id == "copilot") && file.open(QIODevice::ReadOnly)) {
        const Skill damaged = parseSkill(
            QString::fromUtf8(file.read(limits::skillFileBytes)).replace("\r\n", "\n"), skill.path);
        ClientListing listing = ListingRules(client, damaged, {}).apply();
        fault.severity = Severity::Warning;
        fault.message = Tr::tr("%1 loads it with “�” for some characters. %2")
                            .arg(client.titleWithVersion(), fault.message);
        listing.findings.prepend(fault);
        return listing;
    }
    const QString absence =
        client.id == "nanobot"
            ? Tr::tr(
                  "One file that is not UTF-8 makes every message fail, whichever skill it needs.")
            : fault.message;
    fault.message = Tr::tr("%1 will not load it. %2").arg(client.titleWithVersion(), absence);
    return {.name = skill.folderName(), .absence = absence, .findings = {fault}};
}

} // namespace

ClientListing ClientListing::of(const Client &client, const Skill &skill, const TextFile &format)
{
    if (skill.firstError() && skill.firstError()->code == "encoding")
        return listingOfUndecodable(client, skill);
    return ListingRules(client, skill, format).apply();
}

bool forbidsImplicitUse(const QString &codexPolicy)
{
    return parseYaml(codexPolicy)
               .value_or(YamlNode())
               .at({"policy", "allow_implicit_invocation"})
               .toJson()
           == false;
}

} // namespace sw
