#include "ui/setup/parameterform.h"

#include "core/run/prompt.h"
#include "ui/setup/valueeditors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"

#include <QFormLayout>
#include <QScopedValueRollback>

namespace sw::ui {
namespace {

constexpr int maxLabelWidth = 130;

QWidget *makeCaption(const Parameter &parameter)
{
    auto *label = new ElidedLabel;
    const bool needsValue =
        parameter.required && parameter.defaultValue.isNull() && !parameter.takesMessage;
    label->setFullText(needsValue ? parameter.name + " *" : parameter.name);
    label->setToolTip(plainToolTip((parameter.name + u'\n' + parameter.description).trimmed()));
    label->setFixedSize(std::min(label->sizeHint().width(), maxLabelWidth),
                        label->fontMetrics().height() + 12);
    return label;
}

} // namespace

ParameterForm::ParameterForm(bool hasMessage)
    : m_hasMessage(hasMessage)
{
    setLayout(column({}));
}

void ParameterForm::showValues(const QList<Parameter> &parameters, const SkillChoice &choice)
{
    const bool hasOtherFields = parameters != m_parameters;
    if (!hasOtherFields && choice == m_choice)
        return;
    m_parameters = parameters;
    m_choice = choice;
    if (hasOtherFields)
        rebuild();
    for (const Field &field : std::as_const(m_fields))
        fill(field);
}

void ParameterForm::rebuild()
{
    for (const Field &field : std::exchange(m_fields, {}))
        field.editor->disconnect(this);
    clearLayout(layout());

    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(padding);
    form->setVerticalSpacing(6);
    for (const Parameter &parameter : std::as_const(m_parameters)) {
        const Field field = m_fields.emplace_back(makeField(parameter));
        QBoxLayout *controls = row({Grow{field.editor}}, 2);
        if (field.takeMessage)
            controls->addWidget(field.takeMessage, 0, Qt::AlignTop);
        form->addRow(makeCaption(parameter), column({controls, field.problem}, 2));
    }
    layout()->addWidget(makeFrame("bare", form));
}

ParameterForm::Field ParameterForm::makeField(const Parameter &parameter)
{
    Field field{parameter,
                named(ValueEditor::create(parameter), "value:" + parameter.name, parameter.name),
                nullptr, named(makeLabel({}, "invalid"), "problem:" + parameter.name)};
    field.editor->setToolTip(plainToolTip(parameter.description));
    if (QWidget *control = field.editor->focusProxy())
        control->setAccessibleName(parameter.name);
    field.problem->setMinimumWidth(1);

    if (m_hasMessage && parameter.rule.type == ValueType::String && parameter.rule.choices.isEmpty()
        && !parameter.takesMessage) {
        field.takeMessage = makeIconButton("message", tr("Take this value from the message"),
                                           "takeMessage:" + parameter.name);
        field.takeMessage->setCheckable(true);
        connect(field.takeMessage, &QPushButton::clicked, this, [this, field] { read(field); });
    }
    connect(field.editor, &ValueEditor::changed, this, [this, field] { read(field); });
    return field;
}

void ParameterForm::fill(const Field &field)
{
    const QScopedValueRollback filling(m_isFilling, true);
    const Parameter &parameter = field.parameter;
    const QJsonValue given = m_choice.values.value(parameter.name);
    if (given.isUndefined())
        field.editor->setValue(parameter.takesMessage ? QJsonValue() : parameter.defaultValue);
    else
        field.editor->setValue(parameter.rule.convert(given).value_or(given));
    if (field.takeMessage)
        field.takeMessage->setChecked(m_choice.fromMessage.contains(parameter.name));
    showState(field);
}

void ParameterForm::read(const Field &field)
{
    if (m_isFilling)
        return;
    const Parameter &parameter = field.parameter;
    const QJsonValue value = field.editor->value();
    // A field that shows the default stores no value, so that it follows later edits of the
    // default.
    const bool isDefault =
        value.isNull()
        || (value.isArray() && value.toArray().isEmpty() && parameter.defaultValue.isNull())
        || (!parameter.takesMessage && parameter.rule.convert(value) == parameter.defaultValue);
    if (isDefault)
        m_choice.values.remove(parameter.name);
    else
        m_choice.values.insert(parameter.name, value);

    m_choice.fromMessage.removeAll(parameter.name);
    if (field.takeMessage && field.takeMessage->isChecked())
        m_choice.fromMessage.append(parameter.name);
    showState(field);
    emit edited(m_choice);
}

void ParameterForm::showState(const Field &field)
{
    const Result<QJsonValue> value = parameterValue(field.parameter, m_choice, {});
    field.problem->setText(value ? QString() : value.error().message);
    field.problem->setVisible(!value);
    field.editor->setEnabled(!field.takeMessage || !field.takeMessage->isChecked());
}

} // namespace sw::ui
