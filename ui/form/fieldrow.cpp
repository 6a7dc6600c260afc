#include "ui/form/fieldrow.h"

#include "core/skill/fieldedits.h"
#include "ui/setup/listeditors.h"
#include "ui/widgets/controls.h"

#include <QScopedValueRollback>

namespace sw::ui {
namespace {

using Editor = FormField::Editor;

bool isSwitch(const FieldPath &path, const FormField &field)
{
    return field.editor == Editor::MessageSource || findField(path)->type == FieldType::Flag;
}

ValueEditor *makeEditor(const FieldPath &path, const FormField &field)
{
    const QJsonArray types = {"string", "number", "integer", "boolean", "array", "object"};
    if (isSwitch(path, field))
        return ValueEditor::forSwitch(field.label);
    switch (field.editor) {
    case Editor::Sentences:
    case Editor::Lines:
        return ValueEditor::forText({}, 1, 8);
    case Editor::Document:
        return ValueEditor::forText({}, 8, 22);
    case Editor::Code:
        return ValueEditor::forText({}, 3, 16, true);
    case Editor::Type:
        return ValueEditor::forChoice(types);
    case Editor::ItemType:
        return ValueEditor::forChoice(types, FieldRow::tr("Anything"));
    default:
        return findField(path)->type == FieldType::List ? new ListEditor : ValueEditor::forLine({});
    }
}

} // namespace

FieldRow::FieldRow(const FieldPath &path, const FormField &field, FieldSetter setField)
    : m_path(path)
    , m_formField(field)
    , m_setField(std::move(setField))
    , m_editor(named(makeEditor(path, field), "field:" + path.join(u'.')))
    , m_problem(named(makeLabel({}, "invalid"), "problem:" + path.join(u'.')))
{
    m_editor->focusProxy()->setAccessibleName(field.label);
    m_editor->focusProxy()->setAccessibleDescription(field.hint);
    m_problem->setMinimumWidth(1);
    QBoxLayout *rows = column({m_editor, m_problem}, 3);
    if (!isSwitch(path, field))
        rows->insertWidget(0, makeLabel(field.label));
    if (!field.hint.isEmpty())
        rows->addWidget(makeLabel(field.hint, "hint"));
    setLayout(rows);
    setFocusProxy(m_editor);
    m_problem->hide();
    connect(m_editor, &ValueEditor::changed, this, &FieldRow::store);
}

void FieldRow::follow(const Skill &skill)
{
    const QJsonValue value = fieldValue(skill, m_path);
    if (isItemPath(m_path)) {
        // A value left over from another type stays visible, as it still has an effect.
        const bool applies = m_formField.itemTypes.isEmpty() || !value.isNull()
                             || m_formField.itemTypes.contains(
                                 fieldValue(skill, {m_path[0], m_path[1], "type"}).toString());
        setVisible(applies && hasRoomFor(skill, m_path));
    }
    const bool wasConverted = m_hadSections && !skill.hasSections;
    m_hadSections = skill.hasSections;
    const bool isUnchanged = value == m_lastValue;
    m_lastValue = value;
    if (isUnchanged) {
        if (wasConverted && !m_problem->isHidden())
            store(); // Retry a value that the sectioned form could not hold.
        return;
    }
    const QScopedValueRollback filling(m_isFilling, true);
    if (m_formField.editor == Editor::MessageSource)
        m_editor->setValue(!value.isNull());
    else if (m_formField.editor == Editor::Lines)
        m_editor->setValue(value.toVariant().toStringList().join(u'\n'));
    else
        m_editor->setValue(value);
    m_problem->hide();
}

void FieldRow::store()
{
    if (m_isFilling)
        return;
    QJsonValue value = m_editor->value();
    if (m_formField.editor == Editor::MessageSource)
        value = value.toBool() ? "message" : QJsonValue();
    const Result<Skill> skill = m_setField(m_path, value);
    if (skill)
        m_lastValue = fieldValue(*skill, m_path);
    else
        m_problem->setText(
            tr("%1 The skill keeps the last value that was valid.").arg(skill.error().message));
    m_problem->setVisible(!skill);
}

} // namespace sw::ui
