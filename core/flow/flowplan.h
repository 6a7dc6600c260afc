#pragma once

#include "core/flow/flowfile.h"
#include "core/run/runner.h"

#include <variant>

namespace sw {

/// A Setup with the provider that serves it.
struct Arm
{
    Setup setup;
    Provider provider;      ///< Without a name if there is none, which a flow of scripts can bear.
    QList<Provider> others; ///< Those that a flow's steps may name.
};

/// The arm of a Setup among the configured providers.
Result<Arm> armOf(const Setup &setup, const Providers &providers);

/// A run of a flow with everything checked, and nothing started yet. It holds the skills as they
/// were then, so an edit does not change it halfway.
struct FlowPlan
{
    Setup setup;
    QString hash;                       ///< Of the flow's text.
    Flow flow;                          ///< Each step's Setup has its model.
    QHash<QString, Provider> providers; ///< By step, as are the schemas.
    QHash<QString, QJsonValue> outputSchemas;
    SkillSet skills;
    Question question;
    QStringList notes;

    /// Steps of an earlier run. One that is done is kept, if it would get the same again.
    QList<StepRecord> earlier;
    qint64 evaluationId = 0;
    bool isTest = false;

    /// Runs that step and all that waits for it anew, and keeps the rest of `steps`.
    void rerunFrom(const QString &id, const QList<StepRecord> &steps);
};

/// Steps take the arm's model and sampling where they have none. An error has a line for each
/// problem. `flow` is that of the file, perhaps with other values.
Result<FlowPlan> planFlow(const FlowFile &file, Flow flow, const Arm &arm, const Question &question,
                          const SkillSet &skills);

/// `flow` with the drafts of its skills in place of the saved ones.
Flow withDrafts(Flow flow);

/// One answer, by a model or by a flow.
using AnswerPlan = std::variant<FlowPlan, RunPlan>;

Result<AnswerPlan> planAnswer(const Arm &arm, const Question &question, const SkillSet &skills,
                              const QList<Turn> &history = {});

} // namespace sw
