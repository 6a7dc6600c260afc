#include "tests/support/check.h"
#include "tests/support/releasedhome.h"
#include "tests/support/windowdriver.h"

using namespace sw;
using namespace sw::test;

class UpgradeTest final : public QObject
{
    Q_OBJECT

private slots:
    void theWindowOpensAReleasedHomeAsItWasLeft()
    {
        WindowDriver app;
        const QJsonValue expected = ReleasedHome(app.scratch).expected();
        // Its providers get our server's address, and it checks for no updates.
        app.scratch.write(
            "home/settings.ini",
            app.scratch.read("home/settings.ini")
                .replace("127.0.0.1:47613", "127.0.0.1:" + QByteArray::number(app.server.port()))
                .replace("days=7", "days=0"));
        app.server.answerWith("Hello again");
        app.start();
        VERIFY_CONTAINS(app.text("recoveryNotice"), "zhoubao/SKILL.md");
        QCOMPARE(app.text("answerText"), "Farewell, Mira.");

        app.say("More");
        QCOMPARE(app.text("answerText"), "Hello again");

        app.press(QKeySequence("Ctrl+2"));
        QTRY_COMPARE(app.texts("columnTitle").size(),
                     expected["comparisons"][3]["columns"].toArray().size());
    }
};

SW_SUITE(UpgradeTest)
#include "upgrade_test.moc"
