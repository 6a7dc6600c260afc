#include "tests/support/windowdriver.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/outputview.h"

#include <QDesktopServices>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTextTable>

using namespace sw;
using namespace sw::test;

class MarkdownViewTest final : public QObject
{
    Q_OBJECT

    QList<QUrl> m_opened;

    /// A last paragraph tells when the parse has come back.
    static void render(ui::MarkdownView &view, const QString &markdown,
                       const QString &lastWords = "End")
    {
        view.setSourceText(markdown + "\n\n" + lastWords);
        QVERIFY(QTest::qWaitFor([&] { return textOf(&view).endsWith(lastWords); }));
    }

public slots:
    void record(const QUrl &url) { m_opened.append(url); }

private slots:
    void tablesCodeAndListsAreRendered()
    {
        ui::MarkdownView view;
        render(view, "| A | 乙 |\n|---|--:|\n| 1 | `2` |\n\n```py\nif x:\n    *y*\n```\n\n3. "
                     "three\n4. four\n\n- [x] done");
        const auto *table =
            qobject_cast<QTextTable *>(view.document()->rootFrame()->childFrames().value(0));
        QVERIFY(table);
        QCOMPARE(table->cellAt(0, 1).firstCursorPosition().block().text(), "乙");
        QCOMPARE(table->cellAt(1, 1).firstCursorPosition().blockFormat().alignment(),
                 Qt::AlignRight);
        VERIFY_CONTAINS(textOf(&view), "if x:\n    *y*\n3.\tthree\n4.\tfour\n☑\tdone");
    }

    void markupStaysTextAndNoImageIsLoaded()
    {
        ui::MarkdownView view;
        render(view,
               "![alt](/etc/hostname) <img src='/etc/hostname'>\n\n<rules>\nBe kind\n</rules>");
        QCOMPARE(textOf(&view),
                 "Image: alt <img src='/etc/hostname'>\n<rules>\nBe kind\n</rules>\nEnd");
        QVERIFY(std::ranges::none_of(view.document()->allFormats(), &QTextFormat::isImageFormat));
    }

    void onlyWebAndMailLinksOpen()
    {
        const QStringList schemes = {"https", "mailto", "file", "ssh"};
        for (const QString &scheme : schemes)
            QDesktopServices::setUrlHandler(scheme, this, "record");
        const auto restore =
            qScopeGuard([&] { std::ranges::for_each(schemes, QDesktopServices::unsetUrlHandler); });

        for (const char *target : {"file:///etc/hostname", "https://example.com/a",
                                   "ssh://example.com", "mailto:a@example.com"}) {
            ui::MarkdownView view;
            view.show();
            render(view, u"[a link](%1)"_s.arg(target));
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                              view.cursorRect(view.document()->find("a l")).center());
        }
        QCOMPARE(m_opened, QList({QUrl("https://example.com/a"), QUrl("mailto:a@example.com")}));
    }

    void nestingPastTheLimitIsShownAsText()
    {
        for (const QString &markdown : {u"- "_s.repeated(20'000) + "x", u">"_s.repeated(40'000),
                                        u"*a **b "_s.repeated(50) + u" c** d*"_s.repeated(50)}) {
            ui::MarkdownView view;
            render(view, markdown);
            VERIFY_CONTAINS(textOf(&view), "limit of 64 levels");
        }
        VERIFY_OK(parseMarkdown(u"- "_s.repeated(100)));
    }

    void anUpdatedViewEqualsAFreshOne()
    {
        const QStringList pieces = {"# Head",
                                    "Some *text*",
                                    "---",
                                    "> Quote",
                                    "- a\n  - b",
                                    "```\ncode\n```",
                                    "```\n```",
                                    "| a | b |\n|---|---|\n| 1 | 2 |",
                                    "1. ```\n   x\n   ```",
                                    "#"};
        QRandomGenerator random(7);
        ui::MarkdownView updated;
        QStringList blocks;
        for (int step = 0; step < 150; ++step) {
            if (blocks.size() > 4 || (!blocks.isEmpty() && random.bounded(3) == 0))
                blocks.removeAt(random.bounded(blocks.size()));
            else
                blocks.insert(random.bounded(blocks.size() + 1),
                              pieces[random.bounded(pieces.size())]);
            ui::MarkdownView fresh;
            render(fresh, blocks.join("\n\n"));
            updated.setSourceText(blocks.join("\n\n") + "\n\nEnd");
            QVERIFY2(QTest::qWaitFor([&] { return updated.toHtml() == fresh.toHtml(); }),
                     qPrintable(blocks.join("\n\n")));
        }
    }

    void boldNeedsNoSpacesInChinese()
    {
        ui::MarkdownView view;
        render(view, "**注意：**不要编造，这是**「重要」**的。`甲：**乙`");
        QCOMPARE(textOf(&view), "注意：不要编造，这是「重要」的。甲：**乙\nEnd");
        QCOMPARE(view.document()->find("重要").charFormat().fontWeight(), QFont::Bold);
        QVERIFY(view.document()->find("编造").charFormat().fontWeight() != QFont::Bold);

        render(view, "增长**50%**以上，**注意:**用**`git`**和\\*号", "Done");
        QCOMPARE(textOf(&view), "增长50%以上，注意:用git和*号\nDone");
    }

    void aHugeTableIsRefused()
    {
        const auto table = [](int columns, int rows) {
            return u"|a"_s.repeated(columns) + "|\n" + u"|-"_s.repeated(columns) + "|\n"
                   + u"|x|\n"_s.repeated(rows);
        };
        VERIFY_OK(parseMarkdown(table(64, 10)));
        VERIFY_FAILS(parseMarkdown(table(10'000, 10'000)), "limit of 64 columns");
        VERIFY_FAILS(parseMarkdown(table(10, 3000)), "cells");
    }

    void formulasAreShownAsWrittenAndPricesAreText()
    {
        const auto shown = [](const QString &markdown) {
            ui::MarkdownView view;
            render(view, markdown);
            return textOf(&view).chopped(3).trimmed().replace(QChar::LineSeparator, u'\n');
        };
        for (const QString formula :
             {"$2*a*b$", "So \\(a_1 * b_2 * \\{c\\}\\).", "面积是$a*b*c$。", "\\[x^2 * y * z\\]",
              "$$\na \\\\\n- b*c*d\n=\n$$", "$ a * b = c*d*e $", "$ a*b*c $",
              R"(\begin{align} a*b*c &= 1 \\ x \end{align})", "$$|a*b| = |c*d|$$"})
            QCOMPARE(shown(formula), formula);
        QCOMPARE(shown("**$5** or *$10*, 5$ or **6$**; **$HOME** and **$PATH**; \\$3 \\[1\\]"),
                 "$5 or $10, 5$ or 6$; $HOME and $PATH; $3 [1]");
        QCOMPARE(shown("**$x_1$** in `$a*b$`"), "$x_1$ in $a*b$");
        const QString table =
            shown("| Price ($) | Tax ($) |\n|---|---|\n| $$ a | b $$ |\n| $a*b*c$ | $5 |");
        QVERIFY2(!table.contains(u'|') && table.contains("$a*b*c$"), qPrintable(table));
        const QString bars = shown("| a | b |\n|---|---|\n| $|a|*b*c$ | $5 |");
        QVERIFY2(bars.contains("$|a|*b*c$") && bars.contains("$5"), qPrintable(bars));
        QCOMPARE(shown("- Cheap: $$\n- Dear: $$$").count(u'•'), 2);
    }

    void outputThatIsCutSaysSo()
    {
        for (const QString &lead : {u""_s, u"a"_s}) {
            ui::OutputView view("output", "Output",
                                lead + (u"😀"_s.repeated(500) + "\n\n").repeated(320));
            QVERIFY(view.toPlainText().endsWith("😀\n\n[The rest is not shown.]"));
        }
    }
};

SW_SUITE(MarkdownViewTest)
#include "markdownview_test.moc"
