#include "core/services/services.h"
#include "tests/bench/measuring.h"
#include "tests/support/windowdriver.h"

#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

namespace {

constexpr int keystrokes = 300;

struct Typing
{
    Samples holds;  ///< For each key, the longest that it or what it set off held the GUI thread.
    Samples delays; ///< Until the preview changed.
};

/// Types prose at about ten keys a second, with a pause after each sentence.
Typing typeInto(QWidget *editor, const QTextDocument *preview)
{
    const QByteArray sentence = "Say what is wrong, and why.\n";
    Typing typing;
    for (int i = 0; i < keystrokes; ++i) {
        const char key = sentence[i % sentence.size()];
        QElapsedTimer clock;
        clock.start();
        QObject listener;
        if (preview)
            QObject::connect(
                preview, &QTextDocument::contentsChanged, &listener,
                [&] { typing.delays.append(elapsedMs(clock)); }, Qt::SingleShotConnection);
        QKeyEvent press(QEvent::KeyPress, key == '\n' ? Qt::Key_Return : toupper(key), {},
                        QString(QChar(key)));
        QCoreApplication::sendEvent(editor, &press);
        QCoreApplication::processEvents(); // It is painted.
        const double own = elapsedMs(clock);
        typing.holds.append(std::max(
            own, longestHoldUntil([&] { return clock.hasExpired(key == '\n' ? 600 : 110); })));
    }
    return typing;
}

void putCursorInTheMiddle(QPlainTextEdit *editor)
{
    QTextCursor cursor =
        editor->document()->find("unclear", editor->document()->characterCount() / 2);
    cursor.movePosition(QTextCursor::EndOfBlock);
    editor->setTextCursor(cursor);
    editor->setFocus();
    QTest::qWait(1500);
}

} // namespace

class EditingBench final : public QObject
{
    Q_OBJECT

private slots:
    void typingInALargeSkill()
    {
        const QString instructions = instructionsOfSize(300'000);
        QPlainTextEdit bare(instructions);
        bare.resize(440, 600);
        bare.show();
        putCursorInTheMiddle(&bare);
        report("keystroke in a bare QPlainTextEdit, p99",
               quantile(typeInto(&bare, nullptr).holds, 0.99), "ms");
        bare.hide();

        WindowDriver app;
        app.scratch.writeSkill("large", instructions,
                               "parameters:\n  tone:\n    default: |\n      plain");
        app.start();
        const QTextDocument *preview = app.find<QTextBrowser>("preview")->document();
        QTRY_VERIFY(preview->characterCount() > 200'000);
        putCursorInTheMiddle(app.find<QPlainTextEdit>("source"));
        const Typing inSource = typeInto(app.find("source"), preview);
        report("keystroke in the source of 300 KB, median", quantile(inSource.holds, 0.5), "ms");
        report("  p99", quantile(inSource.holds, 0.99), "ms", 16);
        report("  until the preview follows, p99", quantile(inSource.delays, 0.99), "ms", 100);

        // The worst case: each key changes the preview in hundreds of places.
        app.editSource("plain", "A");
        const Typing inValue = typeInto(app.find("source"), preview);
        report("keystroke in a value used 700 times, p99", quantile(inValue.holds, 0.99), "ms", 16);
        app.click("saveButton");
        app.scratch.writeSkill("large", instructions);

        app.command("View: Form");
        QTest::qWait(5000); // The preview is written anew.
        auto *field = find<QPlainTextEdit>(app.find("field:instructions"));
        putCursorInTheMiddle(field);
        const Typing inForm = typeInto(field, preview);
        report("keystroke in the form of 300 KB, p99", quantile(inForm.holds, 0.99), "ms", 16);
        report("  until the preview follows, p99", quantile(inForm.delays, 0.99), "ms", 100);
    }

    void theWindowWithALargeLibrary()
    {
        WindowDriver app;
        app.start();
        writeLibrary(app.scratch, "many", 10'000);
        Library &library = app.services->library();
        VERIFY_OK(library.addSource(app.scratch.path("many")));
        QDeadlineTimer settled(QDeadlineTimer::Forever);
        report("longest hold while 10,000 skills are read", longestHoldUntil([&] {
                   if (!library.isScanning() && settled.isForever())
                       settled.setRemainingTime(300ms);
                   return settled.hasExpired();
               }),
               "ms");

        const QString path =
            app.scratch.write("many/group-50/new/SKILL.md", skillText("new", "Body").toUtf8());
        QElapsedTimer clock;
        clock.start();
        longestHoldUntil([&] { return library.catalog().entryAt(path) != nullptr; });
        report("until a new skill among them appears", elapsedMs(clock), "ms", 1000);
    }
};

SW_SUITE(EditingBench)
#include "editing_bench.moc"
