#pragma once

#include "core/base/delay.h"
#include "core/base/result.h"
#include "core/run/setup.h"

#include <memory>

namespace sw {
class Catalog;
class ChatSession;
class Services;
} // namespace sw

namespace sw::ui {

class DocumentManager;
class DraftAutosaver;
class OpenSkills;
class MisroutingMonitor;
class RepositoryMonitor;

/// The state that a window's panes share: the open skills and the chat. It keeps the two in sync,
/// so the chat sends the values in the open skill's form.
class Workbench final : public QObject
{
    Q_OBJECT

public:
    explicit Workbench(Services &services);
    ~Workbench() override;

    Services &services() const { return m_services; }
    const Catalog &catalog() const;
    DocumentManager &documents() { return *m_documents; }
    OpenSkills &skills() { return *m_skills; }
    DraftAutosaver &draftAutosaver() { return *m_draftAutosaver; }
    MisroutingMonitor &misroutingMonitor() { return *m_misroutingMonitor; }
    RepositoryMonitor &repositories() { return *m_repositories; }
    ChatSession &chat() { return *m_chat; }

    /// The skill's latest choice, with its values. By default, its draft with no values.
    SkillChoice choiceFor(const QString &reference) const;
    void setChoice(const SkillChoice &choice);

    bool isCurrentSkillInChat() const;

    /// The chat's Setup if it includes the open skill; otherwise a copy with only that skill.
    Setup setupForCurrentSkill() const;

    /// The chat's model and base prompt, with the open skill and no other.
    Setup setupOfCurrentSkillAlone() const;

    /// Starts a conversation in the chat's current channel, if any.
    void startConversation();

    /// Opens the channel's latest conversation, or a new one. 0 means no channel.
    [[nodiscard]] Result<> enterChannel(qint64 channelId);

signals:
    /// An input of a composed prompt or of a Setup's label changed. Emitted once, after the
    /// operation has finished.
    void skillsChanged();
    /// A pane has something for the assistant. With an empty `message`, the user is to write one.
    void assistantRequested(const QString &message, const QString &material = {});
    /// The user wants a new skill, written from this.
    void skillRequestedFrom(const QString &material);
    void coverageChanged();

private:
    void startOutsideChannels();
    void followCurrentSkill();
    void followOutsideRenames();
    void replaceReference(const QString &oldReference, const QString &newReference,
                          const QString &renamedPath);

    Services &m_services;
    const std::unique_ptr<DocumentManager> m_documents;
    const std::unique_ptr<OpenSkills> m_skills;
    const std::unique_ptr<DraftAutosaver> m_draftAutosaver;
    const std::unique_ptr<MisroutingMonitor> m_misroutingMonitor;
    const std::unique_ptr<RepositoryMonitor> m_repositories;
    const std::unique_ptr<ChatSession> m_chat;
    QHash<QString, SkillChoice> m_lastChoices; ///< By reference.
    QString m_followedReference;
    QString m_currentPath;
    Delay m_skillsChangedDelay;
};

} // namespace sw::ui
