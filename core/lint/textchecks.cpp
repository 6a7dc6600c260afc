#include "core/lint/textchecks.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/lint/secrets.h"

#include <QRegularExpression>

namespace sw {
namespace {

QList<TextRange> invisibleRuns(const QString &text)
{
    static const QRegularExpression invisible(
        // Allow a flag emoji's tags, and a zero-width space that keeps a nested fence from closing.
        uR"((?:\x{1F3F4}[\x{E0061}-\x{E007A}]{3,6}\x{E007F}|\x{200B}```)(*SKIP)(*FAIL))"
        // Thai and its neighbours separate words with zero-width spaces.
        uR"(|[\x{0E00}-\x{0EFF}\x{1000}-\x{109F}\x{1780}-\x{17FF}]\x{200B}(*SKIP)(*FAIL))"
        uR"(|[\x01-\x08\x0B\x0E-\x1F\x7F-\x9F\x{200B}\x{202A}-\x{202E}\x{2060}-\x{2064}\x{2066}-\x{2069})"
        uR"(\x{FEFF}\x{115F}\x{1160}\x{3164}\x{E0000}-\x{E007F}]++)"
        uR"(|[\x{FE00}-\x{FE0F}\x{E0100}-\x{E01EF}]{2,}+)"
        // Joiners and direction marks belong to emoji and to other scripts.
        uR"(|[\x{200C}-\x{200F}](?<![^\x00-\x7F].)[\x{200C}-\x{200F}]*+(?![^\x00-\x7F]))"_s);
    QList<TextRange> runs;
    for (const QRegularExpressionMatch &match : invisible.globalMatch(text))
        runs.append({match.capturedStart(), match.capturedLength()});
    return runs;
}

/// A terminal escape or a text direction mark may be deliberate.
bool mayBeDeliberate(QStringView run)
{
    static const QRegularExpression meaningful(uR"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);
    return run.contains(meaningful);
}

Result<QString> withoutInvisibleText(bool evenIfDeliberate, const Skill &skill)
{
    QList<RangeEdit> removals;
    for (const TextRange run : invisibleRuns(skill.text)) {
        if (evenIfDeliberate || !mayBeDeliberate(run.in(skill.text)))
            removals.append({run});
    }
    return withEdits(skill.text, removals);
}

QString describeInvisible(QStringView run)
{
    constexpr char32_t firstTag = 0xE0000;
    constexpr qsizetype maxShown = 200;
    const QList<uint> characters = run.toUcs4();
    QString hidden;
    for (const uint c : characters) {
        if (c >= firstTag + u' ' && c <= firstTag + u'~')
            hidden.append(QChar(c - firstTag));
    }
    if (!hidden.isEmpty())
        return Tr::tr("Hidden text, which a model reads and you cannot see: “%1”")
            .arg(firstCodePoints(hidden, maxShown));
    return Tr::tr("There is an invisible character here, U+%1.")
        .arg(QString::number(characters.first(), 16).toUpper().rightJustified(4, u'0'));
}

} // namespace

QString withKeysReplaced(const QString &text)
{
    QList<RangeEdit> edits;
    for (const TextRange secret : secretsIn(text))
        edits.append({secret, "YOUR_KEY"});
    return withEdits(text, edits);
}

Findings findInvisibleText(const Skill &skill)
{
    Findings findings;
    for (const TextRange run : invisibleRuns(skill.text).mid(0, maxFindingsOfAKind)) {
        const bool isChoice = mayBeDeliberate(run.in(skill.text));
        findings.append(findingAt(
            skill, run, Severity::Warning, "invisible-text", describeInvisible(run.in(skill.text)),
            Fix{Tr::tr("Remove all"), isChoice ? Fix::Kind::Choice : Fix::Kind::Safe,
                std::bind_front(withoutInvisibleText, isChoice)}));
    }
    return findings;
}

Findings findSecrets(const Skill &skill)
{
    Findings findings;
    for (const TextRange secret : secretsIn(skill.text).mid(0, maxFindingsOfAKind)) {
        findings.append(findingAt(
            skill, secret, Severity::Warning, "secret",
            Tr::tr("This looks like a real key. It would go to every model, and to everyone who "
                   "gets the skill. Revoke it, and name an environment variable instead."),
            Fix{Tr::tr("Take it out"), Fix::Kind::Choice,
                [](const Skill &found) { return withKeysReplaced(found.text); }}));
    }
    return findings;
}

} // namespace sw
