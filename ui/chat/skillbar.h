#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace sw::ui {

class Chip;
class WorkSwitch;

/// The chat's skills as chips, highest priority first, with ways to add more.
class SkillBar final : public QWidget
{
    Q_OBJECT

public:
    explicit SkillBar(Workbench &workbench);

    void pickSkill();

signals:
    /// The user wants to set the values or the priority of the skill at `index`.
    void editRequested(int index);

private:
    struct Entry
    {
        QString label;
        bool isUsable = true;
        bool isEnabled = true;

        bool operator==(const Entry &) const = default;
    };

    void refresh();
    void addChip(int index);
    void addSkill(const QString &reference);

    Workbench &m_workbench;
    Chip *m_add;
    WorkSwitch *m_work;
    QString m_agent; ///< The client or the MCP servers, if the chat has any.
    QList<Entry> m_entries;
    QString m_offeredName; ///< The open skill's name, while that skill is not in the chat.
};

} // namespace sw::ui
