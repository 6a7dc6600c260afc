#pragma once

#include <QStringList>

#include <optional>

namespace sw {

enum class Outcome {
    Pending,
    Passed,
    Failed,
    Error, ///< Could not be graded; neither a pass nor a failure.
};

/// "pending", "passed", "failed" and "error", in the order of the enumeration.
const QStringList &outcomeNames();

struct Tally
{
    qsizetype passed = 0;
    qsizetype failed = 0;
    qsizetype errors = 0;
    qsizetype pending = 0;

    void add(Outcome outcome);
    Tally &operator+=(const Tally &other);
    qsizetype graded() const { return passed + failed; }
    std::optional<double> rate() const;

    /// Such as "2/2 · 1 error".
    QString text() const;
};

} // namespace sw
