#include "core/eval/tally.h"

#include "core/base/tr.h"

namespace sw {

const QStringList &outcomeNames()
{
    static const QStringList names = {"pending", "passed", "failed", "error"};
    return names;
}

Tally &Tally::operator+=(const Tally &other)
{
    passed += other.passed;
    failed += other.failed;
    errors += other.errors;
    pending += other.pending;
    return *this;
}

void Tally::add(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Pending:
        ++pending;
        break;
    case Outcome::Passed:
        ++passed;
        break;
    case Outcome::Failed:
        ++failed;
        break;
    case Outcome::Error:
        ++errors;
        break;
    }
}

std::optional<double> Tally::rate() const
{
    return graded() > 0 ? std::optional(double(passed) / double(graded())) : std::nullopt;
}

QString Tally::text() const
{
    QStringList parts;
    if (rate())
        parts.append(u"%L1/%L2"_s.arg(passed).arg(graded()));
    if (errors > 0)
        parts.append(errors == 1 ? Tr::tr("1 error") : Tr::tr("%L1 errors").arg(errors));
    if (pending > 0)
        parts.append(Tr::tr("%L1 to go").arg(pending));
    return parts.join(" · ");
}

} // namespace sw
