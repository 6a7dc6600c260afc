#pragma once

#include "core/flow/references.h"
#include "core/run/setup.h"

namespace sw {

/// A Setup or a script. Its input, arguments and values may hold references.
struct FlowStep
{
    static constexpr int defaultRounds = 3;
    static constexpr int maxRounds = 10;

    QString id;
    Setup setup; ///< For a script, only the skill that has it.
    QString script;
    QStringList arguments;
    QString input; ///< A model's message, or a script's standard input.

    QString reviews; ///< The step whose output this one accepts or sends back.
    int rounds = defaultRounds;
    std::optional<int> timeoutSeconds;
    QJsonValue outputSchema; ///< Overrides the skill's schema; null if there is none.

    bool isScript() const { return !script.isEmpty(); }

    /// The default for `input`.
    QString defaultInput() const;
    QList<Reference> references() const;

    /// The steps that it reads from, each once. Includes `messageSource` and the step that it
    /// reviews.
    QStringList sources() const;

    /// Its skills, or its script.
    QString summary() const;

    bool operator==(const FlowStep &) const = default;
};

/// A graph of steps. The references define the edges; the list order does not affect scheduling.
struct Flow
{
    QString description;
    QList<FlowStep> steps;
    QString answer; ///< Text with references; empty for the last step's output.

    qsizetype indexOf(const QString &id) const;
    const FlowStep *step(const QString &id) const;
    const FlowStep *reviewerOf(const QString &id) const;
    QString answerText() const;

    /// The steps that must be done first. An output that is under review counts once it is
    /// accepted.
    QStringList prerequisitesOf(const FlowStep &waiting) const;

    /// The steps that depend on that step, directly or transitively.
    QStringList dependentsOf(const QString &id) const;

    /// A dependency cycle, with its first step repeated at the end; empty if there is none.
    QStringList findCycle() const;

    /// The requests of a run in which no review sends anything back.
    qsizetype requestCount() const;

    bool operator==(const Flow &) const = default;
};

/// `flow` with the drafts of its skills in place of the saved ones.
Flow withDrafts(Flow flow);

} // namespace sw
