#include "core/route/skillvectors.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/lint/textchecks.h"
#include "core/route/terms.h"

namespace sw {
namespace {

QList<Profile::Phrase> textsToEmbed(const Profile &profile)
{
    constexpr qsizetype mostRequests = 20;
    constexpr int mostPieces = 6;

    const QString summary = withKeysReplaced(profile.heading + ": " + profile.description);
    QList<Profile::Phrase> texts = {{passageOf(summary)}};
    for (const auto &[text, key] : profile.requests.mid(0, mostRequests))
        texts.append({passageOf(withKeysReplaced(text)), key});

    // What the first text had no room for comes before the instructions.
    QString rest = summary.mid(texts.first().text.size()) + u' '
                   + withKeysReplaced(QString::fromUtf8(profile.opening));
    rest = rest.simplified();
    // A Chinese character is a token or more, and small models take 512.
    const qsizetype length = needsCjk(rest) ? 300 : 450;
    for (int count = 0; count < mostPieces && !rest.isEmpty(); ++count) {
        const QString piece = firstCodePoints(rest, length);
        texts.append({passageOf(profile.heading + ": " + piece)});
        rest.remove(0, piece.size());
    }
    return texts;
}

} // namespace

QString passageOf(const QString &text)
{
    return firstCodePoints(text.simplified(), limits::embeddedCharacters);
}

SkillVectors SkillVectors::updatedTo(const RouteIndex &index, const VectorLookup &lookup) const
{
    SkillVectors next;
    next.m_index = index;
    QList<std::pair<const Profile *, QList<Profile::Phrase>>> added;
    QStringList wanted;
    for (const Profile *profile : index.profiles()) {
        if (m_passages.contains(profile)) {
            next.m_passages.insert(profile, m_passages[profile]);
        } else if (profile) {
            for (const Profile::Phrase &each :
                 added.emplace_back(profile, textsToEmbed(*profile)).second)
                wanted.append(each.text);
        }
    }

    const QHash<QString, Vector> found = lookup.find(wanted);
    for (const auto &[profile, texts] : std::as_const(added)) {
        QList<Passage> passages;
        for (const auto &[text, key] : texts) {
            if (found.contains(text))
                passages.append({key, found[text]});
            else
                next.m_missing.append(text);
        }
        if (passages.size() == texts.size())
            next.m_passages.insert(profile, passages);
    }
    next.m_missing.removeDuplicates();
    return next;
}

std::vector<float> SkillVectors::cosinesTo(const Vector &request, const QString &heldOut) const
{
    const QString heldOutKey = TermReader().phrase(heldOut);
    std::vector<float> cosines;
    for (const Profile *profile : m_index.profiles()) {
        float best = -1;
        for (const QList<Passage> passages = m_passages.value(profile);
             const auto &[key, vector] : passages) {
            if (key != heldOutKey)
                best = std::max(best, cosine(request, vector));
        }
        cosines.push_back(best);
    }
    return cosines;
}

} // namespace sw
