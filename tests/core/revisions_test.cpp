#include "core/services/services.h"
#include "core/skill/skillreader.h"
#include "core/versions/history.h"
#include "core/versions/releasing.h"
#include "core/versions/transaction.h"
#include "tests/support/chatrig.h"

using namespace sw;
using namespace sw::test;

/// What the store keeps, and the version that is proposed for a change.
class RevisionsTest final : public QObject
{
    Q_OBJECT

private slots:
    void growthIsBoundedAndWhatMattersStays()
    {
        ChatRig rig;
        rig.server.answerWith("Yes");
        rig.session.setSetup({.skills = {{"s"}}});
        History &history = rig.services->history();
        const QString path = rig.scratch.writeSkill("s", "Used");
        rig.scratch.write("home/skills/s/assets/same.txt", "Stored once");
        const Revision used = history.record(entryFor(path, Catalog())).value();
        rig.say("Hi");
        rig.release("Released", "1.0.0");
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

    void anEditWhileAChangeIsStagedIsNotLost()
    {
        ChatRig rig;
        const QString path = rig.scratch.writeSkill("s", "One");
        Transaction transaction(rig.services->database(), rig.scratch.home());
        const SkillFolder folder(entryFor(path, Catalog()));
        transaction.watch(folder);
        VERIFY_OK(stageChanges(transaction, folder, folder.read(SkillFolder::Scope::Whole).value(),
                               {{"SKILL.md", FileData("Ours")}}));
        rig.scratch.writeSkill("s", "Theirs");
        VERIFY_FAILS(transaction.commit([] { return Result<>(); }), "changed meanwhile");
        VERIFY_CONTAINS(rig.scratch.read(path), "Theirs");
    }

    void skillsWithoutInstructionsAreNotAllAlike()
    {
        const auto named = [](const QString &name) {
            return FileSet{{"SKILL.md", FileData(skillText(name, {}).toUtf8())}};
        };
        QVERIFY(areAlike(named("a"), named("a")));
        QVERIFY(!areAlike(named("a"), named("b")));
    }
};

SW_SUITE(RevisionsTest)
#include "revisions_test.moc"
