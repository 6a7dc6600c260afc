#pragma once

#include "core/run/skillset.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QLabel;

namespace sw::ui {

class AgentChoice;
class GrowingTextEdit;
class Dropdown;
class ModelPicker;
class Notice;
class ParameterForm;

/// Edits any Setup: its skills with their order and values, the model, sampling and base prompt.
class SetupDialog final : public QDialog
{
    Q_OBJECT

public:
    enum class Use {
        Chat,
        Arm,  ///< An arm of a comparison or an evaluation. It may be a flow.
        Step, ///< A step of a flow. Values that come from other steps are not shown.
    };

    SetupDialog(Workbench &workbench, Setup setup, int selectedSkill, QWidget *parent,
                Use use = Use::Chat);

    void accept() override;

signals:
    void applied(const sw::Setup &setup);

private:
    QLayout *makeSkillList();
    QLayout *makeModelSection();
    void showSkills(int selected);
    void showSelectedSkill();
    void pickFallback();
    void setFallback(const QString &reference);
    void pickVersion();
    void pickFlow();
    void setFlow(const QString &reference);
    void moveSelected(int by);

    Workbench &m_workbench;
    const SkillSet m_skills;
    const Use m_use;
    Setup m_setup;
    Dropdown *m_flow;
    QWidget *m_skillControls = nullptr;
    QListWidget *m_list;
    QPushButton *m_remove;
    QPushButton *m_up;
    QPushButton *m_down;
    Dropdown *m_version;
    QCheckBox *m_useDraft;
    QCheckBox *m_onDemand;
    Dropdown *m_fallback;
    QLabel *m_hint;
    ParameterForm *m_values;
    ModelPicker *m_model;
    AgentChoice *m_agent;
    ParameterForm *m_sampling;
    ParameterForm *m_budgets;
    GrowingTextEdit *m_basePrompt;
    Notice *m_notice;
};

} // namespace sw::ui
