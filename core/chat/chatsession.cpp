#include "core/chat/chatsession.h"

#include "core/base/log.h"
#include "core/run/prompt.h"
#include "core/run/runner.h"

namespace sw {
namespace {

constexpr qsizetype maxLoadedTurns = 40;

} // namespace

ChatSession::ChatSession(Runner &runner, ConversationStore &store, ChannelStore &channels,
                         RolloutStore &rollouts)
    : m_runner(runner)
    , m_store(store)
    , m_channels(channels)
    , m_rollouts(rollouts)
{
}

Result<> ChatSession::loadEarlierTurns()
{
    if (!hasEarlierTurns())
        return {};
    return m_store.branch(m_turns.first().parentId, turnsAtOnce)
        .map([this](const QList<ConversationTurn> &earlier) {
            m_turns = earlier + m_turns;
            emit earlierTurnsLoaded(earlier.size());
        });
}

void ChatSession::startNew(const Setup &setup)
{
    replace({.setup = setup});
}

Result<> ChatSession::startInChannel(qint64 channelId)
{
    return m_channels.load(channelId).map([this](const Channel &channel) {
        replace({.channelId = channel.id, .setup = channel.setup});
    });
}

Result<> ChatSession::open(qint64 conversationId)
{
    stop(); // First, in case it is this conversation's answer that is under way.
    Result<Conversation> conversation = m_store.load(conversationId);
    if (!conversation)
        return fail(conversation.error());
    if (const Result<Channel> channel = m_channels.load(conversation->channelId)) {
        const QString held = conversation->setup.provider;
        conversation->setup = channel->setup;
        conversation->pinsDefaultProvider = channel->setup.provider.isEmpty();
        if (conversation->pinsDefaultProvider)
            conversation->setup.provider = held;
    }
    // Another window may have added turns since.
    return m_store.newestAfter(conversation->lastTurnId)
        .and_then([&](qint64 last) {
            conversation->lastTurnId = last;
            return m_store.branch(last, turnsAtOnce);
        })
        .map([&](const QList<ConversationTurn> &turns) { replace(*conversation, turns); });
}

Result<> ChatSession::showTurn(qint64 turnId)
{
    stop();
    Result<QList<ConversationTurn>> turns =
        m_store.branch(m_conversation.lastTurnId, ConversationStore::all);
    if (turns && std::ranges::count(*turns, turnId, &ConversationTurn::id) == 0) {
        turns = m_store.newestAfter(turnId).and_then(
            [this](qint64 last) { return m_store.branch(last, ConversationStore::all); });
    }
    if (!turns)
        return fail(turns.error());
    if (turns->isEmpty())
        return fail(tr("That conversation has been deleted."));
    // If the wanted turn is among the loaded turns or directly after them, keep those in view.
    const qsizetype wanted =
        std::ranges::find(*turns, turnId, &ConversationTurn::id) - turns->begin();
    const qsizetype shown =
        std::ranges::find(*turns, m_turns.value(0).id, &ConversationTurn::id) - turns->begin();
    turns->remove(0, shown < wanted && wanted - shown <= m_turns.size() ? shown : wanted);

    Conversation changed = m_conversation;
    changed.lastTurnId = turns->last().id;
    return store(changed).map([&] {
        const qsizetype same =
            std::ranges::mismatch(m_turns, *turns, {}, &ConversationTurn::id, &ConversationTurn::id)
                .in1
            - m_turns.begin();
        m_turns = *turns;
        emit turnsReplaced(same);
    });
}

Result<> ChatSession::rename(const QString &title)
{
    Conversation changed = m_conversation;
    changed.title = title.simplified();
    if (changed.title.isEmpty())
        return fail(tr("Give the conversation a title."));
    return store(changed).map([this] { emit detailsChanged(); });
}

Result<> ChatSession::createChannel(const QString &name)
{
    return m_channels.save({0, name, chosenSetup()})
        .and_then([this](const Channel &channel) {
            Conversation changed = m_conversation;
            changed.channelId = channel.id;
            return store(changed);
        })
        .map([this] { emit detailsChanged(); });
}

Result<> ChatSession::renameChannel(const QString &name)
{
    return m_channels.load(m_conversation.channelId)
        .and_then([&](const Channel &channel) {
            return m_channels.save({channel.id, name, channel.setup});
        })
        .map([this](const Channel &) { emit detailsChanged(); });
}

Result<> ChatSession::deleteChannel()
{
    return m_channels.remove(m_conversation.channelId).map([this] {
        m_conversation.channelId = 0;
        emit detailsChanged();
    });
}

Rollout ChatSession::rollout() const
{
    return m_conversation.channelId == 0
               ? Rollout()
               : m_rollouts.latestOf(m_conversation.channelId).value_or(Rollout());
}

Result<> ChatSession::startRollout(Rollout rollout, const SkillSet &skills)
{
    rollout.channelId = m_conversation.channelId;
    return m_rollouts.start(rollout, skills).map([this] { emit rolloutChanged(); });
}

Result<> ChatSession::endRollout(bool promotes)
{
    const Rollout ending = rollout();
    if (!ending.isRunning())
        return fail(tr("That rollout has ended."));
    if (promotes && setup().indexOf(ending.stable) < 0)
        return fail(
            tr("The channel no longer has “%1”. Roll back, and start anew.").arg(ending.stable));
    return m_rollouts.end(ending, promotes ? Rollout::State::Promoted : Rollout::State::RolledBack)
        .map([&] {
            if (promotes)
                setSetup(ending.withCandidate(setup()));
            emit rolloutChanged();
        });
}

Setup ChatSession::chosenSetup() const
{
    Setup chosen = setup();
    if (m_conversation.pinsDefaultProvider && chosen.model.isEmpty())
        chosen.provider.clear();
    return chosen;
}

void ChatSession::setSetup(const Setup &setup)
{
    storeSetup(setup, m_conversation.pinsDefaultProvider
                          && setup.provider == m_conversation.setup.provider);
}

void ChatSession::changeAllSetups(const std::function<Setup(const Setup &)> &change,
                                  const QString &usedPath)
{
    const Result<> stored = m_store.changeSetups(change, usedPath).and_then([&] {
        if (!usedPath.isEmpty())
            return Result<>();
        return m_channels.changeSetups(change).and_then(
            [&] { return m_rollouts.changeSetups(change); });
    });
    if (!stored)
        emit storageFailed(stored.error().message);
    storeSetup(change(setup()), m_conversation.pinsDefaultProvider);
}

void ChatSession::keepUsedSkills(const Catalog &catalog)
{
    if (turns().isEmpty() || m_conversation.channelId != 0)
        return;
    Setup kept = setup();
    for (const UsedSkill &used : turns().last().run.skills()) {
        const CatalogEntry *entry = catalog.entryAt(used.path);
        const CatalogEntry *winner = entry ? catalog.entryAt(entry->shadowedBy) : nullptr;
        if (winner && winner->source.kind == LibrarySource::Kind::Added
            && kept.indexOf(used.path) < 0)
            kept = kept.withReferenceChanged(used.name, used.path);
    }
    setSetup(kept);
}

Result<> ChatSession::send(const Question &question, const SkillSet &skills)
{
    return ask(question, m_turns.size(), skills);
}

Result<> ChatSession::resend(qint64 turnId, const Question &question, const SkillSet &skills)
{
    const auto turn = std::ranges::find(std::as_const(m_turns), turnId, &ConversationTurn::id);
    if (turn == m_turns.cend())
        return fail(tr("That message is no longer in view."));
    return ask(question, turn - m_turns.cbegin(), skills);
}

void ChatSession::stop()
{
    if (m_thread)
        m_thread->stop();
}

void ChatSession::replace(const Conversation &conversation, const QList<ConversationTurn> &turns)
{
    stop();
    m_conversation = conversation;
    m_turns = turns;
    emit turnsReplaced(0);
    emit conversationReplaced();
    emit detailsChanged();
    emit setupChanged();
}

void ChatSession::storeSetup(const Setup &setup, bool pinsDefaultProvider)
{
    if (setup == m_conversation.setup)
        return;
    const Setup chosenBefore = chosenSetup();
    m_conversation.setup = setup;
    m_conversation.pinsDefaultProvider = pinsDefaultProvider;
    Result<> stored = store(m_conversation);
    if (Result<Channel> channel = m_channels.load(m_conversation.channelId);
        channel && stored && chosenSetup() != chosenBefore) {
        channel->setup = chosenSetup();
        stored = m_channels.save(*channel).map([](const Channel &) {});
    }
    if (!stored)
        emit storageFailed(stored.error().message);
    emit setupChanged();
}

Result<> ChatSession::store(const Conversation &changed)
{
    return (changed.id == 0 ? Result<>() : m_store.update(changed)).map([&] {
        m_conversation = changed;
    });
}

/// Nothing if the conversation has no part in the rollout.
std::optional<bool> ChatSession::usesCandidate(const Rollout &rollout, const Question &question,
                                               const SkillSet &skills)
{
    if (!rollout.isRunning() || setup().indexOf(rollout.stable) < 0)
        return {};
    const std::optional<bool> isCandidate =
        m_conversation.id == 0 ? rollout.isCandidatesTurn()
                               : m_rollouts.hasCandidate(rollout, m_conversation.id);
    // A candidate that cannot even start leaves no answer to count and would block its
    // conversations, so it is rolled back.
    const Result<Prompt> prompt =
        isCandidate == true ? composePrompt(rollout.withCandidate(setup()), skills, question.text)
                            : Prompt();
    if (prompt || !composePrompt(setup(), skills, question.text))
        return isCandidate;
    if (const Result<> ended =
            m_rollouts.end(rollout, Rollout::State::RolledBack, prompt.error().message);
        !ended)
        emit storageFailed(ended.error().message);
    emit rolloutChanged();
    return {};
}

Result<> ChatSession::ask(const Question &question, qsizetype keptTurns, const SkillSet &skills)
{
    if (activeRun())
        return fail(tr("An answer is still being written. Wait for it, or stop it."));
    const ConversationTurn replaced =
        m_turns.value(keptTurns, {.parentId = m_conversation.lastTurnId});
    // The loaded turns come from memory, since storing one of them may have failed.
    const Result<QList<ConversationTurn>> earlier =
        m_store.branch(m_turns.value(0).parentId, ConversationStore::all);
    const Rollout latestRollout = rollout();
    const std::optional<bool> isCandidate = usesCandidate(latestRollout, question, skills);
    if (!earlier)
        return fail(earlier.error());
    const QList<ConversationTurn> history = *earlier + m_turns.first(keptTurns);
    const Result<Arm> arm = armOf(
        isCandidate == true ? latestRollout.withCandidate(setup()) : setup(), m_runner.providers());
    if (!arm)
        return fail(arm.error());
    auto started = Thread::start(m_runner, {.arm = *arm,
                                            .question = question,
                                            .skills = skills,
                                            .history = {history.begin(), history.end()},
                                            .replacedWorkFolder = replaced.run.workFolder});
    if (!started)
        return fail(started.error());
    ConversationTurn turn{
        {question, (*started)->latest().run()}, 0, replaced.parentId, replaced.siblings};
    if (const Result<> stored = m_store.append(m_conversation, turn); !stored)
        return stored;

    if (isCandidate.has_value())
        logIfFailed(lcRun, "count an answer in its rollout",
                    m_rollouts.add(latestRollout, m_conversation.id, turn.run.id, *isCandidate));
    m_turns.resize(keptTurns);
    m_turns.append(turn);
    const bool holdsTooMany = m_turns.size() > maxLoadedTurns;
    if (holdsTooMany)
        m_turns = m_turns.last(turnsAtOnce);
    m_thread = std::move(*started);
    // A conversation stays with its provider: a new default must not send its history elsewhere.
    if (Setup held = setup(); held.provider.isEmpty()) {
        held.provider = arm->provider.name;
        storeSetup(held, true);
    }
    connect(m_thread.get(), &Job::finished, this,
            [this, isCandidate, channelId = latestRollout.channelId] {
                m_turns.last().run = m_thread->latest().run();
                if (isCandidate.has_value()
                    && m_rollouts.review(channelId, m_thread->latest().run().id))
                    emit rolloutChanged();
                emit answerFinished();
            });
    emit turnsReplaced(holdsTooMany ? 0 : keptTurns);
    emit detailsChanged();
    return {};
}

} // namespace sw
