#pragma once

#include "core/skill/skill.h"

#include <QFrame>

class QLabel;

namespace sw::ui {

class ElidedLabel;

/// Stands for a skill's front matter in the visual editor, and leads to the form.
class SkillCard final : public QFrame
{
    Q_OBJECT

public:
    explicit SkillCard(QWidget *parent);

    /// Returns whether that changed what it shows.
    bool showSkill(const SkillInfo &skill);

signals:
    void formRequested();

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    ElidedLabel *m_name;
    QLabel *m_description;
};

} // namespace sw::ui
