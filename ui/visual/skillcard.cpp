#include "ui/visual/skillcard.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"

namespace sw::ui {

SkillCard::SkillCard(QWidget *parent)
    : QFrame(parent)
    , m_name(named(new ElidedLabel("strong"), "cardName"))
    , m_description(named(makeLabel(), "cardDescription"))
{
    named(withRole(this, "card"), "skillCard", tr("Name and description"));
    setCursor(Qt::PointingHandCursor);
    m_description->setTextInteractionFlags(Qt::NoTextInteraction);
    QPushButton *all = makeButton(tr("All fields ›"), "allFields", "link");
    setLayout(column({row({Grow{m_name}, all}), m_description}, 2));
    layout()->setContentsMargins(padding, 6, gap, gap);
    connect(all, &QPushButton::clicked, this, &SkillCard::formRequested);
}

bool SkillCard::showSkill(const SkillInfo &skill)
{
    m_name->setFullText(skill.version.isEmpty() ? skill.name : skill.name + " · " + skill.version);
    QString description = abridged(skill.description.simplified(), 400);
    if (const Diagnostic *error = skill.firstError())
        description = tr("Line %1: %2").arg(QString::number(error->line), error->message);
    else if (description.isEmpty())
        description = tr("No description yet. A model chooses a skill by it.");
    const bool isNew = description != m_description->text();
    m_description->setText(description);
    return isNew;
}

void SkillCard::mousePressEvent(QMouseEvent *)
{
    emit formRequested();
}

} // namespace sw::ui
