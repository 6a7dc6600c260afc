#pragma once

#include "core/skill/parameter.h"

#include <QFrame>

namespace sw::ui {

/// Edits one value. It passes on whatever was typed, valid or not, so that a run
/// is refused instead of quietly using another value.
class ValueEditor : public QFrame
{
    Q_OBJECT

public:
    /// The editor that fits the parameter's type and rule.
    static ValueEditor *create(const Parameter &parameter);

    static ValueEditor *forLine(const QString &placeholder);
    static ValueEditor *forText(const QString &placeholder, int minLines, int maxLines,
                                bool isJson = false);
    static ValueEditor *forSwitch(const QString &caption);

    /// Unless `captionOfNone` is empty, it labels an extra choice for no value.
    static ValueEditor *forChoice(const QJsonArray &choices, const QString &captionOfNone = {});

    /// Null while the editor is empty.
    virtual QJsonValue value() const = 0;
    virtual void setValue(const QJsonValue &value) = 0;

signals:
    /// Also emitted by setValue().
    void changed();

protected:
    /// Makes `control` this editor's only child and its focus proxy.
    void wrap(QWidget *control);
};

} // namespace sw::ui
