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

    /// With a caption for it, no value is a choice too.
    static ValueEditor *forChoice(const QJsonArray &choices, const QString &captionOfNone = {});

    /// Null while the editor is empty.
    virtual QJsonValue value() const = 0;
    virtual void setValue(const QJsonValue &value) = 0;

signals:
    /// Also comes from setValue().
    void changed();

protected:
    /// Makes `control` all that this editor shows.
    void wrap(QWidget *control);
};

} // namespace sw::ui
