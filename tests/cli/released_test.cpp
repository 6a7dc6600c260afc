#include "core/chat/channelstore.h"
#include "core/chat/exporting.h"
#include "core/chat/rollout.h"
#include "core/compare/comparisonstore.h"
#include "core/eval/evalstore.h"
#include "core/eval/reportjson.h"
#include "core/eval/triggerstore.h"
#include "core/flow/flowstore.h"
#include "core/llm/providers.h"
#include "core/run/eventrow.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/run/setupfile.h"
#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "core/share/deliverystore.h"
#include "core/share/installstore.h"
#include "core/store/database.h"
#include "core/store/draftjournal.h"
#include "core/versions/history.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/releasedhome.h"

#include <QSqlRecord>

using namespace sw;
using namespace sw::test;

/// Everything in a home that the release b8760f3 wrote opens, and says what it said there.
class ReleasedTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    QJsonValue expected;
    std::unique_ptr<Services> services;

    /// Where `actual` lacks a part of `wanted`, or differs; else empty. It may have more keys.
    static QString lack(const QJsonValue &wanted, const QJsonValue &actual,
                        const QString &place = {})
    {
        if (wanted.isObject() && actual.isObject()) {
            for (const QString &key : wanted.toObject().keys()) {
                if (const QString found = lack(wanted[key], actual[key], place + u'/' + key);
                    !found.isEmpty())
                    return found;
            }
            return {};
        }
        if (wanted.isArray() && actual.isArray()
            && wanted.toArray().size() == actual.toArray().size()) {
            for (qsizetype i = 0; i < wanted.toArray().size(); ++i) {
                if (const QString found =
                        lack(wanted[i], actual[i], place + u'/' + QString::number(i));
                    !found.isEmpty())
                    return found;
            }
            return {};
        }
        return wanted == actual ? QString()
                                : place + ": " + compactJson(QJsonArray{wanted, actual});
    }

    template<typename Items, typename Describe>
    static QJsonArray each(const Items &items, const Describe &describe)
    {
        QJsonArray json;
        for (const auto &item : items)
            json.append(describe(item));
        return json;
    }

    static QJsonArray words(const QStringList &list) { return QJsonArray::fromStringList(list); }

    void unpack()
    {
        services.reset();
        scratch.emplace();
        expected = ReleasedHome(*scratch).expected();
    }

    QJsonObject moreOf(const Run &run) const
    {
        const RunStore &store = services->runner().store();
        const auto label = [](const UsedSkill &skill) {
            return QStringList{skill.name, skill.version, skillToJson(skill)["origin"].toString(),
                               skill.isDraft ? "draft" : ""}
                .join(u' ')
                .simplified();
        };
        const auto digest = [](const SentRequest &request) {
            return QString(
                QCryptographicHash::hash(request.body, QCryptographicHash::Sha256).toHex());
        };
        const QList<SentRequest> requests = store.requestsOf(run.id).value();
        return {{"provider", run.provider},
                {"worked", toJson(store.outcomeOf(run.id).value())},
                {"notes", words(run.notes())},
                {"retries", words(run.retries())},
                {"listed", words(run.routing.listed)},
                {"chosen", words(run.routing.chosen)},
                {"lacks_skill", run.routing.lacksSkill},
                {"skills", each(run.skills(), label)},
                {"requests", requests.size()},
                {"request_sha256", each(requests, digest)},
                {"omitted_turns", run.prompt.omittedTurns},
                {"failed_by_itself", run.failedOnOutput},
                {"replay", run.answerReplay()},
                {"file_texts",
                 each(store.contentsOf(run.files()).value(),
                      [](const ScriptFile &file) { return QString::fromUtf8(file.data); })}};
    }

    void checkRuns() const
    {
        for (const QString &id : expected["runs"].toObject().keys()) {
            const Run run = services->runner().store().load(id.toLongLong()).value();
            QCOMPARE(lack(expected["runs"][id],
                          QJsonObject{{"json", runToJson(run)}, {"more", moreOf(run)}}, id),
                     "");
        }
    }

private slots:
    void init()
    {
        unpack();
        services = Services::open(scratch->home()).value();
        QCOMPARE(services->notice(), "");
    }

    void cleanup()
    {
        services.reset();
        scratch.reset();
    }

    void everyAnswerReadsAsItDid() { checkRuns(); }

    void noRowIsLostButTheCachedVectors()
    {
        for (const QString &table : expected["row_counts"].toObject().keys()) {
            const int rows = services->database()
                                 .select("SELECT count(*) FROM " + table)
                                 .value()
                                 .first()
                                 .value(0)
                                 .toInt();
            QCOMPARE(rows, table == "vectors" ? 0 : expected["row_counts"][table].toInt());
        }
    }

    void conversationsKeepTheirBranchesAndAttachments()
    {
        const ConversationStore &store = services->conversations();
        for (const QJsonValue wanted : expected["conversations"].toArray()) {
            const Conversation conversation = store.load(wanted["id"].toInteger()).value();
            VERIFY_OK(exportConversation(store, conversation, scratch->path("chat.json")));
            QJsonObject exported = parseJson(scratch->read("chat.json")).value().toObject();
            QJsonArray turns;
            const QList<ConversationTurn> stored = store.allTurns(conversation.id).value();
            for (const ConversationTurn &turn : stored) {
                QJsonObject json = exported["turns"][turns.size()].toObject();
                json["answer"] = turn.run.id;
                turns.append(json);
            }
            exported["turns"] = turns;
            QCOMPARE(lack(wanted, QJsonObject{{"id", conversation.id},
                                              {"channel", conversation.channelId},
                                              {"setup", setupToJson(conversation.setup)},
                                              {"holds_default", conversation.pinsDefaultProvider},
                                              {"export", exported}}),
                     "");
        }
        QCOMPARE(store.search("are 4 WORDS").value().size(), 1);
        QCOMPARE(store.unsent().value().text, expected["unsent"]["chat"].toString());
        QCOMPARE(store.unsent().value().attachments.value(0).data, "For later.\n");
        QCOMPARE(store.unsentText(ConversationStore::Box::Routing).value(), "A guest is here");
    }

    void channelsKeepTheirRollouts()
    {
        const QList<Channel> channels = services->channels().list().value();
        const auto tally = [](const Rollout::Tally &of) {
            return QJsonObject{
                {"conversations", of.conversations}, {"answers", of.answers},
                {"successes", of.successes},         {"mean_ms", of.meanMs},
                {"votes_for", of.votesFor},          {"votes_against", of.votesAgainst}};
        };
        const auto rolloutOf = [&](const Channel &channel) {
            const Rollout rollout = services->rollouts().latestOf(channel.id).value();
            return QJsonObject{
                {"id", rollout.id},
                {"channel", rollout.channelId},
                {"stable", rollout.stable},
                {"candidate", rollout.candidate},
                {"share", rollout.sharePercent},
                {"threshold", rollout.failurePercent},
                {"state", QStringList{"running", "promoted", "rolled back"}.at(int(rollout.state))},
                {"reason", rollout.reason},
                {"stable_tally", tally(rollout.stableTally)},
                {"candidate_tally", tally(rollout.candidateTally)}};
        };
        QCOMPARE(lack(expected["channels"], each(channels,
                                                 [](const Channel &channel) {
                                                     return QJsonObject{
                                                         {"id", channel.id},
                                                         {"name", channel.name},
                                                         {"setup", setupToJson(channel.setup)}};
                                                 })),
                 "");
        QCOMPARE(lack(expected["rollouts"], each(channels, rolloutOf)), "");
    }

    void comparisonsKeepTheirVotes()
    {
        const auto columnOf = [this](const ComparedSetup &column) {
            const VoteTally tally = services->comparisons().tally(column).value();
            return QJsonObject{{"id", column.id},
                               {"title", column.label.title},
                               {"details", words(column.label.details)},
                               {"setup", setupToJson(column.setup)},
                               {"error", column.error},
                               {"wins", tally.wins},
                               {"votes", tally.votes},
                               {"runs", each(column.threads, [](const QList<Run> &thread) {
                                    return each(thread, std::mem_fn(&Run::id));
                                })}};
        };
        for (const QJsonValue wanted : expected["comparisons"].toArray()) {
            const Comparison comparison =
                services->comparisons().load(wanted["id"].toInteger()).value();
            QCOMPARE(lack(wanted, QJsonObject{{"id", comparison.id},
                                              {"messages", each(comparison.questions,
                                                                std::mem_fn(&Question::text))},
                                              {"repeats", comparison.repeats},
                                              {"blind", comparison.isBlind},
                                              {"vote", toJson(comparison.vote)},
                                              {"columns", each(comparison.columns, columnOf)}}),
                     "");
        }
    }

    void testsKeepTheirResults()
    {
        for (const QJsonValue wanted : expected["evaluations"].toArray()) {
            const EvalReport report =
                services->evaluations().load(wanted["id"].toInteger()).value();
            const auto trialAt = [&](const TrialKey &place) {
                const Trial &trial = report.trial(place);
                return QJsonObject{
                    {"case", report.cases[place.caseIndex].id},
                    {"side", place.side == Side::Baseline ? "baseline" : "candidate"},
                    {"repeat", place.repeat},
                    {"run", trial.runId},
                    {"judge_run", trial.judgeRunId},
                    {"outcome", outcomeNames().at(int(trial.outcome()))},
                    {"error", trial.error},
                    {"grades", gradesToJson(trial.grades)}};
            };
            const auto armOf = [](const EvalReport::ArmInfo &arm) {
                return QJsonObject{
                    {"label", arm.label}, {"model", arm.model}, {"setup", setupToJson(arm.setup)}};
            };
            QCOMPARE(lack(wanted, QJsonObject{{"id", report.id},
                                              {"skill", report.skillName},
                                              {"repeats", report.repeats},
                                              {"has_work_left", report.hasWorkLeft()},
                                              {"arms", each(report.arms, armOf)},
                                              {"json", reportToJson(report)},
                                              {"trials", each(report.places(), trialAt)}}),
                     "");
        }
        for (const QJsonValue wanted : expected["trigger_tests"].toArray()) {
            const QString skill = wanted["skill"].toString();
            QCOMPARE(lack(wanted["json"],
                          triggerReportToJson(services->triggerTests().latest(skill).value())),
                     "");
            QCOMPARE(services->triggerTests().accuracies(skill).value().size(),
                     wanted["accuracies"].toArray().size());
        }
        const QJsonValue flowRun = expected["flow_runs"][0];
        QCOMPARE(services->flowRuns().latestOf(flowRun["flow"].toString()).value().run.id,
                 flowRun["latest_run"].toInteger());
    }

    void skillsKeepTheirRevisionsAndReleases()
    {
        const RevisionStore &store = services->history().store();
        const auto revisionOf = [&](const Revision &revision) {
            const FileSet files = store.filesOf(revision.id).value();
            return QJsonObject{{"id", revision.id},
                               {"number", revision.number},
                               {"cause", revision.causeName()},
                               {"changes", revision.changes},
                               {"files", words(files.keys())},
                               {"digest", digestOf(files)}};
        };
        for (const QString &path : expected["revisions"].toObject().keys())
            QCOMPARE(
                lack(expected["revisions"][path], each(store.list(path).value(), revisionOf), path),
                "");

        QStringList problems;
        const auto releaseOf = [](const Release &release) {
            return QJsonObject{{"name", release.name},
                               {"version", release.version},
                               {"note", release.note},
                               {"deprecated", release.deprecated},
                               {"path", release.path},
                               {"origin", release.origin},
                               {"revision_id", release.revisionId},
                               {"created", release.created.toUTC().toString(Qt::ISODateWithMs)}};
        };
        QCOMPARE(lack(expected["releases"],
                      each(readReleases(scratch->home().releasesFolder(), problems), releaseOf)),
                 "");
        QCOMPARE(problems, QStringList());
    }

    void installsDeliveriesAndConsentsStay()
    {
        const auto installOf = [this](const Install &install) {
            return QJsonObject{
                {"id", install.id},
                {"folder", install.folder},
                {"source", install.source.toJson()},
                {"commit", install.commit},
                {"replaced", install.replaced},
                {"can_be_undone", install.canBeUndone},
                {"base_digest", digestOf(services->installs().baseOf(install).value())}};
        };
        QCOMPARE(lack(expected["installs"], each(services->installs().list().value(), installOf)),
                 "");
        const auto deliveryOf = [](const Delivery &delivery) {
            return QJsonObject{
                {"skill", delivery.skillPath}, {"client", delivery.clientId},
                {"folder", delivery.folder},   {"values", delivery.values},
                {"link", delivery.isLink},     {"keeps_client_keys", delivery.keepsClientKeys},
                {"range", delivery.range}};
        };
        QCOMPARE(
            lack(expected["deliveries"], each(services->deliveries().list().value(), deliveryOf)),
            "");

        const QString skill = expected["consents"][0]["skill"].toString();
        const Consent consent = services->scripts().consents().of(skill);
        const Permissions &granted = consent.permissions;
        QCOMPARE(lack(expected["consents"][0],
                      QJsonObject{{"skill", skill},
                                  {"digest", consent.digest},
                                  {"scripts", words(consent.scripts)},
                                  {"network", granted.network},
                                  {"variables", words(granted.variables)},
                                  {"folder", granted.folder},
                                  {"may_change_folder", granted.mayChangeFolder}}),
                 "");
        for (const QJsonValue wanted : expected["health"].toArray())
            QCOMPARE(services->scripts().breaker().of(wanted["skill"].toString()).answers.successes,
                     wanted["answers"]["successes"].toInt());
    }

    void draftsSettingsAndSetupFilesStay()
    {
        const auto draftOf = [](const Draft &draft) {
            return QJsonObject{{"path", draft.path},
                               {"text", draft.text},
                               {"base", draft.base},
                               {"skill", draft.skillPath}};
        };
        QCOMPARE(lack(expected["drafts"],
                      each(DraftJournal(scratch->home().draftsFolder()).adoptOrphans(), draftOf)),
                 "");
        for (const QJsonValue wanted : expected["providers"].toArray()) {
            const Provider provider = services->providers().find(wanted["name"].toString()).value();
            QCOMPARE(provider.id, wanted["id"].toString());
            QCOMPARE(provider.baseUrl.toString(), wanted["base_url"].toString());
            QCOMPARE(protocolNames().at(int(provider.protocol)), wanted["protocol"].toString());
            QCOMPARE(provider.callsTools, wanted["calls_tools"].toBool());
            QCOMPARE(toJson(provider.factsOf("small").inputPrice).toDouble(),
                     wanted["facts"]["small"]["input_price"].toDouble());
        }
        for (const QString &file : expected["setup_files"].toObject().keys())
            QCOMPARE(setupToJson(readSetupFile(scratch->path("home/" + file)).value()),
                     expected["setup_files"][file].toObject());
    }

    void theCommandLineListsWhatItDid()
    {
        for (const QString &command : expected["cli"].toObject().keys()) {
            CliRun cli(command.split(u' ') << "--json");
            QCOMPARE(cli.exitCode(), 0);
            // The fixture was made without the bundled skills.
            QJsonArray listed;
            for (const QJsonValue item : cli.json().toArray()) {
                if (command != "list" || item["path"].toString().startsWith(scratch->path()))
                    listed.append(item);
            }
            QCOMPARE(lack(expected["cli"][command], listed, command), "");
        }
    }

    void aMigrationThatIsCutShortLosesNothing_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::newRow("killed") << "signal=KILL";
        QTest::newRow("full disk") << "error=ENOSPC";
    }

    void aMigrationThatIsCutShortLosesNothing()
    {
        QFETCH(QString, fault);
        int cutMigrations = 0;
        for (int when = 1;; when += 11) {
            unpack();
            const int status = QProcess::execute(
                "strace", {"-qq", "-o", "/dev/null", "-E", "ASAN_OPTIONS=detect_leaks=0", "-e",
                           u"inject=pwrite64:%1:when=%2+"_s.arg(fault).arg(when), "sh", "-c",
                           "exec \"$0\" deliver >/dev/null 2>&1", CLI_PROGRAM});
            services = Services::open(scratch->home()).value();
            QCOMPARE(services->notice(), "");
            checkRuns();
            if (status == 0 || QTest::currentTestFailed())
                break;
            ++cutMigrations;
        }
        QVERIFY(cutMigrations > 5);
    }
};

SW_SUITE(ReleasedTest)
#include "released_test.moc"
