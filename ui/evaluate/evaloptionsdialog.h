#pragma once

#include "core/eval/evalplan.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace sw::ui {

class ModelPicker;
class Workbench;

/// Who judges an evaluation, what else it checks, how many requests run at once, and what it may
/// spend.
class EvalOptionsDialog final : public QDialog
{
    Q_OBJECT

public:
    /// Without a `judge`, the model of `candidate` judges itself.
    EvalOptionsDialog(Workbench &workbench, const EvalOptions &options,
                      const std::optional<Setup> &judge, Setup candidate, QWidget *parent);

    /// The repeats are not chosen here.
    EvalOptions options() const;
    const std::optional<Setup> &judge() const { return m_judge; }

private:
    void setJudge(const std::optional<Setup> &judge);

    const Setup m_candidate;
    std::optional<Setup> m_judge;
    QCheckBox *m_judgesItself;
    ModelPicker *m_picker;
    QCheckBox *m_pairwise;
    QCheckBox *m_checksChoice;
    QSpinBox *m_jobs;
    QDoubleSpinBox *m_cost;
    QSpinBox *m_tokens;
};

} // namespace sw::ui
