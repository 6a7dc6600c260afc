#include "ui/chat/skillbar.h"

#include "core/chat/chatsession.h"
#include "core/lint/clients.h"
#include "ui/setup/skillchoices.h"
#include "ui/setup/workswitch.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

SkillBar::SkillBar(Workbench &workbench)
    : m_workbench(workbench)
    , m_add(named(new Chip(tr("+ Skill")), "addChatSkill", tr("Add a skill")))
    , m_work(new WorkSwitch(workbench, "chat"))
{
    setLayout(new FlowLayout);
    layout()->addWidget(m_add);
    layout()->addWidget(m_work);
    connect(m_work, &WorkSwitch::chosen, this, [&chat = workbench.chat()](const WorkChoice &work) {
        chat.setSetup(work.appliedTo(chat.setup()));
    });
    connect(m_add, &Chip::clicked, this, &SkillBar::pickSkill);
    connect(&workbench, &Workbench::skillsChanged, this, &SkillBar::refresh);
}

void SkillBar::pickSkill()
{
    ui::pickSkill(m_add, m_workbench.catalog(), m_workbench.chat().setup(),
                  std::bind_front(&SkillBar::addSkill, this));
}

void SkillBar::refresh()
{
    m_work->showSetups({m_workbench.chat().setup()});
    const SkillSet skills = m_workbench.skills().skillSet();
    QList<Entry> entries;
    for (const SkillChoice &choice : m_workbench.chat().setup().skills) {
        const Result<ResolvedSkill> loaded = skills.peek(choice);
        const bool isBroken = loaded && loaded->skill.firstError();
        const QString label = choiceLabel(choice, loaded);
        entries.append({isBroken ? tr("%1 · broken").arg(label) : label, loaded && !isBroken,
                        choice.isEnabled});
    }
    const SkillDocument *open = m_workbench.skills().current();
    const QString offeredName =
        open && !m_workbench.isCurrentSkillInChat() ? open->skill().name : QString();
    const Setup &setup = m_workbench.chat().setup();
    QString agent = setup.mcpServers.isEmpty() ? QString() : "MCP: " + setup.mcpServers.join(", ");
    if (const Client *client = findClient(setup.target.clientId()))
        agent = tr("In %1").arg(client->title);
    if (entries == m_entries && offeredName == m_offeredName && agent == m_agent)
        return;
    m_agent = agent;
    m_entries = entries;
    m_offeredName = offeredName;

    layout()->removeWidget(m_add);
    layout()->removeWidget(m_work);
    clearLayout(layout());
    for (int i = 0; i < m_entries.size(); ++i)
        addChip(i);
    if (!offeredName.isEmpty()) {
        auto *offer = named(new Chip("+ " + offeredName), "addOpenSkill");
        offer->setToolTip(tr("The open skill is not in this chat. Click to add it."));
        connect(offer, &Chip::clicked, this,
                [this] { addSkill(m_workbench.skills().currentReference()); });
        layout()->addWidget(offer);
    }
    layout()->addWidget(m_add);
    if (!agent.isEmpty()) {
        auto *chip = named(new Chip(agent, Chip::Tone::Accent), "chatAgent");
        connect(chip, &Chip::clicked, this, [this] { emit editRequested(0); });
        layout()->addWidget(chip);
    }
    layout()->addWidget(m_work);
}

void SkillBar::addChip(int index)
{
    const Entry &entry = m_entries[index];
    auto *chip = named(entry.isEnabled ? new Chip(entry.label, entry.isUsable ? Chip::Tone::Accent
                                                                              : Chip::Tone::Error)
                                       : new Chip(tr("%1 · off").arg(entry.label)),
                       "chatSkill");
    chip->makeRemovable();
    chip->setToolTip(
        plainToolTip(tr("%1\nClick to set its values and priority.").arg(entry.label)));
    connect(chip, &Chip::clicked, this, [this, index] { emit editRequested(index); });
    connect(chip, &Chip::removeRequested, this, [this, index] {
        if (Setup setup = m_workbench.chat().setup(); index < setup.skills.size()) {
            setup.skills.removeAt(index);
            m_workbench.chat().setSetup(setup);
        }
    });
    layout()->addWidget(chip);
}

void SkillBar::addSkill(const QString &reference)
{
    if (Setup setup = m_workbench.chat().setup(); setup.indexOf(reference) < 0) {
        setup.skills.emplace_back(m_workbench.choiceFor(reference)).isEnabled = true;
        m_workbench.chat().setSetup(setup);
    }
}

} // namespace sw::ui
