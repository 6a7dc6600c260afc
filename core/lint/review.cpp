#include "core/lint/review.h"

#include "core/lint/clientchecks.h"
#include "core/lint/fieldchecks.h"
#include "core/lint/fixes.h"
#include "core/lint/links.h"
#include "core/lint/specification.h"
#include "core/lint/textchecks.h"
#include "core/skill/skillreader.h"

#include <QSet>

namespace sw {
namespace {

Findings byLine(Findings findings)
{
    std::ranges::stable_sort(findings, {}, &Finding::line);
    return findings;
}

Findings loadingFindings(const Skill &skill)
{
    Findings findings;
    QHash<QString, qsizetype> counts;
    for (const Diagnostic &diagnostic : skill.diagnostics) {
        // checkFields() reports defaults, with their patterns checked too.
        if (diagnostic.code != "parameter-default"
            && ++counts[diagnostic.code] <= maxFindingsOfAKind)
            findings.append(withFix(skill, diagnostic));
    }
    return findings;
}

/// The specification's rules that the parser does not report. Rules that only the reference
/// validator enforces are left to its client report: most published skills break them, and work.
Findings specificationWarnings(Findings faults)
{
    static const QStringList general = {"name-format", "description-length",
                                        "compatibility-length"};
    faults.removeIf([](const Finding &fault) { return !general.contains(fault.code); });
    for (Finding &fault : faults)
        fault.severity = Severity::Warning;
    return faults;
}

/// The end of the front matter is sometimes a guess, and a fix must not change that guess.
bool doesHarm(const Finding &fixed, const Skill &before, const Skill &after)
{
    return !before.firstError()
           && (after.firstError() || (after.description.isEmpty() && !before.description.isEmpty())
               || (fixed.code != "invisible-text" && after.instructions != before.instructions));
}

} // namespace

Severity worstOf(const Findings &findings)
{
    return findings.isEmpty() ? Severity::Hint
                              : std::ranges::max(findings, {}, &Finding::severity).severity;
}

Findings Review::findingsFor(const QString &clientId) const
{
    const auto report = std::ranges::find(clients, clientId,
                                          [](const ClientReport &each) { return each.client->id; });
    if (report == clients.end())
        return findings;
    Findings all = report->findings;
    for (Finding finding : findings) {
        const auto isSame = [&](const Finding &other) {
            return other.code == finding.code && other.line == finding.line;
        };
        finding.severity = std::min(finding.severity, Severity::Warning);
        if (std::ranges::none_of(report->findings, isSame))
            all.append(finding);
    }
    return byLine(all);
}

Review reviewSkill(const Skill &skill, const TextFile &format)
{
    const Findings faults = specificationFaults(skill, format.isPlainUtf8());
    Findings findings = loadingFindings(skill) + specificationWarnings(faults)
                        + findInvisibleText(skill) + findSecrets(skill) + findBrokenLinks(skill);
    if (!skill.firstError())
        findings += checkFields(skill);
    // A name that is not valid cannot be the folder's either, and one fix serves both.
    if (std::ranges::count(findings, "name-format", &Finding::code) > 0)
        findings.removeIf([](const Finding &finding) { return finding.code == "name-not-folder"; });

    Review review{byLine(findings)};
    for (const Client &client : knownClients())
        review.clients.append({&client, byLine(checkForClient(client, skill, format, faults))});
    return review;
}

FixResult withSafeFixes(const TextFile &file, const QString &path, const QString &clientId)
{
    FixResult fixed{file.text(), file};
    // A fix can uncover another fault and shifts the other findings, so lint again after each. Each
    // code is tried once.
    QSet<QString> tried;
    for (;;) {
        const Skill skill = parseSkill(fixed.text, path);
        const Findings findings = reviewSkill(skill, fixed.format).findingsFor(clientId);
        const auto next = std::ranges::find_if(findings, [&](const Finding &finding) {
            return finding.fix && finding.fix->kind != Fix::Kind::Choice
                   && !tried.contains(finding.code);
        });
        if (next == findings.end())
            return fixed;
        tried.insert(next->code);
        const QString text = next->fix->text(skill).value_or(skill.text);
        if (next->fix->kind == Fix::Kind::Reencode)
            fixed.format = fixed.format.asPlainUtf8();
        else if (text == skill.text || doesHarm(*next, skill, parseSkill(text, path)))
            continue;
        fixed.text = text;
        fixed.codes.append(next->code);
    }
}

} // namespace sw
