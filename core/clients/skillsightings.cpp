#include "core/clients/skillsightings.h"

#include "core/base/tokens.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {

SkillSightings::SkillSightings(const QList<InstalledSkill> &skills, const QString &message)
{
    // Without what a client fills in or escapes. A model may read only the start of a file.
    static const QRegularExpression plain(
        uR"([^\s$`{}<>&"\\][^\n$`{}<>&"\\]{4,70}[^\s$`{}<>&"\\])"_s);
    QList<QStringList> pieces;
    QHash<QString, int> owners;
    QString elsewhere = message;
    for (const InstalledSkill &each : skills) {
        const Skill &skill = each.resolved.skill;
        QStringList &own = pieces.emplace_back();
        for (const QRegularExpressionMatch &match :
             plain.globalMatch(skill.instructions.left(1500)))
            own.append(match.captured());
        own.removeDuplicates();
        for (const QString &piece : std::as_const(own))
            ++owners[piece];
        elsewhere += u'\n' + skill.description;
    }
    for (qsizetype i = 0; i < skills.size(); ++i) {
        std::ranges::stable_sort(pieces[i], std::greater(),
                                 [](const QString &piece) { return estimateTokens(piece); });
        const auto best = std::ranges::find_if(pieces[i], [&](const QString &piece) {
            return owners[piece] == 1 && !elsewhere.contains(piece);
        });
        if (best != pieces[i].end())
            m_signatures.insert(i, *best);
    }
}

QList<qsizetype> SkillSightings::takeNewIn(const QStringList &texts)
{
    const QByteArray all = m_signatures.isEmpty() ? QByteArray() : texts.join(u'\n').toUtf8();
    QList<qsizetype> seen;
    for (auto each = m_signatures.cbegin(); each != m_signatures.cend(); ++each) {
        if (all.contains(each->toUtf8()))
            seen.append(each.key());
    }
    for (const qsizetype index : std::as_const(seen))
        m_signatures.remove(index);
    return seen;
}

} // namespace sw
