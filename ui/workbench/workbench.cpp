#include "ui/workbench/workbench.h"

#include "core/chat/chatsession.h"
#include "core/chat/conversationstore.h"
#include "core/library/library.h"
#include "core/llm/providers.h"
#include "core/services/services.h"
#include "core/services/skillmoves.h"
#include "core/versions/history.h"
#include "ui/workbench/draftautosaver.h"
#include "ui/workbench/misroutingmonitor.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/repositorymonitor.h"

namespace sw::ui {

Workbench::Workbench(Services &services)
    : m_services(services)
    , m_documents(std::make_unique<DocumentManager>())
    , m_skills(std::make_unique<OpenSkills>(services.library(), documents()))
    , m_draftAutosaver(std::make_unique<DraftAutosaver>(skills(), services.home().draftsFolder()))
    , m_misroutingMonitor(
          std::make_unique<MisroutingMonitor>(skills(), services.router(), services.settings()))
    , m_repositories(std::make_unique<RepositoryMonitor>(services.library(), skills()))
    , m_chat(std::make_unique<ChatSession>(services.runner(), services.conversations(),
                                           services.channels(), services.rollouts()))
    , m_skillsChangedDelay(0ms, [this] { emit skillsChanged(); })
{
    connect(m_skills.get(), &OpenSkills::currentChanged, this, &Workbench::followCurrentSkill);
    connect(m_skills.get(), &OpenSkills::referenceChanged, this, &Workbench::replaceReference);
    followOutsideRenames();
    connect(m_skills.get(), &OpenSkills::currentMoved, this, [this] {
        const QString path = m_skills->current()->path();
        m_services.moves().follow(std::exchange(m_currentPath, path), path);
        m_services.history().follow(m_skills->currentEntry(), Revision::Cause::Saved);
    });
    connect(m_skills.get(), &OpenSkills::currentChanged, this, [this] {
        m_currentPath = m_skills->current() ? m_skills->current()->path() : QString();
        if (m_skills->current())
            m_services.history().follow(m_skills->currentEntry());
    });
    connect(m_skills.get(), &OpenSkills::saved, this, [this](const QString &skillPath) {
        m_services.history().follow(entryFor(skillPath, catalog()), Revision::Cause::Saved);
    });
    connect(m_skills.get(), &OpenSkills::created, this,
            [this](const QString &skillPath) { m_services.forgetInstall(skillPath); });
    services.history().followLibrary();
    connect(m_chat.get(), &ChatSession::setupChanged, this, [this] {
        for (const SkillChoice &choice : m_chat->setup().skills)
            m_lastChoices.insert(choice.reference, choice);
    });
    connect(&services.providers(), &Providers::renamed, this,
            [this](const QString &oldName, const QString &newName) {
                m_chat->changeAllSetups([&](const Setup &setup) {
                    return setup.withProviderRenamed(oldName, newName);
                });
            });

    const auto keepUsedSkills = [this] { m_chat->keepUsedSkills(catalog()); };
    connect(m_chat.get(), &ChatSession::conversationReplaced, this, keepUsedSkills);
    connect(&services.library(), &Library::scanFinished, this, keepUsedSkills);

    const auto scheduleSkillsChanged = [this] { m_skillsChangedDelay.start(); };
    for (const auto signal : {&OpenSkills::currentChanged, &OpenSkills::currentParsed})
        connect(m_skills.get(), signal, this, scheduleSkillsChanged);
    connect(m_documents.get(), &DocumentManager::draftsChanged, this, scheduleSkillsChanged);
    connect(m_chat.get(), &ChatSession::setupChanged, this, scheduleSkillsChanged);
    connect(&services.library(), &Library::changed, this, scheduleSkillsChanged);
}

Workbench::~Workbench() = default;

const Catalog &Workbench::catalog() const
{
    return m_services.library().catalog();
}

SkillChoice Workbench::choiceFor(const QString &reference) const
{
    return m_lastChoices.value(reference, {.reference = reference, .usesDraft = true});
}

void Workbench::setChoice(const SkillChoice &choice)
{
    m_lastChoices.insert(choice.reference, choice);
    m_skillsChangedDelay.start();
    Setup setup = m_chat->setup();
    if (const qsizetype index = setup.indexOf(choice.reference); index >= 0) {
        setup.skills[index] = choice;
        m_chat->setSetup(setup);
    }
}

bool Workbench::isCurrentSkillInChat() const
{
    return m_chat->setup().indexOf(m_skills->currentReference()) >= 0;
}

Setup Workbench::setupForCurrentSkill() const
{
    Setup setup = m_chat->chosenSetup();
    if (m_skills->current() && !isCurrentSkillInChat()) {
        setup.skills = {choiceFor(m_skills->currentReference())};
        setup.skills.first().isEnabled = true;
    }
    return setup;
}

Setup Workbench::setupOfCurrentSkillAlone() const
{
    Setup setup = m_chat->chosenSetup();
    setup.skills = {choiceFor(m_skills->currentReference())};
    setup.skills.first().isEnabled = setup.skills.first().usesDraft = true;
    setup.loadsOnDemand = false;
    return setup;
}

void Workbench::startConversation()
{
    if (!m_chat->startInChannel(m_chat->conversation().channelId))
        startOutsideChannels();
}

Result<> Workbench::enterChannel(qint64 channelId)
{
    if (channelId == m_chat->conversation().channelId)
        return {};
    return m_services.conversations().list(channelId).and_then(
        [&](const QList<Conversation> &conversations) -> Result<> {
            if (!conversations.isEmpty())
                return m_chat->open(conversations.first().id);
            if (channelId != 0)
                return m_chat->startInChannel(channelId);
            m_chat->startNew({});
            startOutsideChannels();
            return {};
        });
}

void Workbench::startOutsideChannels()
{
    m_followedReference = m_skills->currentReference();
    Setup setup = setupForCurrentSkill();
    if (!m_services.providers().find(setup.provider)) {
        setup.provider.clear();
        setup.model.clear();
    }
    m_chat->startNew(setup);
}

void Workbench::followCurrentSkill()
{
    // Do not change a conversation that has begun, a channel, or skills that the user chose.
    const QList<SkillChoice> &chosen = m_chat->setup().skills;
    const bool isFollowing =
        chosen.isEmpty() || (chosen.size() == 1 && chosen.first().reference == m_followedReference);
    if (!m_skills->current() || !m_chat->turns().isEmpty() || m_chat->conversation().channelId != 0
        || !isFollowing)
        return;
    m_followedReference = m_skills->currentReference();
    m_chat->setSetup(setupForCurrentSkill());
}

void Workbench::followOutsideRenames()
{
    const SkillMoves *moves = &m_services.moves();
    connect(moves, &SkillMoves::referencesChanged, this, [this](const ReferenceMap &renames) {
        m_followedReference = renames.value(m_followedReference, m_followedReference);
        m_chat->setSetup(m_chat->setup().withReferencesChanged(renames));
    });
    connect(moves, &SkillMoves::moved, this, [this](const QHash<QString, QString> &paths) {
        // A draft stays where it is, and the editor says that its file is gone.
        if (paths.contains(m_currentPath) && !m_documents->hasDraft(m_currentPath))
            m_skills->open(paths[m_currentPath]);
    });
    connect(moves, &SkillMoves::nameTakenOver, this,
            [this](const QString &oldName, const QString &newReference, const QString &oldPath) {
                const auto usedOldPath = [&](const Turn &turn) {
                    return std::ranges::count(turn.run.skills(), oldPath, &UsedSkill::path) > 0;
                };
                if (std::ranges::any_of(m_chat->turns(), usedOldPath))
                    m_chat->setSetup(m_chat->setup().withReferenceChanged(oldName, newReference));
            });
}

void Workbench::replaceReference(const QString &oldReference, const QString &newReference,
                                 const QString &renamedPath)
{
    if (m_lastChoices.contains(oldReference)) {
        m_lastChoices.insert(newReference, m_lastChoices.take(oldReference))->reference =
            newReference;
    }
    if (m_followedReference == oldReference)
        m_followedReference = newReference;
    const auto change = [&](const Setup &setup) {
        return setup.withReferenceChanged(oldReference, newReference);
    };
    // If the old name still resolves to a skill, update only the conversations that ran this file.
    if (renamedPath.isEmpty())
        m_chat->setSetup(change(m_chat->setup()));
    else
        m_chat->changeAllSetups(change,
                                catalog().locateByName(oldReference, {}) ? renamedPath : QString());
}

} // namespace sw::ui
