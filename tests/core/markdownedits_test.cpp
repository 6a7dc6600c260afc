#include "core/markdown/extraction.h"
#include "core/markdown/headings.h"
#include "core/skill/skillreader.h"
#include "tests/support/check.h"
#include "tests/support/markdownactions.h"
#include "tests/support/markdownsamples.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

class MarkdownEditsTest final : public QObject
{
    Q_OBJECT

    /// In both texts ¦ is the caret, and « » surround a selection.
    static QString after(const QString &action, QString text)
    {
        text.replace(u'¦', "«»");
        const TextRange selection = TextRange::between(text.indexOf(u'«'), text.indexOf(u'»') - 1);
        text.remove(u'«').remove(u'»');
        const md::Change change = markdownActions()[action](md::Source(text), selection);
        return change.edit.appliedTo(text)
            .insert(change.selection.end(), u'»')
            .insert(change.selection.start, u'«')
            .replace("«»", "¦");
    }

private slots:
    void eachActionDoesWhatAWriterExpects_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("wanted");
        const auto row = [](const char *action, const char *before, const char *wanted) {
            QTest::addRow("%s %s", action, before) << action << before << wanted;
        };
        row("bold", "a «b »c", "a **«b»** c");
        row("bold", "a **«b»** c", "a «b» c");
        row("bold", "a wo¦rd", "a **wo¦rd**");
        row("bold", "a ¦", "a **¦**");
        row("bold", "a **b ¦**", "a **b** ¦");
        row("bold", "a **¦**", "a ¦");
        row("bold", "«a **b** c»", "**«a b c»**");
        row("bold", "- «a\n- b»", "- **«a**\n- **b»**");
        row("bold", "请«不要»猜", "请**«不要»**猜");
        row("italic", "**«a»**", "***«a»***");
        row("italic", "**a¦**", "**a*¦***");
        row("code", "«a`b»", "`` «a`b» ``");
        row("heading", "- a¦", "## a¦");
        row("quote", "> a¦", "a¦");
        row("numbers", "«a\n\nb»", "1. «a\n\n2. b»");
        row("bullets", "- a¦", "a¦");
        row("enter", "1. a¦\n2. b", "1. a\n2. ¦\n3. b");
        row("enter", "1. a¦\n1. b", "1. a\n2. ¦\n1. b");
        row("enter", "- [x] a¦", "- [x] a\n- [ ] ¦");
        row("enter", "- a\n- ¦", "- a\n\n¦");
        row("enter", "- a\n  - ¦", "- a\n- ¦");
        row("enter", "> a¦", "> a\n> ¦");
        row("enter", "|a¦|\n|-|\n|b|", "|a|\n|-|\n|b¦|");
        row("enter", "|a|b¦|\n|-|-|\n|c|", "|a|b|\n|-|-|\n|c| ¦ |");
        row("enter", "- a\n  b¦", "- a\n  b\n- ¦");
        row("bold", "**a «b»**", "**a** «b»");
        row("bold", "**a «b» c**", "**a** «b» **c**");
        row("type", "```\na\n¦```", "```\na\n```\nx|¦");
        row("type", "¦```\na\n```", "x|¦\n```\na\n```");
        row("type", "```¦\na\n```", "```x|¦\na\n```");
        row("backspace", "```\na\n```¦", "```\na¦\n```");
        row("backspace", "```¦\n```", "¦");
        row("delete", "«a\n```\nb\n»```\nc", "¦\n```\n\n```\nc");
        row("delete", "a\n«```\nb\n```»\nc", "a\n¦\nc");
        row("tick", "``¦\n\n```py\na\n```", "```¦\n```\n\n```py\na\n```");
        row("tick", "```¦\n```", "````¦\n````");
        row("tick", "```\na\n``¦\n```\nb", "```\na\n```¦\nb");
        row("backspace", "```sh\n¦\nlast", "```sh¦\n\nlast");
        row("bold", "```\na¦\n```", "```\na¦\n```");
        row("italic", "2 * 3 and ¦*b*", "2 * 3 and *¦**b*");
        row("fence", "- a\n  «b»", "- a\n  ```sh\n«  b»\n  ```");
        row("enter", "```sh¦\na\n```", "```sh\n¦\na\n```");
        row("enter", "**a¦ b**", "**a**\n**¦b**");
        row("enter", "**a¦**", "**a**\n¦");
        row("enter", "# ¦a", "\n# ¦a");
        row("enter", "```\n  a¦\n```", "```\n  a\n  ¦\n```");
        row("enter", "|a|\n|-|\n| b |\n| ¦ |", "|a|\n|-|\n| b |\n\n¦");
        row("shift-enter", "- a¦", "- a\n  ¦");
        row("shift-enter", "|a¦|\n|-|", "|a<br>¦|\n|-|");
        row("indent", "1. a\n2. b¦\n   c\n3. d", "1. a\n   1. b¦\n      c\n2. d");
        row("outdent", "- a\n    - b¦", "- a\n- b¦");
        row("backspace", "## ¦a", "¦a");
        row("backspace", "a\n\n¦b", "a\n¦b");
        row("backspace", "a {tone}¦", "a ¦");
        row("backspace", "a😀¦", "a¦");
        row("backspace", "**a**¦", "a¦");
        row("backspace", "---\na: b\n---\n¦c", "---\na: b\n---\n¦c");
        row("backspace", "| a | ¦b |\n|-|-|", "| a¦ | b |\n|-|-|");
        row("backspace", "```\n¦\n```", "¦");
        row("backspace", "x «y **a» b**", "x ¦** b**");
        row("backspace", "| «a | b |\n|-|-|\n| c» | d |", "| ¦ |  |\n|-|-|\n|  | d |");
        row("backspace", "«a\n\n```\nb» c\n```", "¦\n```\n c\n```");
        row("delete", "a¦\n- b", "a¦b");
        row("type", "|a¦|\n|-|", "|ax\\|¦|\n|-|");
        row("fence", "a¦\nb", "a\n\n```sh\n¦\n```\n\nb");
        row("paste", "a¦", "a\n\n| a | b |\n| --- | --- |\n| c |  |¦\n\n");
        row("tab", "|a¦|b|\n|-|-|", "|a|«b»|\n|-|-|");
        row("tab", "|a|b¦|\n|-|-|", "|a|b|\n|-|-|\n| ¦ |  |");
        row("table3", "| a¦   | b |\n|:--|--:|\n| c |",
            "| a   | ¦ | b |\n|:--| --- |--:|\n| c |  |  |");
        row("table5", "|h|\n|-|\n| a¦ |\n|b|", "|h|\n|-|\n|b|\n| «a» |");
        row("table7", "| a¦ | b |\n|:--|--:|", "| b | «a» |\n|--:|:--|");
        row("table8", "|h|\n|-|\n|a¦|", "|«h»|\n|-|");
        row("table9", "a | b¦\n-|-", "|«a» |\n|-|");
    }

    void eachActionDoesWhatAWriterExpects()
    {
        QFETCH(QString, action);
        QFETCH(QString, before);
        QTEST(after(action, before), "wanted");
    }

    void onlyRealMarkersAreHidden()
    {
        for (const char *text : {"2 * 3 * 4", "snake_case_name", "**open", "*.py and *.js", "a[0](",
                                 "C:\\dir", "~one~", "<tag>", "[](x)"})
            QCOMPARE(md::plainText(QString(text)), text);
        QCOMPARE(md::plainText(u"***a** b* `*c*` [**d**](e(f)) **注意：**不"),
                 "a b *c* d 注意：不");
        QCOMPARE(md::plainText(md::escaped("**a** `b` [c](d) 2 * 3")), "**a** `b` [c](d) 2 * 3");
    }

    /// The range of an action is the lines that it is given, with the list, table or code around
    /// them.
    void anActionChangesOnlyItsOwnRange()
    {
        QRandomGenerator random(19);
        const QMap<QString, MarkdownAction> all = markdownActions();
        const QStringList samples = markdownSamples();
        for (const QString &text : samples) {
            const md::Source source(text);
            const QList<md::SourceLine> &lines = source.lines();
            const auto somewhere = [&](qsizetype from, qsizetype reach) {
                const qsizetype position = std::min(from + random.bounded(reach), text.size());
                const TextRange field = source.fieldAt(position);
                return std::clamp(position, field.start, field.end());
            };
            for (int round = text == samples.first() ? 2000 : 20; round > 0; --round) {
                const qsizetype start =
                    somewhere(source.bodyStart(), text.size() - source.bodyStart() + 1);
                const TextRange selection = TextRange::between(
                    start, round % 2 == 0 ? start : std::max(start, somewhere(start, 90)));
                qsizetype first =
                    std::max(source.lineAt(start).first - 1, source.frontMatterLines());
                qsizetype last =
                    std::min(source.lineAt(selection.end()).last + 1, lines.size() - 1);
                while (
                    first > 0
                    && (lines[first].lists > 0 || lines[first].kind == md::SourceLine::Kind::Blank))
                    --first;
                while (
                    last + 1 < lines.size()
                    && (lines[last].lists > 0 || lines[last].kind == md::SourceLine::Kind::Blank))
                    ++last;
                for (const auto [name, action] : all.asKeyValueRange()) {
                    const md::Change change = action(source, selection);
                    const QString edited = change.edit.appliedTo(text);
                    const QByteArray what =
                        u"%1 on “%2” before “%3”"_s
                            .arg(name, selection.in(text), text.mid(selection.end(), 40))
                            .toUtf8();
                    QVERIFY2(edited.startsWith(
                                 text.first(std::max(lines[first].start, source.bodyStart()))),
                             what);
                    QVERIFY2(edited.endsWith(text.sliced(lines[lines[last].last].end)), what);
                    QVERIFY2(change.selection.start >= 0 && change.selection.length >= 0
                                 && change.selection.end() <= edited.size(),
                             what);
                }
            }
        }
    }

    void aMovedSectionKeepsEveryLine()
    {
        const md::Source source("# A\n\na\n\n## A1\n\n\n# B\n```\n# no\n```\n\n# C\nc");
        const QList<md::Heading> headings = md::headingsOf(source);
        QCOMPARE(md::siblingOf(headings, 2, true), 0);
        QCOMPARE(md::siblingOf(headings, 1, false), -1);
        QVERIFY(!md::moveSection(source, headings[0], headings[1]));
        QCOMPARE(md::moveSection(source, headings[3], headings[0])->edit.appliedTo(source.text()),
                 "# C\nc\n\n# A\n\na\n\n## A1\n\n\n# B\n```\n# no\n```");
        QCOMPARE(md::moveSection(source, headings[0], headings[3])->edit.appliedTo(source.text()),
                 "# B\n```\n# no\n```\n\n# C\nc\n\n\n# A\n\na\n\n## A1");
    }

    void aSelectionBecomesAParameterOrAPassage()
    {
        const Skill skill =
            parseSkill("---\nname: s\ndescription: D\n---\n## Tone\n\nBe 礼貌.\n", "/s/SKILL.md");
        const md::Extraction made =
            md::extractParameter(skill, {skill.text.indexOf("礼貌"), 2}, "语气", "礼貌").value();
        const Skill edited = parseSkill(made.text, skill.path);
        QCOMPARE(edited.parameter("语气")->defaultValue, "礼貌");
        QCOMPARE(made.text.sliced(made.caret - 7), "Be {语气}.\n");
        VERIFY_FAILS(md::extractParameter(edited, {made.caret, 0}, "语气", {}), "already");
        VERIFY_FAILS(md::extractParameter(skill, {10, 1}, "a", {}), "only in the instructions");
        VERIFY_FAILS(md::Passage::of(md::Source(made.text), edited.body, edited.parameters),
                     "holds the parameter");
        const md::Passage passage = md::Passage::of(md::Source(skill.text), skill.body, {}).value();
        QCOMPARE(passage.text, "## Tone\n\nBe 礼貌.\n");
        QVERIFY(passage.replacedBy("L").edit.appliedTo(skill.text).endsWith("---\n## Tone\n\nL\n"));
    }

    void codeIsCopiedWithoutItsItemsIndentation()
    {
        const QString text = "1. Run\n   ```\n   if a:\n     b\n   ```";
        QCOMPARE(md::copied(md::Source(text),
                            TextRange::between(text.indexOf("if"), text.indexOf("b") + 1)),
                 "if a:\n  b");
    }

    void aMoveTearsNoPairApart()
    {
        const md::Source tagged("# A\n<example>\n# B\n</example>");
        VERIFY_FAILS(md::moveSection(tagged, md::headingsOf(tagged)[1], md::headingsOf(tagged)[0]),
                     "pair of tags");
        QCOMPARE(md::Passage::of(md::Source("**bold** and"), {3, 9}, {})->text, "**bold** and\n");
    }
};

SW_SUITE(MarkdownEditsTest)
#include "markdownedits_test.moc"
