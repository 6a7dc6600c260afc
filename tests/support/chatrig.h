#pragma once

#include "core/chat/chatsession.h"
#include "core/library/scan.h"
#include "core/llm/providers.h"
#include "core/services/services.h"
#include "core/store/database.h"
#include "core/versions/history.h"
#include "core/versions/releasing.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"

namespace sw::test {

/// A chat without a window, on a scratch home whose provider "Test" is the scripted server.
struct ChatRig
{
    Scratch scratch;
    ScriptedServer server;
    std::unique_ptr<Services> services = Services::open(scratch.home()).value();
    ChatSession session{services->runner(), services->conversations(), services->channels(),
                        services->rollouts()};
    Provider provider =
        services->providers()
            .save({.name = "Test", .baseUrl = server.baseUrl(), .defaultModel = "small"})
            .value();
    /// Sees what another process would.
    std::unique_ptr<Database> observer = Database::open(scratch.home().databaseFile()).value();

    SkillSet skills() const
    {
        return {scanSources({{scratch.home().skillsFolder()}},
                            {.releasesFolder = scratch.home().releasesFolder()})};
    }

    void saveProvider() { VERIFY_OK(services->providers().save(provider)); }

    /// Writes the skill "s" with that body, and releases it.
    void release(const QString &body, const QString &version)
    {
        const CatalogEntry entry = entryFor(scratch.writeSkill("s", body), Catalog());
        History &history = services->history();
        VERIFY_OK(ReleaseBuilder(services->database(), scratch.home(), entry, {})
                      .release(history.record(entry).value(), version, {}));
    }

    /// Waits for the answer.
    void say(const QString &message)
    {
        VERIFY_OK(session.send({message}, skills()));
        QTRY_VERIFY_WITH_TIMEOUT(!session.activeRun(), 30'000);
    }

    /// As the database has it.
    Run lastRun() const
    {
        return ConversationStore(*observer)
            .branch(session.conversation().lastTurnId, 1)
            .value()
            .value(0)
            .run;
    }

    QString stored(const QString &query) const
    {
        return observer->select(query).value().value(0).value(0).toString();
    }
};

} // namespace sw::test
