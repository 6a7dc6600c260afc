#include "core/route/overlap.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <cmath>
#include <set>

namespace sw {
namespace {

struct Word
{
    size_t id = 0;
    QStringView text;
    double weight = 0;
};

struct Description
{
    const Profile *profile = nullptr;
    QList<Word> words; ///< Rarest first. The weights form a unit vector.
};

QList<Description> weighDescriptions(const RouteIndex &index, const Eligibility &isEligible)
{
    TermReader reader;
    QList<Description> all;
    QHash<size_t, int> skillsWith;
    for (const Profile *profile : index.profiles()) {
        if (!profile || !isEligible(profile->path))
            continue;
        QList<Word> &words = all.emplace_back(Description{profile}).words;
        reader.read(profile->description, [&](const Term &term, QStringView text) {
            if (term.kind == Term::Kind::Whole
                && std::ranges::count(words, term.id, &Word::id) == 0)
                ++skillsWith[words.emplace_back(Word{term.id, text}).id];
        });
    }
    for (Description &description : all) {
        double squares = 0;
        for (Word &word : description.words) {
            word.weight = std::log(1 + double(all.size()) / skillsWith[word.id]);
            squares += word.weight * word.weight;
        }
        for (Word &word : description.words)
            word.weight /= std::sqrt(squares);
        std::ranges::stable_sort(description.words, std::greater(), &Word::weight);
        description.words.removeIf([&](const Word &word) { return skillsWith[word.id] == 1; });
    }
    return all;
}

Overlap overlapOf(const Description &first, const Description &second)
{
    constexpr qsizetype mostNamed = 8;
    Overlap overlap{first.profile->name, second.profile->name};
    for (const Word &word : first.words) {
        const auto same = std::ranges::find(second.words, word.id, &Word::id);
        if (same == second.words.end())
            continue;
        overlap.share += word.weight * same->weight;
        if (overlap.words.size() < mostNamed)
            overlap.words.append(word.text.toString());
    }
    return overlap;
}

QString causeOf(const Match &match)
{
    QStringList words;
    for (const RuleHit &rule : match.rules)
        words.append(rule.text);
    for (const WordShare &share : match.rules.isEmpty() ? match.words : QList<WordShare>())
        words.append(share.word);
    return words.mid(0, 3).join(", ");
}

} // namespace

QList<Overlap> overlappingSkills(const RouteIndex &index, const Eligibility &isEligible)
{
    constexpr double leastShare = 0.4;
    constexpr qsizetype mostPairs = 100;
    // Similar descriptions share a rare word. Comparing only those keeps the cost linear.
    constexpr qsizetype rareWords = 6;
    constexpr qsizetype competitorsPerWord = 8;

    const QList<Description> all = weighDescriptions(index, isEligible);
    QHash<size_t, QList<qsizetype>> earlierWith;
    QList<Overlap> overlaps;
    const auto keepClosest = [&] {
        std::ranges::stable_sort(overlaps, std::greater(), &Overlap::share);
        overlaps = overlaps.mid(0, mostPairs);
    };
    for (qsizetype i = 0; i < all.size(); ++i) {
        std::set<qsizetype> competitors;
        for (const Word &word : all[i].words.mid(0, rareWords)) {
            QList<qsizetype> &earlier = earlierWith[word.id];
            competitors.insert(earlier.cend() - std::min(earlier.size(), competitorsPerWord),
                               earlier.cend());
            earlier.append(i);
        }
        for (const qsizetype competitor : competitors) {
            if (const Overlap overlap = overlapOf(all[competitor], all[i]);
                overlap.share >= leastShare)
                overlaps.append(overlap);
        }
        if (overlaps.size() > 10 * mostPairs)
            keepClosest();
    }
    keepClosest();
    return overlaps;
}

QList<MisroutedRequest> requestsTakenBy(const QString &path, const RouteIndex &index,
                                        RankOptions options)
{
    constexpr qsizetype mostTried = 500;
    struct Candidate
    {
        double likelihood = 0;
        const Profile *owner = nullptr;
        QString request;
    };

    const Profile *taker = index.profiles().value(index.slotOf(path));
    if (!taker)
        return {};
    const WordScores likeness(index, gistOf(taker->name + u' ' + taker->description), {}, {});
    QList<Candidate> candidates;
    const QDeadlineTimer deadline(1000);
    for (size_t slot = 0; const Profile *owner : index.profiles()) {
        if (owner && owner != taker) {
            for (const auto &[text, key] : owner->requests) {
                const Result<QList<RuleHit>> rules = rulesMet(*taker, text, key, deadline);
                candidates.append(
                    {rules && !rules->isEmpty() ? qInf() : likeness.at(slot), owner, text});
            }
        }
        ++slot;
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::likelihood);

    options.count = 2;
    QList<MisroutedRequest> taken;
    for (const Candidate &candidate : candidates.mid(0, mostTried)) {
        options.heldOut = candidate.request;
        const QList<Match> best = rankSkills(index, candidate.request, options).matches;
        if (best.size() == 2 && best[0].path == path && best[0].isNear
            && best[1].path == candidate.owner->path)
            taken.append({candidate.request, candidate.owner->name, causeOf(best[0])});
    }
    return taken;
}

QString describe(const QList<MisroutedRequest> &taken, qsizetype mostNamed)
{
    QStringList lines;
    for (const auto &[request, owner, cause] : taken.mid(0, mostNamed))
        lines.append(Tr::tr("A model may choose this skill for “%2”, which is meant for %1. This "
                            "skill has the same words: %3.")
                         .arg(owner, firstCodePoints(request.simplified(), 100), cause));
    if (taken.size() > mostNamed)
        lines.append(Tr::tr("And %1 more.").arg(taken.size() - mostNamed));
    return lines.join(u'\n');
}

} // namespace sw
