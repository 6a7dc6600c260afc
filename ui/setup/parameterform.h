#pragma once

#include "core/run/setup.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sw::ui {

class ValueEditor;

/// A field for each of a skill's parameters, with any validation error below it.
class ParameterForm final : public QWidget
{
    Q_OBJECT

public:
    /// Without `hasMessage`, no value can be taken from the user's message.
    explicit ParameterForm(bool hasMessage = true);

    /// Fields are rebuilt or refilled only where this differs from what is shown, so it is safe to
    /// call while the user types.
    void showValues(const QList<Parameter> &parameters, const SkillChoice &choice);

    const QList<Parameter> &parameters() const { return m_parameters; }
    const SkillChoice &choice() const { return m_choice; }

signals:
    void edited(const sw::SkillChoice &choice);

private:
    struct Field
    {
        Parameter parameter;
        ValueEditor *editor;
        QPushButton *takeMessage; ///< Null unless the parameter is text.
        QLabel *problem;
    };

    void rebuild();
    Field makeField(const Parameter &parameter);
    void fill(const Field &field);
    void read(const Field &field);
    void showState(const Field &field);

    const bool m_hasMessage;
    QList<Parameter> m_parameters;
    SkillChoice m_choice;
    QList<Field> m_fields;
    bool m_isFilling = false;
};

} // namespace sw::ui
