#include "core/library/filesearch.h"
#include "core/library/scan.h"
#include "core/services/services.h"
#include "tests/bench/measuring.h"
#include "tests/support/markdownsamples.h"
#include "tests/support/windowdriver.h"
#include "ui/visual/visualeditor.h"

#include <QPlainTextEdit>
#include <QProcess>
#include <QTextBrowser>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

namespace {

struct Typing
{
    Samples holds;  ///< For each key, the longest that it or what it set off held the GUI thread.
    Samples delays; ///< Until the preview changed.
};

/// Types prose at about ten keys a second, with a pause after each sentence.
Typing typeInto(QWidget *editor, const QTextDocument *preview, int keystrokes = 300)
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

/// The bundled skills' own Markdown, over and over, with a table and code in each round.
QString mixedMarkdownOfSize(qsizetype size)
{
    const QStringList samples = markdownSamples().mid(1);
    QString text;
    for (qsizetype i = 0; text.size() < size; ++i) {
        const QString &sample = samples[i % samples.size()];
        text += sample.sliced(md::Source(sample).bodyStart())
                + u"\n| Step | **Tool** | Why |\n|---|---|---|\n"_s
                + u"| %1 | `run --fast` | Because the reader wants to know |\n"_s.arg(i).repeated(8)
                + u"\n```python\n"_s
                + u"total = sum(row[%1] for row in rows)  # in cents\n"_s.arg(i).repeated(8)
                + "```\n\n";
    }
    return text;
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

    void typingInTheVisualEditor()
    {
        for (const auto &[size, target] : {std::pair(50'000, 8), std::pair(300'000, 16)}) {
            WindowDriver app;
            app.isNewUser = true;
            app.scratch.writeSkill("large", mixedMarkdownOfSize(size));
            app.start();
            auto *editor = app.find<ui::VisualEditor>("visual");
            editor->setFocus();
            Samples holds;
            for (const char *place : {"| Step", "wants to know", "# in cents"}) {
                const qsizetype found = editor->source().text().indexOf(place, size / 2);
                editor->select({place[0] == '|' ? found - 1 : found, 0});
                QTest::qWait(1500);
                holds += typeInto(editor, nullptr, 100).holds;
            }
            report(qPrintable(u"keystroke in Visual, %1 KB of text, tables and code, median"_s.arg(
                       size / 1000)),
                   quantile(holds, 0.5), "ms");
            report("  p99", quantile(holds, 0.99), "ms", target);
        }
    }

    void openingALargeSkill()
    {
        WindowDriver app;
        app.isNewUser = true;
        const QString path = app.scratch.writeSkill("large", mixedMarkdownOfSize(300'000));
        app.scratch.writeSkill("small", "Body");
        app.start();
        QPlainTextEdit bare;
        bare.resize(app.find("visual")->size());
        bare.show();
        Samples ours;
        Samples floor;
        for (int round = 0; round < 9; ++round) {
            app.openSkill("small/SKILL.md");
            bare.clear();
            QTest::qWait(700);
            QElapsedTimer clock;
            clock.start();
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            bare.setPlainText(QString::fromUtf8(file.readAll()));
            QCoreApplication::processEvents();
            floor.append(elapsedMs(clock));
            clock.start();
            app.openSkill("large/SKILL.md");
            ours.append(elapsedMs(clock));
        }
        report("300 KB into a bare QPlainTextEdit", quantile(floor, 0.5), "ms");
        report("opening that skill, against that", quantile(ours, 0.5) / quantile(floor, 0.5), "×",
               2);
    }

    void searchingALargeLibrary()
    {
        const Scratch scratch;
        writeLibrary(scratch, "many", 10'000);
        QList<SkillInfo> skills;
        for (const Catalog catalog = scanSources({{scratch.path("many")}});
             const CatalogEntry &entry : catalog.entries())
            skills.append(entry.skill);
        Samples ratios;
        for (int round = 0; round < 7; ++round) {
            QElapsedTimer clock;
            clock.start();
            QCOMPARE(QProcess::execute("grep", {"-ri", "no such phrase", scratch.path("many")}), 1);
            const double grep = elapsedMs(clock);
            clock.start();
            QVERIFY(searchFiles(skills, {}, {"no such phrase"}).value().files.isEmpty());
            ratios.append(elapsedMs(clock) / grep);
        }
        report("searching 10,000 skills, against grep -ri", quantile(ratios, 0.5), "×", 2);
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
