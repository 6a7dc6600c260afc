#pragma once

#include "core/run/runrequest.h"

namespace sw {

class ActiveRun;
class Runner;

/// A run with everything checked and decided, and nothing sent yet.
struct RunPlan
{
    Run opening; ///< Its provider, its model and its first events.
    /// Called with `opening` once that is stored. It may be called again for a retry.
    std::function<std::unique_ptr<ActiveRun>(Run opened, Runner &runner)> launch;

    // The Runner fills these in from the request.
    qint64 evaluationId = 0;
    qint64 parentRunId = 0;
    bool countsTowardHealth = false;
};

/// Makes the answers of one Target. It holds the target as it was when the backend was made, so an
/// edit does not change an evaluation halfway. Callers query its capabilities, never its kind.
class Backend
{
public:
    /// A Setup that the target runs internally, such as a flow's step.
    struct Part
    {
        Setup setup;
        bool runsScript = false;
    };

    virtual ~Backend() = default;

    /// Sends nothing and stores nothing.
    virtual Result<RunPlan> plan(const RunRequest &request) const = 0;
    /// Fails where plan() would because of the message or its values. It may be quicker.
    virtual Result<> check(const RunRequest &request) const
    {
        return plan(request).map([](const RunPlan &) {});
    }

    /// Whether the skills that the Setup names or offers are the ones that run.
    virtual bool usesSetupSkills() const { return true; }
    /// Whether they are in every prompt, rather than there for the model to load.
    virtual bool pinsSkills() const { return true; }
    /// Whether earlier turns go to the provider.
    virtual bool sendsHistory() const { return true; }
    /// The text that defines the target, if it has one.
    virtual QString definition() const { return {}; }
    virtual QList<Part> parts() const { return {}; }
    /// The requests that one answer takes, not counting retries, tool rounds and review rounds.
    virtual qsizetype requestCount() const { return 1; }
};

/// Makes the backend for a Target's reference.
using BackendFactory = std::function<Result<std::shared_ptr<const Backend>>(
    const QString &reference, const Catalog &catalog)>;

} // namespace sw
