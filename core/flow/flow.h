#pragma once

#include "core/flow/references.h"
#include "core/run/setup.h"

namespace sw {

/// A Setup or a script. Its input, arguments and values may hold references.
struct FlowStep
{
    static constexpr int usualRounds = 3;
    static constexpr int maxRounds = 10;

    QString id;
    Setup setup; ///< For a script, only the skill that has it.
    QString script;
    QStringList arguments;
    QString input; ///< A model's message, or a script's standard input.

    QString reviews; ///< The step whose output this one accepts or sends back.
    int rounds = usualRounds;
    std::optional<int> timeoutSeconds;
    QJsonValue outputSchema; ///< In place of the skill's; null if there is none.

    bool isScript() const { return !script.isEmpty(); }

    /// What it takes unless it says otherwise.
    QString usualInput() const;
    QList<Reference> references() const;

    /// What it takes from, each once: `messageSource` too, and the step that it reviews.
    QStringList sources() const;

    /// Its skills, or its script.
    QString summary() const;

    bool operator==(const FlowStep &) const = default;
};

/// Steps that feed each other. The references say which; their order says nothing.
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

    /// All that wait for that step, however indirectly.
    QStringList dependentsOf(const QString &id) const;

    /// Steps that wait for each other, ending as it begins; empty if there are none.
    QStringList findCycle() const;

    /// The requests of a run in which no review sends anything back.
    qsizetype requestCount() const;

    bool operator==(const Flow &) const = default;
};

/// `flow` with the drafts of its skills in place of the saved ones.
Flow withDrafts(Flow flow);

} // namespace sw
