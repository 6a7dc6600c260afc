#pragma once

#include "core/flow/flowfile.h"
#include "core/run/backend.h"

namespace sw {

/// Answers with a flow.
class FlowBackend final : public Backend
{
public:
    /// The BackendFactory for flows.
    static Result<std::shared_ptr<const Backend>> find(const QString &reference,
                                                       const Catalog &catalog);

    /// Its steps use the drafts of their skills.
    explicit FlowBackend(const FlowFile &file);
    /// `flow` is that of the file, perhaps with other values.
    FlowBackend(FlowFile file, Flow flow);

    /// Makes the next run repeat that step and its dependents, and reuse the rest of `steps`.
    void rerunFrom(const QString &id, const QList<StepRecord> &steps);

    Result<RunPlan> plan(const RunRequest &request) const override;

    bool usesSetupSkills() const override { return false; }
    bool sendsHistory() const override { return false; }
    QString definition() const override { return m_file.text(); }
    QList<Part> parts() const override;
    qsizetype requestCount() const override { return m_flow.requestCount(); }

private:
    const FlowFile m_file;
    const Flow m_flow;
    QList<StepRecord> m_earlier;
};

} // namespace sw
