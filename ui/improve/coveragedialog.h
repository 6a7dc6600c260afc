#pragma once

#include "core/improve/coverage.h"
#include "ui/improve/experimentdialog.h"

class QStandardItemModel;

namespace sw::ui {

class Workbench;

/// Measures which sections of the open skill its cases depend on. The result stays in the editor's
/// margin.
class CoverageDialog final : public ExperimentDialog
{
    Q_OBJECT

public:
    /// Coverage::requestCount() must succeed for `scorer`.
    CoverageDialog(Workbench &workbench, Scorer scorer, const EvalBudget &budget, QWidget *parent);

private:
    std::unique_ptr<Experiment> makeExperiment(bool resumes) override;
    void showResult() override;
    void showReport(const CoverageReport &report);
    void showPlan();

    Workbench &m_workbench;
    const Scorer m_scorer;
    const ExperimentStore m_store;
    QStandardItemModel *m_rows;
    QPushButton *m_show;
};

} // namespace sw::ui
