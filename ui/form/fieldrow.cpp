#include "ui/form/fieldrow.h"

#include "core/skill/fieldedits.h"
#include "ui/setup/listeditors.h"
#include "ui/widgets/controls.h"

#include <QScopedValueRollback>

namespace sw::ui {
namespace {

using Editor = FieldLook::Editor;

bool isSwitch(const FieldPath &path, const FieldLook &look)
{
    return look.editor == Editor::MessageSource || findField(path)->type == FieldType::Flag;
}

ValueEditor *makeEditor(const FieldPath &path, const FieldLook &look)
{
    const QJsonArray types = {"string", "number", "integer", "boolean", "array", "object"};
    if (isSwitch(path, look))
        return ValueEditor::forSwitch(look.label);
    switch (look.editor) {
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

FieldRow::FieldRow(const FieldPath &path, const FieldLook &look, FieldSetter setField)
    : m_path(path)
    , m_look(look)
    , m_setField(std::move(setField))
    , m_editor(named(makeEditor(path, look), "field:" + path.join(u'.')))
    , m_problem(named(makeLabel({}, "invalid"), "problem:" + path.join(u'.')))
{
    m_editor->focusProxy()->setAccessibleName(look.label);
    m_editor->focusProxy()->setAccessibleDescription(look.hint);
    m_problem->setMinimumWidth(1);
    QBoxLayout *rows = column({m_editor, m_problem}, 3);
    if (!isSwitch(path, look))
        rows->insertWidget(0, makeLabel(look.label));
    if (!look.hint.isEmpty())
        rows->addWidget(makeLabel(look.hint, "hint"));
    setLayout(rows);
    setFocusProxy(m_editor);
    m_problem->hide();
    connect(m_editor, &ValueEditor::changed, this, &FieldRow::store);
}

void FieldRow::follow(const Skill &skill)
{
    const QJsonValue value = fieldValue(skill, m_path);
    if (isItemPath(m_path)) {
        // What is left from another type stays in view, as it still has its effect.
        const bool applies = m_look.itemTypes.isEmpty() || !value.isNull()
                             || m_look.itemTypes.contains(
                                 fieldValue(skill, {m_path[0], m_path[1], "type"}).toString());
        setVisible(applies && hasRoomFor(skill, m_path));
    }
    const bool wasConverted = std::exchange(m_hadSections, skill.hasSections) && !skill.hasSections;
    if (std::exchange(m_known, value) == value) {
        if (wasConverted && !m_problem->isHidden())
            store(); // What the sections could not hold.
        return;
    }
    const QScopedValueRollback filling(m_isFilling, true);
    if (m_look.editor == Editor::MessageSource)
        m_editor->setValue(!value.isNull());
    else if (m_look.editor == Editor::Lines)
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
    if (m_look.editor == Editor::MessageSource)
        value = value.toBool() ? "message" : QJsonValue();
    const Result<Skill> skill = m_setField(m_path, value);
    if (skill)
        m_known = fieldValue(*skill, m_path);
    else
        m_problem->setText(
            tr("%1 The skill keeps the last value that was valid.").arg(skill.error().message));
    m_problem->setVisible(!skill);
}

} // namespace sw::ui
