#include "core/base/livetokens.h"
#include "core/sandbox/sandbox.h"
#include "tests/support/scriptrig.h"
#include "tests/support/windowdriver.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/theme.h"

#include <QClipboard>
#include <QFileSystemModel>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTextBlock>
#include <QTextTable>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

/// With the system's real Pygments.
class CodeColoursTest final : public QObject
{
    Q_OBJECT

    /// The parts of the view's text that have that colour, with bars between.
    template<typename View>
    static QString inColour(const View &view, const QColor &colour)
    {
        QStringList parts;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange &range : block.layout()->formats()) {
                if (range.format.foreground().color() == colour)
                    parts.append(block.text().mid(range.start, range.length).trimmed());
            }
        }
        return parts.join(u'|');
    }

    template<typename View>
    static QString keywords(const View &view)
    {
        return inColour(view, ui::colors().key);
    }

    static CodeLexer::Reply lex(CodeLexer &lexer, const Code &code)
    {
        QObject context;
        std::optional<CodeLexer::Reply> reply;
        lexer.lex(code, &context, [&](const CodeLexer::Reply &given) { reply.emplace(given); });
        if (!QTest::qWaitFor([&] { return reply.has_value(); }, 20'000))
            throw std::runtime_error("no reply");
        return *reply;
    }

    static QStringList lexerCommand(const QString &flags = "-I")
    {
        return {findSystemProgram("python3"), flags, SOURCE_DIR "/resources/lexer.py"};
    }

private slots:
    void cleanup() { ui::applyTheme(ui::Theme::Light); }

    void nothingStartsUntilCodeIsShown()
    {
        const qsizetype before = ui::codeLexer().charactersLexed();
        ui::MarkdownView prose;
        prose.show();
        prose.setSourceText("Use `if`\n\n```\nif x: pass\n```");
        ui::MarkdownView hidden;
        hidden.setSourceText("```python\nimport unseen\n```");
        TRY_VERIFY_CONTAINS(textOf(&hidden), "unseen");
        TRY_VERIFY_CONTAINS(textOf(&prose), "pass");
        QTest::qWait(100);
        QCOMPARE(ui::codeLexer().charactersLexed(), before);
        hidden.show();
        QTRY_COMPARE(keywords(hidden), "import");
    }

    void theUsualLanguagesAreColoured_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("shell") << "sh" << "echo '😀中'; if true; then :; fi" << "if|then|fi";
        QTest::newRow("json") << "JSON" << "{\"😀\": 1, \"键\": \"值\"}" << "\"😀\"|\"键\"";
        QTest::newRow("python") << "/a b/Run.PY" << "\n\nx = '😀😀' if 中 else 2" << "if|else";
        QTest::newRow("yaml") << "yml" << "名: 😀\nnext: 2" << "名|next";
        QTest::newRow("javascript") << "a.cjs" << "/* 😀 if */ const a = 1" << "const";
        QTest::newRow("typescript") << "tsx" << "'😀'; interface A {}" << "interface";
        QTest::newRow("markdown") << "SKILL.md"
                                  << "---\nname: 😀\n---\n# 题\n\n```python\nimport a\n```\n"
                                  << "name|import";
    }

    void theUsualLanguagesAreColoured()
    {
        QFETCH(QString, name);
        QFETCH(QString, code);
        QFETCH(QString, expected);
        QPlainTextEdit view(code);
        ui::colourCode(&view, name);
        view.show();
        QTRY_COMPARE(keywords(view), expected);
    }

    void anEditorsColoursFollowItsTextNameAndTheme()
    {
        QPlainTextEdit view("import os");
        ui::colourCode(&view, "a.py");
        view.show();
        const QSignalSpy changes(&view, &QPlainTextEdit::textChanged);
        QTRY_COMPARE(keywords(view), "import");
        QCOMPARE(changes.size(), 0);
        QVERIFY(!view.document()->isUndoAvailable() && !view.document()->isModified());

        view.insertPlainText("pass; const; ");
        view.viewport()->repaint();
        QCOMPARE(keywords(view), "import"); // It has moved along, before the lexer answers.
        QTRY_COMPARE(keywords(view), "pass|import");
        ui::applyTheme(ui::Theme::Dark);
        QTRY_COMPARE(keywords(view), "pass|import");
        ui::colourCode(&view, "javascript");
        QTRY_COMPARE(keywords(view), "const|import");
        ui::colourCode(&view, {});
        QCOMPARE(keywords(view), "");
    }

    void fencedCodeKeepsItsMarksAndCopiesAsItIs()
    {
        ui::MarkdownView view;
        view.resize(500, 300);
        view.show();
        view.setSourceText("```python title\nx = '😀' if new else 0\nreturn x\n```",
                           "```python\nx = '😀' if while else 0\nreturn x\n```");
        QTRY_COMPARE(keywords(view), "if|else|return");
        QVERIFY(view.document()->find("while").charFormat().fontStrikeOut());
        QCOMPARE(view.document()->find("new").charFormat().background(), ui::colors().successSoft);

        const QTextCursor first = view.document()->find("x");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          {view.viewport()->width() - 24, view.cursorRect(first).center().y()});
        QCOMPARE(QGuiApplication::clipboard()->text(), "x = '😀' if new else 0\nreturn x");

        ui::applyTheme(ui::Theme::Dark);
        view.setStyleSheet(ui::themeStyleSheet());
        QTRY_COMPARE(keywords(view), "if|else|return");
    }

    void aStringMaySpanThePiecesOfALongBlock()
    {
        ui::MarkdownView view;
        view.resize(500, 300);
        view.show();
        view.setSourceText("```py\n'''\n" + u"if 😀 else\n"_s.repeated(900) + "'''\nreturn\n```");
        TRY_VERIFY_CONTAINS(textOf(&view), "return");
        view.moveCursor(QTextCursor::End);
        QTRY_COMPARE(keywords(view), "return");
    }

    void aGrowingBlockKeepsItsColours()
    {
        ui::MarkdownView view;
        view.show();
        QString text = "```python\nimport a\n";
        view.setSourceText(text);
        QTRY_COMPARE(keywords(view), "import");
        for (int i = 0; i < 10; ++i) {
            text += u"b%1\n"_s.arg(i);
            view.setSourceText(text);
            TRY_VERIFY_CONTAINS(textOf(&view), u"b%1"_s.arg(i));
            view.viewport()->repaint();
            QCOMPARE(keywords(view), "import");
        }
    }

    void growingCodeIsLexedInLinearTime()
    {
        CodeLexer lexer(lexerCommand());
        LiveTokens live(lexer);
        QSignalSpy answers(&live, &LiveTokens::changed);
        Code code{"python"};
        for (int step = 0; step < 40; ++step) {
            code.text += u"def f%1():\n    '''a\nif 😀'''\n"_s.arg(step).repeated(50);
            live.setCode(code);
            QVERIFY(answers.wait());
        }
        // Lexing all of it each time would make that 20.
        QCOMPARE_LT(lexer.charactersLexed(), 6 * code.text.size());
        const CodeTokens whole = lex(lexer, code).value();
        QTRY_VERIFY(live.tokens() == whole);

        const qsizetype before = lexer.charactersLexed();
        QVERIFY(lex(lexer, code) == whole);
        QCOMPARE(lexer.charactersLexed(), before);
    }

    void aDifferenceIsColouredByItsFilesName()
    {
        const QString start = "'''\n" + u"if 😀\n"_s.repeated(20);
        ui::DiffView view;
        view.resize(600, 500);
        view.show();
        view.showDifferences({"Old", start + "'''\nreturn 1\nbreak\n"},
                             {"New", start + "'''\nreturn 2\npass\nbreak\n"}, "a.py");
        // "pass" has the colour of a changed word.
        QTRY_COMPARE(keywords(view), "return|return|break|break");
        QCOMPARE(inColour(view, ui::colors().success), "if 😀|if 😀|'''|if 😀|if 😀|'''");
        const QTextCursor added = view.document()->find("pass");
        QCOMPARE(added.charFormat().foreground(), ui::colors().success);
        QCOMPARE(added.currentTable()->cellAt(added).format().background(),
                 ui::colors().successSoft);
    }

    void codePastALimitStaysPlain()
    {
        CodeLexer lexer(lexerCommand(), 2s);
        QVERIFY(!lex(lexer, {"python", u"a\n"_s.repeated(CodeLexer::mostCharacters)}));
        QVERIFY(!lexer.isRunning());
        // The grammar searches to the end of the text for each of these comments.
        QVERIFY(!lex(lexer, {"javascript", u"/* "_s.repeated(99'000)}));
        QCOMPARE(lex(lexer, {"python", "pass"}).value().size(), 1);
        QCOMPARE(lex(lexer, {"no such language", "pass"}).value().size(), 0);
    }

    void withoutGrammarsCodeStaysPlain()
    {
        // With -S, Python finds no installed package.
        for (const QStringList &command : {lexerCommand("-IS"), QStringList{""}}) {
            CodeLexer lexer(command);
            QVERIFY(!lex(lexer, {"python", "pass"}));
            const qsizetype tried = lexer.charactersLexed();
            QVERIFY(!lex(lexer, {"python", "return"}));
            QCOMPARE(lexer.charactersLexed(), tried);
        }
    }

    void theFilesTabAndTheConsentDialogColourScripts()
    {
        WindowDriver app;
        app.addProvider();
        writeScript(app.scratch, "a.sh", "if true; then :; fi");
        app.start();
        app.command("View: Files");
        auto *tree = app.find<QTreeView>("fileTree");
        const QModelIndex script = qobject_cast<QFileSystemModel *>(tree->model())
                                       ->index(app.scratch.path("home/skills/tool/scripts/a.sh"));
        tree->scrollTo(script);
        QTRY_VERIFY(!tree->visualRect(script).isEmpty());
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(script).center());
        QTRY_COMPARE(keywords(*app.find<QPlainTextEdit>("source")), "if|then|fi");

        app.server.play({running("a.sh", {}), answering("No")});
        app.send("Go");
        QTRY_COMPARE(keywords(*app.find<QPlainTextEdit>("consentCode")), "if|then|fi");
    }
};

SW_SUITE(CodeColoursTest)
#include "codecolours_test.moc"
