#include "core/services/services.h"
#include "tests/support/check.h"
#include "tests/support/markdownsamples.h"
#include "tests/support/windowdriver.h"
#include "ui/visual/htmlimport.h"
#include "ui/visual/linepainter.h"
#include "ui/visual/visualeditor.h"

#include <QAccessible>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

class VisualTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;
    ui::VisualEditor *editor = nullptr;

    void open(const QString &body, const QString &fields = {})
    {
        app->scratch.writeSkill("s", body, fields);
        app->start();
        editor = app->find<ui::VisualEditor>("visual");
        editor->setFocus();
    }

    QString body() const
    {
        return editor->source().text().sliced(editor->source().bodyStart()).trimmed();
    }
    void press(const char *keys) const { app->press(QKeySequence(keys)); }
    void select(const QString &text) const
    {
        editor->select({editor->source().text().lastIndexOf(text), text.size()});
    }
    QPoint pointOf(const QString &text) const
    {
        return editor->caretRectAt(editor->source().text().lastIndexOf(text) + 1)
            .center()
            .toPoint();
    }

    void choose(const QString &button, const QString &item) const
    {
        app->click(button);
        app->chooseFromMenu(item);
    }

    /// What is on the screen, with bars between cells.
    QString shown() const
    {
        QStringList lines;
        for (const ui::LineBox &box : editor->visibleBoxes()) {
            QStringList fields;
            for (const ui::PlacedField &field : box.fields)
                fields.append(
                    QString(field.layout->shownText()).remove(QChar(0x2060)).simplified());
            lines.append(fields.join(u'|'));
        }
        lines.removeAll(QString());
        return lines.join(u'\n');
    }

    void paste(const std::function<void(QMimeData &)> &fill) const
    {
        auto *data = new QMimeData;
        fill(*data);
        QApplication::clipboard()->setMimeData(data);
        press("Ctrl+V");
    }

private slots:
    void init() { app.emplace().isNewUser = true; }
    void cleanup() { app.reset(); }

    void markersShowOnlyAtTheCaret()
    {
        open("# Title\n\nFor {tone}, **never** guess. See [style](style.md).\n\n- [ ] Check\n\n| A "
             "| B |\n|---|---|\n| `c` | <d> |\n\n```sh\nls *a*\n```",
             ownFields("parameters: {tone: {default: calm}}"));
        QCOMPARE(app->text("cardName"), "s");
        QCOMPARE(shown(),
                 "Title\nFor tone: calm , never guess. See style.\nCheck\nA|B\nc|<d>\nsh\nls *a*");
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, pointOf("ever"));
        VERIFY_CONTAINS(shown(), "**never** guess. See style.");
        QVERIFY(!app->window->isWindowModified());

        const ui::LineBox task = editor->visibleBoxes().at(
            editor->source().indexAt(editor->source().text().indexOf("Check")));
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {},
                          ui::itemMarkerRect(editor->page(), task).center().toPoint());
        VERIFY_CONTAINS(body(), "- [x] Check");
        app->click("previewButton");
        QVERIFY(app->find("moreFormats"));
        retype(app->find("parameters")->findChild<QWidget *>("value:tone"), "warm");
        TRY_VERIFY_CONTAINS(shown(), "tone: warm");
        app->click("allFields");
        QVERIFY(app->shows("form"));
    }

    void aSkillIsWrittenWithoutTypingMarkdown()
    {
        open("Start");
        press("Ctrl+A");
        type(editor, "周报");
        choose("headingButton", "Heading 1");
        press("Return");
        type(editor, "Write for 经理 and ");
        press("Ctrl+B");
        type(editor, "never ");
        press("Ctrl+B");
        press("Ctrl+I");
        type(editor, "guess");
        choose("tableButton", "Insert a Table");
        for (const char *cell : {"项", "a|b", "1"}) {
            type(editor, cell);
            press("Tab");
        }
        press("Return");
        press("Return");
        choose("listButton", "Numbered List");
        type(editor, "One");
        press("Return");
        type(editor, "Two");
        press("Tab");
        choose("codeButton", "Code Block");
        app->pick("bash");
        type(editor, "ls");
        select("经理");
        choose("parameterButton", "Make a Parameter");
        app->retype("nameField", "读者");
        app->click("confirmName");
        QCOMPARE(
            body(),
            "# 周报\nWrite for {读者} and **never** *guess*\n\n| 项 | a\\|b |\n| --- | --- |\n| "
            "1 |  |\n\n1. One\n   1. Two\n\n      ```bash\n      ls\n      ```");
        TRY_VERIFY_CONTAINS(shown(), "读者: 经理");

        select("项");
        choose("linkButton", "Move to a Reference File");
        app->click("confirmName");
        QCOMPARE(app->scratch.read("home/skills/s/references/周报.md"),
                 "| 项 | a\\|b |\n| --- | --- |\n| 1 |  |\n");
        press("Ctrl+End");
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          pointOf("周报.md]"));
        QCOMPARE(shown(), "项|a|b\n1|");
    }

    void anInputMethodComposesInPlace()
    {
        open("| a |\n|---|");
        press("Down");
        press("End");
        const QRectF before = editor->inputMethodQuery(Qt::ImCursorRectangle).toRectF();
        QInputMethodEvent composing("ni hao", {});
        QCoreApplication::sendEvent(editor, &composing);
        QCOMPARE(shown(), "ani hao");
        QVERIFY(!app->window->isWindowModified());
        QVERIFY(editor->inputMethodQuery(Qt::ImCursorRectangle).toRectF().x() > before.x());
        type(editor, "你好");
        QCOMPARE(shown(), "a你好");
        press("Ctrl+Z");
        QVERIFY(!app->window->isWindowModified());
    }

    void whatIsPastedBecomesMarkdown()
    {
        open("A");
        press("Ctrl+End");
        paste([](QMimeData &data) {
            data.setHtml("<table></table>");
            data.setText("名\tNote\r\n1\t\"a\nb\"\r\n");
        });
        QCOMPARE(body(), "A\n\n| 名 | Note |\n| --- | --- |\n| 1 | a<br>b |");
        press("Ctrl+End");
        QImage red(30, 20, QImage::Format_RGB32);
        red.fill(Qt::red);
        paste([&](QMimeData &data) { data.setImageData(red); });
        VERIFY_CONTAINS(body(), "![image](assets/image.png)");
        QTRY_COMPARE(editor->visibleBoxes().last().pictures.size(), 1);
        select("A");
        paste([](QMimeData &data) { data.setText("https://a.example"); });
        QVERIFY(body().startsWith("[A](https://a.example)"));

        QCOMPARE(ui::markdownOfHtml("<h2>T</h2><p>A <b>b </b><a href='http://c'>c</a> "
                                    "<code>d_e</code> *f*</p><ol><li>1<ul><li>2</ul></ol>"
                                    "<blockquote>q</blockquote><pre>x\n  "
                                    "y</pre><table><tr><th>h<tr><td>i|j</table><script>k</script>"),
                 "## T\n\nA **b** [c](http://c) `d_e` \\*f\\*\n\n1. 1\n   - 2\n\n> q\n\n```\nx\n  "
                 "y\n```\n\n| h |\n| --- |\n| i\\|j |");
    }

    void findCopyAndScreenReadersSeeTheText()
    {
        open("# One\n\nA **bold** word\n" + QString("\nFiller").repeated(200) + "\n\nneedle");
        press("Ctrl+F");
        type(app->find("findQuery"), "needle");
        TRY_VERIFY_CONTAINS(shown(), "needle");
        retype(app->find("findQuery"), "**");
        press("F3");
        const TextRange match = editor->selection();
        press("F3");
        QVERIFY(editor->selection() != match);
        press("Escape");
        select("ld** wo");
        press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "**ld** wo");
        QAccessibleTextInterface *text =
            QAccessible::queryAccessibleInterface(editor)->textInterface();
        int start = 0;
        int end = 0;
        QCOMPARE(text->textAtOffset(text->cursorPosition(), QAccessible::LineBoundary, &start, &end)
                     .trimmed(),
                 "A **bold** word");
        press("Ctrl+Alt+1");
        QCOMPARE(app->find<QPlainTextEdit>("source")->textCursor().selectedText(), "ld** wo");
    }

    void aMisspeltWordIsMarkedAndCorrected()
    {
        open("A mispeled `wrd` in file_nme.py 中文");
        const auto faults = [this] {
            return editor->page()
                .boxOf(editor->source().indexAt(editor->source().text().indexOf("A misp")))
                .fields[0]
                .layout->misspellings();
        };
        QTRY_COMPARE(faults().size(), 1);
        select("speled");
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, {});
        editor->select({editor->source().text().indexOf("peled"), 0});
        QCoreApplication::sendEvent(editor, &menu);
        app->chooseFromMenu("misspelled");
        QVERIFY(body().startsWith("A misspelled `wrd`"));
    }

    void sectionsAreReorderedInTheOutline()
    {
        open("## A\n\na\n\n## B\n\nb");
        app->click("outlineButton");
        app->find<QListWidget>("outlineList")->setCurrentRow(1);
        app->click("sectionUpButton");
        QCOMPARE(body(), "## B\n\nb\n\n## A\n\na");
        QCOMPARE(app->text("outlineList").simplified(), "B A");
    }

    void aLaptopShowsThirtyLinesOfEightyColumns()
    {
        open(QString("Line\n").repeated(100));
        QVERIFY(app->shows("chatMessage"));
        app->click("problemCount");
        QVERIFY(app->shows("problems"));
        app->click("problemCount");
        press("PgDown");
        QTRY_COMPARE_GE(editor->viewport()->height() / editor->visibleBoxes().at(1).area.height(),
                        30);
        press("Ctrl+Alt+1");
        const auto *source = app->find<QPlainTextEdit>("source");
        const QFontMetrics metrics(source->document()->defaultFont());
        QVERIFY(source->viewport()->height() >= 30 * metrics.lineSpacing());
        QVERIFY(source->viewport()->width() >= metrics.horizontalAdvance(QString(80, u'x')));
    }

    void afterAnyKeysUndoRestoresTheBytes()
    {
        open("Body");
        const QStringList keys =
            u"Left Right Up Down Home End PgDown PgUp Shift+Down Shift+Right Ctrl+Shift+Left "
            u"Backspace Delete Return Shift+Return "
            "Ctrl+Return Ctrl+Backspace Ctrl+B Ctrl+I Ctrl+` Ctrl+Shift+B Ctrl+X Ctrl+V Alt+Up Alt+Right x Space * ` | # - > Tab"_s
                .split(u' ');
        QRandomGenerator random(19);
        const QStringList samples = markdownSamples();
        for (const QString &text : samples) {
            ui::FileDocument &file = *editor->file();
            file.replaceText(text);
            file.textDocument()->clearUndoRedoStacks();
            for (int round = text == samples.first() ? 1200 : 25; round > 0; --round) {
                if (round % 8 == 0)
                    QTest::mouseClick(
                        editor->viewport(), Qt::LeftButton, {},
                        {random.bounded(1, editor->width()), random.bounded(1, editor->height())});
                if (round % 25 == 0)
                    editor->select({editor->source().bodyStart()
                                        + random.bounded(editor->source().text().size()
                                                         - editor->source().bodyStart() + 1),
                                    0});
                editor->setFocus();
                QTest::keySequence(editor, QKeySequence(keys[random.bounded(keys.size())]));
                if (round % 5 == 0)
                    editor->viewport()->repaint();
                if (round % 25 != 1)
                    continue;
                QVERIFY(file.text().startsWith(text.first(md::Source(text).bodyStart())));
                while (file.textDocument()->isUndoAvailable())
                    file.textDocument()->undo();
                QCOMPARE(file.text(), text);
            }
        }
    }

    void aDialogDoesNotEditTextThatChangedUnderIt()
    {
        app->scratch.write("home/skills/s/assets/a.txt", "");
        open("See [a](assets/a.txt) now");
        select("See [a](assets/a.txt) now");
        choose("linkButton", "Move to a Reference File");
        app->scratch.writeSkill("s", "New\n\nSee [a](assets/a.txt) now");
        QTRY_VERIFY(body().startsWith("New"));
        app->click("confirmName");
        VERIFY_CONTAINS(app->text("nameNotice"), "Another program");
        app->clickCaption("Cancel");
        select("See [a](assets/a.txt) now");
        choose("linkButton", "Move to a Reference File");
        app->click("confirmName");
        QCOMPARE(app->scratch.read("home/skills/s/references/notes.md"),
                 "See [a](../assets/a.txt) now\n");
    }
};

SW_SUITE(VisualTest)
#include "visual_test.moc"
