#include "core/share/merge.h"
#include "tests/support/check.h"

#include <QRandomGenerator>

using namespace sw;

class MergeTest final : public QObject
{
    Q_OBJECT

    static FileSet filesWith(const QByteArray &text) { return {{"SKILL.md", FileData(text)}}; }

private slots:
    void aMergeLosesNoLineOfEitherSide()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 500; ++round) {
            QByteArray texts[3];
            for (int line = 0; line < 8; ++line) {
                for (int side = 0; side < 3; ++side) {
                    const int change = side == 0 ? 9 : random.bounded(9);
                    const QByteArray number = QByteArray::number(line) + '\n';
                    texts[side] += (change < 2 ? char('a' + side) + number : "")
                                   + (change % 2 == 0 && change < 3 ? "" : 'a' + number);
                }
            }
            const Merge merge =
                Merge::of(filesWith(texts[0]), filesWith(texts[1]), filesWith(texts[2]));
            for (const int side : {1, 2}) {
                const QByteArray merged =
                    (side == 1 ? merge.preferringMine : merge.preferringTheirs)["SKILL.md"].bytes();
                QCOMPARE(merged.count(char('a' + side)), texts[side].count(char('a' + side)));
                for (const QByteArray &line : merged.split('\n'))
                    QVERIFY(!line.startsWith('a')
                            || (texts[side].contains(line) && merged.count(line) == 1));
            }
        }
    }

    void aFileThatOneChangedAndOneRemovedIsAConflict()
    {
        QCOMPARE(Merge::of(filesWith("a"), filesWith("b"), {}).conflicts(),
                 QStringList{"SKILL.md"});
        QCOMPARE(Merge::of(filesWith("a"), {}, filesWith("b")).conflicts(),
                 QStringList{"SKILL.md"});
        QVERIFY(Merge::of(filesWith("a"), filesWith("a"), {}).preferringMine.isEmpty());
    }

    void aFileWhereTheOtherHasAFolderIsAConflict()
    {
        const FileSet mine = {{"notes", FileData("Mine")}};
        const FileSet theirs = {{"notes/a.md", FileData("Theirs")}};
        const Merge merge = Merge::of({}, mine, theirs);
        QVERIFY(merge.preferringMine == mine && merge.preferringTheirs == theirs);
    }
};

SW_SUITE(MergeTest)
#include "merge_test.moc"
