#pragma once

#include "core/llm/provider.h"
#include "core/run/attachment.h"
#include "core/run/skillloader.h"

namespace sw {

/// A message and what came of it.
struct Turn
{
    Question question;
    Run run;
};

/// A run with everything checked and decided, and nothing sent yet.
struct RunPlan
{
    Setup setup;
    Provider provider;
    SkillLoader loader;
    ChatRequest sampling; ///< The model and its settings, without a prompt.
    QList<Turn> history;
    Question question;
    QList<Round> opening; ///< What `/name` loaded.
    qsizetype omittedTurns = 0;
    QStringList notes; ///< What is not as the user might expect.
    /// As at the start: signed reasoning and a server's cache need them to stay the same.
    QList<ToolSpec> tools = loader.tools();
    QString promptWithCatalog = loader.systemPrompt();
    qint64 evaluationId = 0;        ///< Deleting that evaluation deletes the run.
    qint64 flowRunId = 0;           ///< Likewise, for the run of which this is a step.
    QList<ScriptFile> earlierFiles; ///< Of the steps before it.
    /// A trigger case or example that is the message does not help to route it, and the run is not
    /// counted in a skill's health.
    bool isTest = false;
    bool endsAtChoice = false;     ///< Only the choice of skill is wanted, and not the answer.
    QList<RouteDocument> routedAs; ///< In place of these skills' own text and trigger cases.

    /// The request that follows `rounds`. Without tools, what they loaded joins the system prompt.
    ChatRequest request(const QList<Round> &rounds, bool withTools) const;
};

/// The Setup's model, else the `hint` of its first skill if the provider has that, else the
/// default.
QString chooseModel(const Setup &setup, const ModelHint &hint, const Provider &provider);

/// Fails as planRun() would if the model that chooseModel() gave cannot be asked. It sends nothing.
[[nodiscard]] Result<> checkModel(const QString &model, const Provider &provider);

/// `history` is oldest first. Whole turns of it are left out to fit the Setup's budget.
Result<RunPlan> planRun(const Setup &setup, const Question &question, const SkillSet &skills,
                        const Provider &provider, QList<Turn> history = {});

/// Asks the Setup's model which of the library's skills it would load for `message`, exactly as a
/// chat would. The run's `chosen` has the answer, if it is complete.
Result<RunPlan> planChoice(const Setup &model, const QString &message, const SkillSet &skills,
                           const Provider &provider);

} // namespace sw
