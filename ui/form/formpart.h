#pragma once

#include "core/skill/fields.h"

#include <QFrame>

#include <functional>

namespace sw::ui {

/// Changes a field of the form's skill, and returns the skill as it then is.
using FieldSetter = std::function<Result<Skill>(const FieldPath &, const QJsonValue &)>;

/// A piece of the form. It holds no value of its own: it shows the skill's, and changes its text.
class FormPart : public QFrame
{
    Q_OBJECT

public:
    virtual void follow(const Skill &skill) = 0;

signals:
    /// There are new parts within this one, or parts were uncovered.
    void grown();
};

} // namespace sw::ui
