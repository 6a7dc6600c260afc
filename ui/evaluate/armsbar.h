#pragma once

#include "core/eval/evalplan.h"
#include "core/eval/evalreport.h"
#include "ui/workbench/workbench.h"

#include <QWidget>

class QMenu;
class QSpinBox;

namespace sw::ui {

class Dropdown;
class ModelPicker;
class WorkSwitch;

/// Chooses what is evaluated against what, on which model, how often, and who judges.
class ArmsBar final : public QWidget
{
    Q_OBJECT

public:
    explicit ArmsBar(Workbench &workbench);

    /// The open skill with its draft and values, in the chat's Setup unless the user gave it
    /// another.
    Setup candidate() const;
    std::optional<Setup> baseline() const;
    bool skipsNegativeCases() const;

    /// Sets the usual repeats for those cases, until the user chooses some.
    void suggestRepeats(const QList<TestCase> &cases);
    EvalOptions options() const;

    /// Fails for a provider that is missing.
    Result<EvalPlan::Request> request() const;

    /// The request that resumes an earlier run. Only the number of parallel jobs and the budget
    /// come from this bar.
    Result<EvalPlan::Request> requestOf(const EvalReport &report) const;

    /// Makes the flow the candidate and the saved open skill the baseline.
    void evaluateFlow(const Setup &setup);
    void useSavedBaseline() { setBaseline(Baseline::Saved); }

    Workload workload(const Skill &skill, const QList<TestCase> &cases) const;
    void turnOnWorkFolder();

    void refresh();

signals:
    void changed();
    void failed(const QString &message);

private:
    bool usesSetupSkills(const Setup &setup) const;
    enum class Baseline { NoSkill, Saved, Other, None };

    Result<EvalPlan::Request> requestFor(const Setup &tested, const std::optional<Setup> &other,
                                         const std::optional<Setup> &judge,
                                         const EvalOptions &options) const;
    Arm armFor(Setup setup, const Setup &tested, Result<> &found) const;
    void offerBaselines(QMenu &menu);
    void useCommit(const QString &commit);
    void setBaseline(Baseline kind, const Setup &other = {});
    void editSetup(const Setup &setup, const std::function<void(const Setup &)> &apply);
    void editOptions();

    Workbench &m_workbench;
    Dropdown *m_candidateButton;
    Dropdown *m_baselineButton;
    ModelPicker *m_model;
    WorkSwitch *m_workSwitch;
    QSpinBox *m_repeats;
    bool m_hasChosenRepeats = false;
    std::optional<Setup> m_ownCandidate;
    std::optional<std::pair<QString, QString>> m_providerAndModel;
    std::optional<WorkChoice> m_work; ///< Until the user chooses, as in the chat.
    Baseline m_baseline = Baseline::NoSkill;
    Setup m_otherBaseline;
    std::optional<Setup> m_judge;
    EvalOptions m_options;
};

} // namespace sw::ui
