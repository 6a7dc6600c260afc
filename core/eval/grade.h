#pragma once

#include "core/eval/tally.h"
#include "core/run/run.h"

namespace sw {

/// How an answer fared by one check or expectation.
struct Grade
{
    QString text;
    Outcome given = Outcome::Error;
    QString evidence;
    bool isByJudge = false;
    std::optional<Outcome> overruled; ///< By the user.
    /// Determined by the arms' setups, so it is no evidence of a better answer.
    bool isSkillOnly = false;
    Layer layer = Layer::Content;
    /// It is skill-only, and this arm lacks the skill.
    bool isWaived = false;
    bool isOnFolder = false; ///< An error here may be the computer's, and is worth another try.
    int followUp = 0; ///< The number of the one whose answer it is about; 0 for the case's end.

    Outcome outcome() const { return overruled.value_or(given); }
    /// The text, after the follow-up if there is one.
    QString title() const;
};

inline Outcome passedIf(bool holds)
{
    return holds ? Outcome::Passed : Outcome::Failed;
}

/// Failed if any grade failed, whatever the others are. Waived ones count only if there are no
/// others. An empty list is an error.
Outcome outcomeOf(const QList<Grade> &grades);

QJsonArray gradesToJson(const QList<Grade> &grades);
QList<Grade> gradesFromJson(const QJsonArray &json);

} // namespace sw
