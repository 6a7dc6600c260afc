#pragma once

#include "core/base/inputlimits.h"
#include "core/route/wordscores.h"

#include <QDeadlineTimer>

/// The first stage of routing, which needs no model.
namespace sw {

/// One of a skill's own rules that the request meets.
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
    double score = 0;    ///< Of its words and its meaning.
    bool isNear = false; ///< More than a chance word speaks for it.
    QList<RuleHit> rules;
    QList<WordShare> words;
    double meaningPoints = 0;
};

struct Ranking
{
    QList<Match> matches; ///< Those with a rule first, then by score.
    bool holdsOutACase = false;
    QStringList notes; ///< What was done otherwise than the user might expect.

    QStringList names() const;

    /// Without those that are far behind the best.
    QStringList nearNames() const;
};

struct RankOptions
{
    qsizetype count = limits::shortlistedSkills;
    Synonyms synonyms;
    QString heldOut; ///< The case under test: trigger cases and examples that equal it are ignored.
    std::function<bool(const QString &path)> isEligible; ///< By default every skill is.

    /// By slot, if there is an embedding model: 0 for an unrelated text and 1 for a paraphrase.
    std::vector<float> meaning;
};

Ranking rankSkills(const RouteIndex &index, const QString &request,
                   const RankOptions &options = {});

/// The scores, by path, of the skills that have all words of a search.
QHash<QString, double> searchSkills(const RouteIndex &index, const QString &search,
                                    const Synonyms &synonyms);

/// The skill's rules that `request` meets. `phrase` is the same text as TermReader::phrase() gives
/// it. Fails for a pattern that takes too long.
Result<QList<RuleHit>> rulesMet(const Profile &profile, const QString &request,
                                const QString &phrase, QDeadlineTimer deadline);

/// Such as "keyword “invoice”" and "total 1.2 (description)", the weightiest first.
QStringList reasonsFor(const Match &match);

} // namespace sw
