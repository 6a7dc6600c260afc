#pragma once

#include "core/eval/triggertest.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace sw::ui {

class ModelPicker;
class Notice;
class Workbench;

/// Selects the model that chooses among skills, and the number of repeats.
class ChooserBar final : public QWidget
{
    Q_OBJECT

public:
    explicit ChooserBar(Workbench &workbench);

    /// The chat's model, until the user picks another.
    Result<Arm> model() const;

    /// A plan without cases. It has no model if the user wants the ranking alone.
    Result<TriggerPlan> plan() const;

    /// Such as "Run 30 requests".
    QString runCaption(qsizetype caseCount) const;

    void setTesting(bool isTesting);

    /// Shows an error, with a way to set up a model if that is what is missing.
    void showError(Notice &notice, const Error &error);

signals:
    void changed();

private:
    Setup setup() const;
    void showState();

    Workbench &m_workbench;
    QCheckBox *m_asksModel;
    QComboBox *m_catalog;
    ModelPicker *m_model;
    QSpinBox *m_repeats;
    std::optional<Setup> m_picked;
    bool m_isTesting = false;
};

} // namespace sw::ui
