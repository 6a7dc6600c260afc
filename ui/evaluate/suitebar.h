#pragma once

#include "core/eval/suitereport.h"
#include "ui/workbench/workbench.h"

#include <QWidget>

class QMenu;
class QSpinBox;

namespace sw::ui {

class Dropdown;
class ModelPicker;
class WorkSwitch;

/// Chooses which skills a run of all takes, against what, and on which model.
class SuiteBar final : public QWidget
{
    Q_OBJECT

public:
    /// It starts with the model and the work folder of `setup`.
    SuiteBar(Workbench &workbench, const Setup &setup);

    const SuiteScope &scope() const { return m_scope; }
    /// Fails for a provider that is missing.
    Result<SuiteRequest> request() const;
    /// The request that resumes an earlier run. Only the number of parallel jobs and the budget
    /// come from this bar.
    Result<SuiteRequest> requestOf(const SuiteReport &report) const;
    Workload workload(const QList<SuiteMember> &members) const;

    bool hasWorkFolder() const { return m_setup.usesWorkFolder; }
    void turnOnWorkFolder();

signals:
    void scopeChanged();
    void changed();

private:
    Result<SuiteRequest> requestFor(const SuiteScope &scope, const Setup &setup,
                                    const std::optional<Setup> &judge,
                                    const EvalOptions &options) const;
    EvalOptions options() const;
    void offerSkills(QMenu &menu);
    void offerBaselines(QMenu &menu);
    void setScope(const SuiteScope &scope);
    void refresh();

    Workbench &m_workbench;
    Dropdown *m_skills;
    Dropdown *m_baseline;
    ModelPicker *m_model;
    QSpinBox *m_repeats;
    WorkSwitch *m_workSwitch;
    SuiteScope m_scope;
    Setup m_setup;
    std::optional<Setup> m_judge;
    EvalOptions m_options;
};

} // namespace sw::ui
