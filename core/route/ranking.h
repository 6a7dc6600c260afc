#pragma once

#include "core/base/inputlimits.h"
#include "core/route/wordscores.h"

#include <QDeadlineTimer>

/// The first stage of routing, which needs no model.
namespace sw {

/// A routing rule of a skill that the request matches.
struct RuleHit
{
    enum class Kind { Keyword, Pattern, Tag };

    Kind kind = Kind::Keyword;
    QString text;
};

struct Match
{
    QString path;
    QString name;
    double score = 0;    ///< The lexical score plus the semantic score.
    bool isNear = false; ///< Matches by more than a chance word.
    QList<RuleHit> rules;
    QList<WordShare> words;
    double meaningPoints = 0;
};

struct Ranking
{
    QList<Match> matches; ///< Rule matches first, then by score.
    bool holdsOutACase = false;
    QStringList notes; ///< Anything unexpected, such as a skipped pattern.

    QStringList names() const;

    /// The names of the near matches, without those that score far below the best.
    QStringList nearNames() const;
};

struct RankOptions
{
    qsizetype count = limits::shortlistedSkills;
    Synonyms synonyms;
    QString heldOut; ///< The case under test: trigger cases and examples that equal it are ignored.
    std::function<bool(const QString &path)> isEligible; ///< By default every skill is.

    /// Semantic similarity by slot: 0 for an unrelated text and 1 for a paraphrase. Empty without
    /// an embedding model.
    std::vector<float> meaning;
};

Ranking rankSkills(const RouteIndex &index, const QString &request,
                   const RankOptions &options = {});

/// The scores, by path, of the skills that have all words of a search.
QHash<QString, double> searchSkills(const RouteIndex &index, const QString &search,
                                    const Synonyms &synonyms);

/// The skill's rules that `request` matches. `phrase` is TermReader::phrase() of the request. Fails
/// for a pattern that takes too long.
Result<QList<RuleHit>> rulesMet(const Profile &profile, const QString &request,
                                const QString &phrase, QDeadlineTimer deadline);

/// Such as "keyword “invoice”" and "total 1.2 (description)", strongest first.
QStringList reasonsFor(const Match &match);

} // namespace sw
