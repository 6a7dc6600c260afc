#include "core/route/ranking.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QLocale>

namespace sw {
namespace {

/// A paraphrase counts as much as this many words that no other skill has.
constexpr double wordsInAParaphrase = 2.5;
constexpr float nearMeaning = 0.5F;

/// Matches whole tags only: "input:text-file" does not mention "input:text".
bool namesTag(QStringView request, const QString &tag)
{
    const auto isInTag = [&](qsizetype at) {
        return at >= 0 && at < request.size()
               && (request[at] == u'-' || request[at].isDigit()
                   || request[at].script() == QChar::Script_Latin);
    };
    for (qsizetype at = 0; (at = request.indexOf(tag, at, Qt::CaseInsensitive)) >= 0; ++at) {
        if (!isInTag(at - 1) && !isInTag(at + tag.size()))
            return true;
    }
    return false;
}

QHash<size_t, QList<RuleHit>> ruleHitsBySlot(const RouteIndex &index, const QString &request,
                                             const QString &phrase, QStringList &notes)
{
    QStringList words = phrase.split(u' ', Qt::SkipEmptyParts);
    words.removeDuplicates();
    const QDeadlineTimer deadline(100); // Bounds the total over many patterns.
    QHash<size_t, QList<RuleHit>> hits;
    for (const auto &[segment, firstSlot] : index.parts()) {
        for (const quint32 number : segment->withRulesFor(words)) {
            const Profile *profile = index.profiles().at(qsizetype(firstSlot + number));
            const Result<QList<RuleHit>> met =
                profile ? rulesMet(*profile, request, phrase, deadline) : QList<RuleHit>();
            if (met && !met->isEmpty())
                hits.insert(firstSlot + number, *met);
            else if (!met && notes.isEmpty())
                notes.append(met.error().message);
        }
    }
    return hits;
}

QString ruleLabel(const RuleHit &rule)
{
    switch (rule.kind) {
    case RuleHit::Kind::Keyword:
        return Tr::tr("keyword “%1”").arg(rule.text);
    case RuleHit::Kind::Pattern:
        return Tr::tr("pattern %1").arg(rule.text);
    case RuleHit::Kind::Tag:
        return Tr::tr("tag %1").arg(rule.text);
    }
    Q_UNREACHABLE();
}

QString routeFieldLabel(RouteField field)
{
    switch (field) {
    case RouteField::Name:
        return Tr::tr("name");
    case RouteField::Description:
        return Tr::tr("description");
    case RouteField::Requests:
        return Tr::tr("requests");
    case RouteField::Body:
        return Tr::tr("instructions");
    }
    Q_UNREACHABLE();
}

} // namespace

QStringList Ranking::names() const
{
    QStringList all;
    for (const Match &match : matches)
        all.append(match.name);
    return all;
}

QStringList Ranking::nearNames() const
{
    QStringList near;
    for (const Match &match : matches) {
        if (match.isNear && (!match.rules.isEmpty() || 2 * match.score >= matches.first().score))
            near.append(match.name);
    }
    return near;
}

Ranking rankSkills(const RouteIndex &index, const QString &request, const RankOptions &options)
{
    struct Candidate
    {
        bool hasRule = false;
        double score = 0;
        size_t slot = 0;
        const Profile *profile = nullptr;
    };

    const QString gist = gistOf(request);
    if (gist.trimmed().isEmpty())
        return {};

    const WordScores words(index, gist, options.synonyms, gistOf(options.heldOut));
    Ranking ranking{.holdsOutACase = words.holdsOutACase()};
    const QHash<size_t, QList<RuleHit>> rules =
        ruleHitsBySlot(index, gist, words.phrase(), ranking.notes);
    const double perMeaning = wordsInAParaphrase * words.ofRarestWord();
    const auto meaningAt = [&](size_t slot) {
        return options.meaning.empty() ? 0 : options.meaning[slot];
    };

    std::vector<Candidate> candidates;
    for (size_t slot = 0; const Profile *profile : index.profiles()) {
        const Candidate candidate{rules.contains(slot),
                                  words.at(slot) + perMeaning * std::max(meaningAt(slot), 0.0F),
                                  slot, profile};
        if (profile && (candidate.hasRule || candidate.score > 0))
            candidates.push_back(candidate);
        ++slot;
    }

    // A heap, since only the best few are wanted, and only they need the eligibility check.
    const auto isWorse = [](const Candidate &left, const Candidate &right) {
        return std::tie(left.hasRule, left.score, right.profile->name)
               < std::tie(right.hasRule, right.score, left.profile->name);
    };
    std::ranges::make_heap(candidates, isWorse);
    for (; !candidates.empty() && ranking.matches.size() < options.count; candidates.pop_back()) {
        std::ranges::pop_heap(candidates, isWorse);
        const auto &[hasRule, score, slot, profile] = candidates.back();
        if (!options.isEligible || options.isEligible(profile->path))
            ranking.matches.append({profile->path, profile->name, score,
                                    hasRule || words.isNear(slot) || meaningAt(slot) >= nearMeaning,
                                    rules.value(slot), words.sharesOf(slot),
                                    score - words.at(slot)});
    }
    return ranking;
}

QHash<QString, double> searchSkills(const RouteIndex &index, const QString &search,
                                    const Synonyms &synonyms)
{
    const WordScores words(index, gistOf(search), synonyms, {});
    QHash<QString, double> scores;
    for (size_t slot = 0; const Profile *profile : index.profiles()) {
        if (profile && (words.hasAllWords(slot) || (words.isSentence() && words.isNear(slot))))
            scores.insert(profile->path, words.at(slot));
        ++slot;
    }
    return scores;
}

Result<QList<RuleHit>> rulesMet(const Profile &profile, const QString &request,
                                const QString &phrase, QDeadlineTimer deadline)
{
    QList<RuleHit> hits;
    for (const auto &[text, key] : profile.keywords) {
        if (key.isEmpty() ? request.contains(text, Qt::CaseInsensitive) : phrase.contains(key))
            hits.append({RuleHit::Kind::Keyword, text});
    }
    for (const QString &tag : profile.namespacedTags) {
        if (namesTag(request, tag))
            hits.append({RuleHit::Kind::Tag, tag});
    }
    for (const auto &[text, compiled] : profile.patterns) {
        const QRegularExpressionMatch match =
            deadline.hasExpired() ? QRegularExpressionMatch() : compiled.match(request);
        if (match.hasMatch()) {
            hits.append({RuleHit::Kind::Pattern, text});
        } else if (!match.isValid() || deadline.hasExpired()) {
            if (!hits.isEmpty())
                break;
            return fail(Tr::tr("A pattern of “%1” takes too long on this request, so it was "
                               "skipped with those after it: %2")
                            .arg(profile.name, firstCodePoints(text, 80)));
        }
    }
    return hits;
}

QStringList reasonsFor(const Match &match)
{

    const auto pointsText = [](double points) { return QLocale().toString(points, 'f', 1); };
    QStringList reasons;
    for (const RuleHit &rule : match.rules)
        reasons.append(ruleLabel(rule));
    if (match.meaningPoints > 0)
        reasons.append(Tr::tr("meaning %1").arg(pointsText(match.meaningPoints)));
    for (const WordShare &share : match.words) {
        QStringList facts;
        for (const RouteField field : share.fields)
            facts.append(routeFieldLabel(field));
        if (!share.isWhole)
            facts.append(Tr::tr("in part"));
        if (!share.synonymOf.isEmpty())
            facts.append(Tr::tr("for “%1”").arg(share.synonymOf));
        reasons.append(u"%1 %2 (%3)"_s.arg(share.word, pointsText(share.points), facts.join(", ")));
    }
    return reasons;
}

} // namespace sw
