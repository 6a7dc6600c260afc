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
class DraftKeeper;
class OpenSkills;
class TakenRequests;

/// What the panes of a window share: the open skills, the chat, and the tie between the two. The
/// values in the open skill's form are the values that the chat sends.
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
    DraftKeeper &draftKeeper() { return *m_draftKeeper; }
    const TakenRequests &takenRequests() const { return *m_takenRequests; }
    ChatSession &chat() { return *m_chat; }

    /// A skill's draft with the values that it has in the chat, or last had.
    SkillChoice choiceFor(const QString &reference) const;
    void setChoice(const SkillChoice &choice);

    bool isCurrentSkillInChat() const;

    /// The chat's Setup if the open skill is in it, else the same with that skill alone.
    Setup setupForCurrentSkill() const;

    /// The chat's model and base prompt, with the open skill and no other.
    Setup setupOfCurrentSkillAlone() const;

    /// In the channel that the chat is in, if any.
    void startConversation();

    /// Opens its latest conversation, or a new one. 0 stands for no channel.
    [[nodiscard]] Result<> enterChannel(qint64 channelId);

signals:
    /// Something changed on which a composed prompt or a Setup's label depends. It comes once,
    /// after an operation is over.
    void skillsChanged();

private:
    void startOutsideChannels();
    void followCurrentSkill();
    void followOutsideRenames();
    void replaceReference(const QString &oldReference, const QString &newReference,
                          const QString &renamedPath);

    Services &m_services;
    const std::unique_ptr<DocumentManager> m_documents;
    const std::unique_ptr<OpenSkills> m_skills;
    const std::unique_ptr<DraftKeeper> m_draftKeeper;
    const std::unique_ptr<TakenRequests> m_takenRequests;
    const std::unique_ptr<ChatSession> m_chat;
    QHash<QString, SkillChoice> m_lastChoices; ///< By reference.
    QString m_followedReference;
    QString m_currentPath;
    Delay m_announcement;
};

} // namespace sw::ui
