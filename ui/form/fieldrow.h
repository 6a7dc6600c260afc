#pragma once

#include "ui/form/formpart.h"

class QLabel;

namespace sw::ui {

class ValueEditor;

/// How the form shows a field.
struct FormField
{
    enum class Editor {
        ByType, ///< A line, chips or a check box.
        Sentences,
        Document,
        Lines, ///< A list whose entries may hold commas.
        Code,
        Type,
        ItemType,
        MessageSource,
    };

    QString path; ///< Dot-separated. For an item's field, only the attribute.
    QString label;
    QString hint;
    Editor editor = Editor::ByType;
    QStringList itemTypes; ///< In an item: the types that have this attribute, if not all do.
};

/// One field with its label, and the reason if what was typed cannot be stored.
class FieldRow final : public FormPart
{
    Q_OBJECT

public:
    FieldRow(const FieldPath &path, const FormField &field, FieldSetter setField);

    void follow(const Skill &skill) override;

private:
    void store();

    const FieldPath m_path;
    const FormField m_formField;
    const FieldSetter m_setField;
    ValueEditor *m_editor;
    QLabel *m_problem;
    /// The field's value at the last refresh. While it is unchanged the editor is left alone, since
    /// it may hold unfinished input such as a trailing space or half a number.
    QJsonValue m_lastValue = QJsonValue::Undefined;
    bool m_hadSections = false;
    bool m_isFilling = false;
};

} // namespace sw::ui
