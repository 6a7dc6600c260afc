#pragma once

#include "core/improve/scorer.h"

namespace sw {

/// The part of a skill that Improve changes.
enum class ImprovedField { Instructions, Description };

/// "instructions" or "description".
QString fieldNameOf(ImprovedField field);

/// A few small changes that a model proposed.
struct ProposedEdits
{
    static constexpr qsizetype mostEdits = 4;

    /// How a model is to write them.
    static QString format(ImprovedField field);
    /// For a model that could not follow format().
    static QString simplestFormat(ImprovedField field);
    /// Fails, with the reason, unless all the edits of `reply` fit `text`. Error code "no-edit" if
    /// it has none.
    static Result<ProposedEdits> apply(const QString &reply, const QString &text,
                                       ImprovedField field);

    QString result;
    QString summary; ///< Such as "“Be brief” → “Use three lines”".

    /// Fails if `result` has a case's message or answer, which `original` does not have.
    Result<> checkCopiesNothing(const QString &original, const QList<ScoredCase> &cases) const;
};

} // namespace sw
