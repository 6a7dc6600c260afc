#pragma once

#include "core/base/delay.h"
#include "ui/flows/flowdocument.h"
#include "ui/workbench/workbench.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace sw::ui {

class Dropdown;
class GrowingTextEdit;

/// The settings of a step, of the flow's message or of its answer.
class StepForm final : public QWidget
{
    Q_OBJECT

public:
    StepForm(Workbench &workbench, FlowDocument &document);

    /// Safe to call while the user types.
    void showStep(const QString &id);

    /// Applies pending edits now.
    void flush();

    /// Fails while something that was typed cannot be applied.
    [[nodiscard]] Result<> check() const;

signals:
    void renamed(const QString &id);
    void applied(const sw::Result<> &outcome);

private:
    using StepChange = std::function<Result<>(FlowStep &)>;

    QWidget *addSection(const QString &title, QLayout *contents, const QString &hint = {});
    void connectFields();
    void change(const StepChange &apply);
    void changeSoon(const QWidget *field, const FlowDocument::Change &apply);
    FlowDocument::Change toFlowChange(const StepChange &apply) const;
    void rename();
    void editSetup();
    void showParameters(const FlowStep &step);
    QStringList availableReferences() const;

    Workbench &m_workbench;
    FlowDocument &m_document;
    QString m_id;
    QLineEdit *m_name;
    Dropdown *m_runs;
    QLineEdit *m_arguments;
    GrowingTextEdit *m_text;
    QPushButton *m_insert;
    QLabel *m_textTitle;
    QLabel *m_textHint;
    QLayout *m_parameters;
    QSpinBox *m_rounds;
    QSpinBox *m_timeout;
    QWidgetList m_stepSections;
    QWidget *m_argumentsSection = nullptr;
    QWidget *m_parametersSection = nullptr;
    QWidget *m_roundsSection = nullptr;
    QStringList m_shownBindings;
    QHash<const QWidget *, FlowDocument::Change> m_pending; ///< Each field's latest edit.
    Delay m_delay;
    bool m_isFilling = false;
};

} // namespace sw::ui
