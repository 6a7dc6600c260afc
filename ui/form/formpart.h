#pragma once

#include "core/skill/fields.h"

#include <QFrame>

#include <functional>

namespace sw::ui {

/// Changes a field of the form's skill, and returns the updated skill.
using FieldSetter = std::function<Result<Skill>(const FieldPath &, const QJsonValue &)>;

/// A piece of the form. It holds no value of its own: it shows the skill's, and changes its text.
class FormPart : public QFrame
{
    Q_OBJECT

public:
    virtual void follow(const Skill &skill) = 0;

signals:
    /// Child parts were created or revealed, and need a refresh.
    void grown();
};

} // namespace sw::ui
