#include "tests/support/scriptedjudge.h"
#include "tests/support/windowdriver.h"
#include "tests/support/workrig.h"
#include "ui/source/annotationlayer.h"
#include "ui/visual/visualeditor.h"

using namespace sw;
using namespace sw::test;

class AuthoringTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;
    const QString saved = skillText("s", "## Rule\n\nSay good.\n\n## Background\n\nOld story.\n");

    QString draft() const { return app->find<ui::VisualEditor>("visual")->file()->text(); }

    QStringList chips() const
    {
        return app->find("visual")->findChild<ui::AnnotationLayer *>()->chips().keys();
    }

    void clickChip(const QString &start) const
    {
        QTRY_VERIFY(!chips().filter(start).isEmpty());
        const auto *editor = app->find<ui::VisualEditor>("visual");
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {},
                          editor->findChild<ui::AnnotationLayer *>()
                              ->chips()
                              .value(chips().filter(start).first())
                              .center()
                              .toPoint());
    }

    void ask(const QString &message) const
    {
        app->retype("assistantMessage", message);
        app->click("askAssistant");
    }

private slots:
    void init()
    {
        app.emplace();
        app->isNewUser = true;
        app->scratch.write("home/skills/s/SKILL.md", saved.toUtf8());
        app->scratch.write("home/skills/s/evals/evals.json", casesJson(10, containsGood));
        app->addProvider();
        app->start();
    }

    void cleanup() { app.reset(); }

    void changesAreAcceptedOneByOneAndUndone()
    {
        app->find<ui::VisualEditor>("visual")->select({saved.indexOf("Say good"), 8});
        app->press(QKeySequence("Ctrl+J"));
        app->server.play({writing("SKILL.md", QString(saved)
                                                  .replace("Say good", "Say <b>fine")
                                                  .replace("Old story", "New story")),
                          answering("Changed two")});
        ask("Reword it");
        QTRY_COMPARE(app->texts("acceptSuggestion").size(), 2);
        VERIFY_CONTAINS(app->request(1).dialogue().last(), "<selection>\nSay good\n");
        QCOMPARE(draft(), saved);
        QTRY_COMPARE(chips().size(), 2);

        click(findAll(app->window.get(), "acceptSuggestion").last());
        clickChip("Suggestion");
        app->chooseFromMenu("Reject");
        QTRY_COMPARE(app->texts("suggestionOutcome"), QStringList({"Rejected", "Accepted"}));
        QCOMPARE(draft(), QString(saved).replace("Old", "New"));
        QCOMPARE(app->scratch.read("home/skills/s/SKILL.md"), saved);
        QTest::keySequence(app->find("visual"), QKeySequence::Undo);
        QCOMPARE(draft(), saved);

        app->server.onPost = responding(401, "{}");
        ask("Again");
        TRY_VERIFY_CONTAINS(app->text("assistantOutcome"), "The skill is as it was.");
    }

    void aConversationBecomesASkillWhoseCasesAwaitTheAuthor()
    {
        app->server.answerWith("Roses are red");
        app->say("A poem");
        app->click("answerMenu");
        app->chooseFromMenu("Make a Skill from This Conversation…");
        app->server.play({writing("SKILL.md", skillText("poet", "Rhyme.")),
                          writing("evals/evals.json", casesJson(2, containsGood)),
                          answering("Written")});
        app->retype("nameField", "poet");
        app->clickCaption("Create");
        VERIFY_CONTAINS(app->request(2).dialogue().last(), "<model>Roses are red");
        app->click("acceptSuggestions");
        VERIFY_CONTAINS(draft(), "Rhyme.");

        app->press(QKeySequence("Ctrl+3"));
        TRY_VERIFY_CONTAINS(app->text("modelWrittenNotice"), "Cases that a model wrote: 2.");
        app->clickCaption("Accept all");
        QTRY_VERIFY(!app->shows("modelWrittenNotice"));
        QCOMPARE(app->scratch.read("home/skills/poet/evals/evals.json"), "");
    }

    void coverageMarksTheMarginAndTheShortenedSkillIsTested()
    {
        app->server.onPost = [](const Exchange &e) {
            e.answer(e.systemPrompt().contains("Say good") ? "good" : "bad");
        };
        app->press(QKeySequence("Ctrl+3"));
        app->click("coverageButton");
        VERIFY_CONTAINS(app->text("experimentDetail"), "about 60 requests");
        app->click("startExperiment");
        app->click("showCoverage");
        QTRY_COMPARE(chips(), QStringList({"10 cases need this · 5 tokens",
                                           "No case depends on this · 7 tokens"}));

        app->start();
        clickChip("No case");
        app->chooseFromMenu("Remove It");
        QTRY_VERIFY(!draft().contains("Background"));
        app->find("coverageNotice");
        app->clickCaption("Test the shortened skill");
        QTRY_COMPARE(app->text("pageStatus"), "20 graded");
        VERIFY_CONTAINS(app->text("baseline"), "saved");
    }

    void improveStopsResumesAndChangesOnlyTheDraft()
    {
        app->server.onPost = [](const Exchange &e) {
            if (!e.dialogue().last().contains("<present>"))
                e.answer(e.systemPrompt().contains("Loudly") ? "good" : "bad");
        };
        app->press(QKeySequence("Ctrl+3"));
        app->click("improveButton");
        app->click("startExperiment");
        app->request(11);
        app->click("stopExperiment");
        app->click("closeExperiment");

        app->click("improveButton");
        app->click("resumeExperiment");
        app->request(12).answer("<old>Say good.</old><new>Loudly say good.</new>");
        QTRY_COMPARE(app->text("experimentHeadline"), "Better on cases that it never saw");
        app->click("acceptProposal");
        app->press(QKeySequence("Ctrl+1"));
        VERIFY_CONTAINS(draft(), "Loudly say good.");
        QCOMPARE(app->scratch.read("home/skills/s/SKILL.md"), saved);
    }

    void withTooFewCasesItOffersToDraftMore()
    {
        app->scratch.write("home/skills/s/evals/evals.json", casesJson(4, containsGood));
        app->press(QKeySequence("Ctrl+3"));
        app->click("improveButton");
        app->clickCaption("Draft more with the assistant");
        VERIFY_CONTAINS(app->request(1).dialogue().last(), "Add ten new test cases");
    }
};

SW_SUITE(AuthoringTest)
#include "authoring_test.moc"
