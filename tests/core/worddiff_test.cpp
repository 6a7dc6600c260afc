#include "core/base/worddiff.h"
#include "tests/support/check.h"

using namespace sw;

namespace {

QString flat(const QList<MarkdownNode> &nodes)
{
    QString text;
    for (const MarkdownNode &node : nodes)
        text += (node.children.isEmpty() ? node.text : flat(node.children))
                + (node.kind == MarkdownNode::Kind::Paragraph ? "|" : "");
    return text;
}

QString marked(const QString &before, const QString &after)
{
    return flat(withDifferencesMarked(parseMarkdown(after).value(), parseMarkdown(before).value()))
        .replace(marks::added, "[+")
        .replace(marks::removed, "[-")
        .replace(marks::end, "]");
}

} // namespace

class WordDiffTest final : public QObject
{
    Q_OBJECT

private slots:
    void wordsAndChineseCharactersAreMarked()
    {
        QCOMPARE(marked("The cat sat down.", "The  cats sat **down**."),
                 "The  [-cat][+cats] sat down.|");
        QCOMPARE(marked("发布推迟到周五。", "发布提前到周五了。"),
                 "发布[-推迟][+提前]到周五[+了]。|");
        QCOMPARE(marked("用Qt写😀", "用Rust写😁"), "用[-Qt][+Rust]写[-😀][+😁]|");
        QCOMPARE(marked("Keep this and that", "Keep this"), "Keep this[-and that]|");
        QCOMPARE(marked("One.", "One. Two *and*\n\nthree"), "One. [+Two ][+and]|[+three]|");
        QCOMPARE(marked("Same", "Same"), "Same|");
        QCOMPARE(marked("To the shop now", "To the **park** now"), "To the [-shop][+park] now|");
    }

    void aChanceWordDoesNotSplitADifference()
    {
        QCOMPARE(marked("Cats sleep in warm places", "Rain falls in long sheets"),
                 "[-Cats sleep in warm places][+Rain falls in long sheets]|");
    }

    void unlikeLongTextsAreOneDifference()
    {
        const QString first = QString("甲 ").repeated(50'000);
        const QString second = QString("b ").repeated(50'000);
        QCOMPARE(differingWords(first, second).size(), 1);
        QCOMPARE(differingWords(first, {}).at(0).after.length, 0);
        QCOMPARE(sharedWords(first, second), 0);
        QCOMPARE(sharedWords(u"a b 好", u"好 a c"), 2.0 / 3);
    }
};

SW_SUITE(WordDiffTest)
#include "worddiff_test.moc"
