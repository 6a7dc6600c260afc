#include "core/run/chatsession.h"

namespace sw {

ChatSession::ChatSession(Runner &runner, ConversationStore &store, QObject *parent)
    : QObject(parent)
    , m_runner(runner)
    , m_store(store)
{
}

void ChatSession::startNew(const Setup &setup)
{
    replace({.setup = setup});
}

Result<> ChatSession::open(qint64 conversationId)
{
    stop(); // First, in case it is this conversation's answer that is under way.
    return m_store.load(conversationId).map([this](const StoredConversation &stored) {
        replace(stored);
    });
}

Setup ChatSession::chosenSetup() const
{
    Setup chosen = setup();
    if (m_conversation.holdsDefault && chosen.model.isEmpty())
        chosen.provider.clear();
    return chosen;
}

void ChatSession::setSetup(const Setup &setup)
{
    storeSetup(setup,
               m_conversation.holdsDefault && setup.provider == m_conversation.setup.provider);
}

void ChatSession::changeAllSetups(const std::function<Setup(const Setup &)> &change,
                                  const QString &usedPath)
{
    if (const Result<> stored = m_store.changeSetups(change, usedPath); !stored)
        emit storageFailed(stored.error().message);
    storeSetup(change(setup()), m_conversation.holdsDefault);
}

void ChatSession::keepUsedSkills(const Catalog &catalog)
{
    if (turns().isEmpty())
        return;
    Setup kept = setup();
    for (const UsedSkill &used : turns().last().run.skills) {
        const CatalogEntry *entry = catalog.entryAt(used.path);
        const CatalogEntry *winner = entry ? catalog.entryAt(entry->shadowedBy) : nullptr;
        if (winner && winner->source.kind == LibrarySource::Kind::Added
            && kept.indexOf(used.path) < 0)
            kept = kept.withReferenceChanged(used.name, used.path);
    }
    setSetup(kept);
}

Result<> ChatSession::send(const QString &message, const SkillSet &skills)
{
    return ask(message, turns().isEmpty() ? 0 : turns().last().id, skills);
}

Result<> ChatSession::retry(const SkillSet &skills)
{
    if (turns().isEmpty())
        return fail(tr("There is no message to ask again."));
    const Turn last = turns().last();
    return ask(last.message, last.parentId, skills);
}

void ChatSession::stop()
{
    if (m_run)
        m_run->stop();
}

void ChatSession::replace(StoredConversation conversation)
{
    stop();
    m_conversation = std::move(conversation);
    emit conversationReplaced();
    emit setupChanged();
}

void ChatSession::storeSetup(const Setup &setup, bool holdsDefault)
{
    if (setup == m_conversation.setup)
        return;
    m_conversation.setup = setup;
    m_conversation.holdsDefault = holdsDefault;
    if (m_conversation.id != 0) {
        if (const Result<> stored = m_store.updateSetup(m_conversation); !stored)
            emit storageFailed(stored.error().message);
    }
    emit setupChanged();
}

Result<> ChatSession::ask(const QString &message, qint64 parentId, const SkillSet &skills)
{
    if (activeRun())
        return fail(tr("An answer is still being written. Wait for it, or stop it."));

    const QList<Message> messages = historyThrough(parentId)
                                    << Message{Message::Role::User, message};
    auto started = m_runner.plan(setup(), messages, skills).and_then([this](const RunPlan &plan) {
        return m_runner.start(plan);
    });
    if (!started)
        return fail(started.error());
    if (const Result<> stored =
            m_store.append(m_conversation, {0, parentId, message, (*started)->run()});
        !stored)
        return stored;

    m_run = std::move(*started);
    // A conversation stays with its provider: a new default must not send its history elsewhere.
    if (Setup held = setup(); held.provider.isEmpty()) {
        held.provider = m_run->run().provider;
        storeSetup(held, true);
    }
    connect(m_run.get(), &ActiveRun::finished, this, [this] {
        m_conversation.turns.last().run = m_run->run();
        emit answerFinished();
    });
    emit turnAdded();
    return {};
}

QList<Message> ChatSession::historyThrough(qint64 turnId) const
{
    QList<Message> messages;
    // A parent is older than its children, so one pass backwards finds the whole branch.
    for (auto turn = turns().crbegin(); turn != turns().crend(); ++turn) {
        if (turn->id != turnId)
            continue;
        turnId = turn->parentId;
        // A message that got no answer may be why, as when it was too long; it is not sent again.
        if (!turn->run.text.trimmed().isEmpty()) {
            messages.prepend({Message::Role::Assistant, turn->run.text});
            messages.prepend({Message::Role::User, turn->message});
        }
    }
    return messages;
}

} // namespace sw
