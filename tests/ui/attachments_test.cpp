#include "tests/support/windowdriver.h"

#include <QImage>

using namespace sw;
using namespace sw::test;

class AttachmentsTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void sendWithFiles()
    {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(app->scratch.path("图.png")));
        for (const QString &file :
             {app->scratch.write("data.csv", "a,b"), app->scratch.path("图.png")}) {
            app->click("attach");
            app->chooseFile(file);
        }
        app->say("Look");
    }

    static bool hasBoth(const Exchange &request)
    {
        return request.body.contains("a,b") && request.body.contains("data:image/png");
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "good");
        app->addProvider();
        app->server.answerWith("good");
        app->start();
        app->openSkill("a/SKILL.md");
    }

    void cleanup() { app.reset(); }

    void compareTakesThemFromTheChatAndKeepsThem()
    {
        sendWithFiles();
        app->click("compareButton");
        QTRY_COMPARE(app->texts("attachment"), QStringList({"data.csv", "图.png"}));
        app->click("runAll");
        QVERIFY(hasBoth(app->request(2)) && hasBoth(app->request(3)));
        app->find("runAll");

        app->start();
        QTRY_COMPARE(app->texts("attachment"), QStringList({"data.csv", "图.png"}));
        app->retype("followUpMessage", "More");
        app->click("followUp");
        QVERIFY(hasBoth(app->request(4)));
    }

    void aSavedCaseHasThemAsFilesAndOverwritesNone()
    {
        app->scratch.write("home/skills/a/evals/files/data.csv", "older");
        sendWithFiles();
        app->click("answerMenu");
        app->chooseFromMenu("Save as a Test Case");
        QCOMPARE(app->text("case:1"), "Look");
        QCOMPARE(app->text("case:6"), "evals/files/2/data.csv\nevals/files/图.png");
        app->retype("case:6", "evals/files/renamed.png");
        app->click("saveCase");
        QVERIFY(app->shows("saveCase"));
        app->retype("case:6", "evals/files/2/data.csv\nevals/files/图.png");
        app->click("saveCase");
        QCOMPARE(app->scratch.read("home/skills/a/evals/files/data.csv"), "older");
        QCOMPARE(app->scratch.read("home/skills/a/evals/files/图.png"),
                 app->scratch.read("图.png"));
        app->command("Run the Test Cases");
        QVERIFY(hasBoth(app->request(2)));
    }
};

SW_SUITE(AttachmentsTest)
#include "attachments_test.moc"
