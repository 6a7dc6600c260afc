#include "core/share/merge.h"
#include "core/skill/skillreader.h"
#include "core/versions/releasing.h"
#include "tests/support/chatrig.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

/// The store's bounds, proposed versions, merging, and rollouts.
class RevisionsTest final : public QObject
{
    Q_OBJECT

    static FileSet filesWith(const QByteArray &text) { return {{"SKILL.md", FileData(text)}}; }

    static void release(ChatRig &rig, const QString &body, const QString &version,
                        const QString &fields = {})
    {
        const CatalogEntry entry = entryFor(rig.scratch.writeSkill("s", body, fields), Catalog());
        History &history = rig.workspace->history();
        VERIFY_OK(Releasing(history, rig.scratch.home(), entry, {})
                      .release(history.record(entry).value(), version, {}));
    }

    static void startRollout(ChatRig &rig, int share)
    {
        release(rig, "Old", "1.0.0");
        release(rig, "New", "2.0.0");
        rig.session.setSetup({.skills = {{"s@1"}}});
        VERIFY_OK(rig.session.createChannel("Desk"));
        VERIFY_OK(rig.session.startRollout(
            {.stable = "s@1", .candidate = "s@2", .sharePercent = share}, rig.skills()));
    }

    /// The first letter of the version that a new conversation gets.
    static QChar startConversation(ChatRig &rig)
    {
        std::ignore = rig.session.startInChannel(rig.session.conversation().channelId);
        rig.say("Hi");
        return rig.server.posts.back().systemPrompt().section(u'\n', -1).front();
    }

private slots:
    void growthIsBoundedAndWhatMattersStays()
    {
        ChatRig rig;
        rig.server.answerWith("Yes");
        rig.session.setSetup({.skills = {{"s"}}});
        History &history = rig.workspace->history();
        const QString path = rig.scratch.writeSkill("s", "Used");
        rig.scratch.write("home/skills/s/assets/same.txt", "Stored once");
        const Revision used = history.record(entryFor(path, Catalog())).value();
        rig.say("Hi");
        release(rig, "Released", "1.0.0");
        const Revision released = history.store().latestOf(path);
        while (history.store().latestOf(path).number < 300) {
            rig.scratch.writeSkill("s", QString::number(history.store().latestOf(path).number));
            VERIFY_OK(history.store().record(
                path,
                SkillFolder(entryFor(path, Catalog())).read(SkillFolder::Scope::History).value(),
                Revision::Cause::Saved));
        }
        QCOMPARE(history.store().list(path)->size(), RevisionStore::revisionsKept + 2);
        QCOMPARE(rig.stored("SELECT count(*) FROM blobs"), "103");
        VERIFY_OK(history.store().filesOf(used.id));
        VERIFY_OK(history.store().filesOf(released.id));
    }

    void theBumpFollowsTheSchemas_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString &before, const QString &after, const char *expected) {
            QTest::newRow(qPrintable(before + " to " + after)) << before << after << expected;
        };
        const auto p = [](const QString &rule) { return "parameters: {a: {" + rule + "}}"; };
        const auto o = [](const QString &fields, const QString &required = {}) {
            return "output: {properties: {" + fields + "}, required: [" + required + "]}";
        };
        row(p("description: x"), p("description: y"), "patch");
        row("", p("type: string"), "minor");
        row("", p("required: true, default: x"), "minor");
        row("", p("required: true"), "major");
        row(p("type: string"), "", "major");
        row(p("required: true"), p("type: string"), "minor");
        row(p("enum: [x, y]"), p("enum: [y, x]"), "patch");
        row(p("enum: [x, y]"), p("enum: [x]"), "major");
        row(p("enum: [x]"), p("enum: [x, y]"), "minor");
        row(p("type: string"), p("pattern: x"), "major");
        row(p("type: integer"), p("type: number"), "minor");
        row(p("type: number"), p("type: integer"), "major");
        row(p("type: number, maximum: 5"), p("type: number, maximum: 4"), "major");
        row(p("type: number, minimum: 5"), p("type: number, minimum: 4"), "minor");
        row(o("x: {type: string}"), o("x: {type: string}, y: {type: string}"), "minor");
        row(o("x: {type: string}"), o("x: {type: string}", "x"), "major");
        row(o("x: {type: string}", "x"), o("x: {type: string}"), "major");
        row(o("x: {items: {properties: {y: {type: string}}}}"), o("x: {items: {type: object}}"),
            "major");
        row(o("x: {type: string}"), "", "major");
        row(o("x: {anyOf: [{description: a}]}"), o("x: {anyOf: [{description: b}]}"), "patch");
        row(o("title: {type: string}"), o("x: {type: string}"), "major");
    }

    void theBumpFollowsTheSchemas()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const auto skill = [](const QString &fields) {
            return parseSkill(skillText("s", "Body", ownFields(fields)), "/s/SKILL.md");
        };
        QTEST(Bump::between(skill(before), skill(after)).levelName(), "expected");
    }

    void aMergeLosesNoLineOfEitherSide()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 500; ++round) {
            QByteArray texts[3];
            for (int line = 0; line < 8; ++line) {
                for (int side = 0; side < 3; ++side) {
                    const int change = side == 0 ? 9 : random.bounded(9);
                    const QByteArray number = QByteArray::number(line) + '\n';
                    texts[side] += (change < 2 ? char('a' + side) + number : "")
                                   + (change % 2 == 0 && change < 3 ? "" : 'a' + number);
                }
            }
            const Merge merge =
                Merge::of(filesWith(texts[0]), filesWith(texts[1]), filesWith(texts[2]));
            for (const int side : {1, 2}) {
                const QByteArray merged =
                    (side == 1 ? merge.preferringMine : merge.preferringTheirs)["SKILL.md"].bytes();
                QCOMPARE(merged.count(char('a' + side)), texts[side].count(char('a' + side)));
                for (const QByteArray &line : merged.split('\n'))
                    QVERIFY(!line.startsWith('a')
                            || (texts[side].contains(line) && merged.count(line) == 1));
            }
        }
    }

    void aFileThatOneChangedAndOneRemovedIsAConflict()
    {
        QCOMPARE(Merge::of(filesWith("a"), filesWith("b"), {}).conflicts(),
                 QStringList{"SKILL.md"});
        QCOMPARE(Merge::of(filesWith("a"), {}, filesWith("b")).conflicts(),
                 QStringList{"SKILL.md"});
        QVERIFY(Merge::of(filesWith("a"), filesWith("a"), {}).preferringMine.isEmpty());
    }

    void aFileWhereTheOtherHasAFolderIsAConflict()
    {
        const FileSet mine = {{"notes", FileData("Mine")}};
        const FileSet theirs = {{"notes/a.md", FileData("Theirs")}};
        const Merge merge = Merge::of({}, mine, theirs);
        QVERIFY(merge.preferringMine == mine && merge.preferringTheirs == theirs);
    }

    void aShareOfNewConversationsGetsTheCandidate()
    {
        ChatRig rig;
        rig.server.answerWith("Yes");
        startRollout(rig, 25);
        QString versions;
        while (versions.size() < 6)
            versions += startConversation(rig);
        QCOMPARE(versions, "ONOOON");
        rig.say("And then?");
        VERIFY_CONTAINS(rig.server.posts.back().systemPrompt(), "New");
        VERIFY_OK(RunStore(*rig.observer).markOutcome(rig.lastRun().id, true));
        const Rollout::Tally tally = rig.session.rollout().candidateTally;
        QCOMPARE((QList{tally.conversations, tally.answers, tally.successes, tally.votesFor}),
                 (QList{2, 3, 3, 1}));
        VERIFY_OK(rig.session.endRollout(true));
        QCOMPARE(startConversation(rig), u'N');
    }

    void aFailingCandidateIsRolledBack()
    {
        ChatRig rig;
        rig.server.answerWith(R"({"status": "insufficient"})");
        startRollout(rig, 100);
        QString versions;
        while (versions.size() < 6)
            versions += startConversation(rig);
        QCOMPARE(versions, "NNNNNO");
        VERIFY_CONTAINS(rig.session.rollout().reason, "5 of its 5 answers failed");
    }
};

SW_SUITE(RevisionsTest)
#include "revisions_test.moc"
