#pragma once

#include "core/llm/provider.h"
#include "core/route/router.h"
#include "core/run/attachment.h"
#include "core/run/fixture.h"
#include "core/run/run.h"
#include "core/run/skillset.h"

namespace sw {

class Backend;
class Providers;
/// A message and its answer.
struct Turn
{
    Question question;
    Run run;
};

/// A Setup with its provider and backend.
struct Arm
{
    Setup setup;
    Provider provider; ///< Has no name if none is configured, which is fine for a flow of scripts.
    QList<Provider> others; ///< The providers that a flow's steps may name.
    /// If null, the Runner finds it by the Setup's target for each run.
    std::shared_ptr<const Backend> backend;
};

/// The arm of a Setup among the configured providers. Fails if it names one that is not there.
Result<Arm> armOf(const Setup &setup, const Providers &providers);

/// The Setup's model, else the `hint` of its first skill if the provider has that, else the
/// default.
QString chooseModel(const Setup &setup, const ModelHint &hint, const Provider &provider);

/// Fails if there is no provider, or its address or key cannot be used. It sends nothing.
[[nodiscard]] Result<> checkProvider(const Provider &provider);
/// The same, and fails if chooseModel() found no model.
[[nodiscard]] Result<> checkModel(const QString &model, const Provider &provider);

/// Everything that one answer is made from.
struct RunRequest
{
    enum class Purpose {
        Answer,
        /// Not recorded with the circuit breaker. A trigger case or example that equals the message
        /// is held out of routing.
        Test,
        /// A test that ends once the model has chosen its skills.
        Choice,
    };

    Arm arm;
    Question question;
    SkillSet skills;
    QList<Turn> history; ///< Oldest first.
    Purpose purpose = Purpose::Answer;

    qint64 evaluationId = 0; ///< Deleting that evaluation deletes the run.
    qint64 parentRunId = 0;  ///< The run of which this is a step. Deleting that deletes this.

    QList<ScriptFile> inputFiles; ///< For scripts and the work folder, besides the attachments.
    /// The work folder of the answer that this one replaces, for a first turn to go back to.
    QString replacedWorkFolder;
    /// The skills of all the arms, whose packages and permissions each arm gets.
    QList<Skill> sharedSkills;
    Fixture fixture;
    QJsonObject partValues; ///< Parameter values for the skills of Backend::parts().
    /// Routing uses these instead of the skills' own text and trigger cases.
    QList<RouteDocument> routedAs;
    /// Dropped if the model refuses it, unlike the Setup's temperature.
    std::optional<double> defaultTemperature;

    bool isTest() const { return purpose != Purpose::Answer; }
};

/// Asks the arm's model which of the library's skills it would load for `message`, exactly as a
/// chat would. If the run is complete, its `routing.chosen` has the answer.
RunRequest choiceRequest(const Arm &arm, const QString &message, const SkillSet &skills);

/// For RunRequest::sharedSkills.
QList<Skill> skillsOfAll(const QList<Setup> &setups, const SkillSet &skills);

} // namespace sw
