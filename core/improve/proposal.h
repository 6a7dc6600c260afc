#pragma once

#include "core/improve/edits.h"

namespace sw {

/// A new text for a field, with the evidence for it from the held-out cases.
struct Proposal
{
    ImprovedField field = ImprovedField::Instructions;
    bool aimsAtFewerTokens = false;
    QString before;
    QString after;
    QList<PairedTally> heldOut; ///< The new text is the candidate.

    /// Whether it passes more, by a sign test over the cases with each error counted against it.
    /// The unit is the case, since a model at temperature 0 only repeats its luck.
    bool isBetter() const;
    /// That, or for fewer tokens: it passed some, and no less.
    bool isSupported() const;

    /// The mean over the cases that have a rate with both texts.
    double rate(Side side) const;
    QString headline() const;
    QString detail() const;
};

} // namespace sw
