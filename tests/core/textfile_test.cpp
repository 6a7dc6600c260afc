#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <QFileInfo>

using namespace sw;
using namespace sw::test;

class TextFileTest final : public QObject
{
    Q_OBJECT

private slots:
    void anEditChangesOnlyItsOwnBytes_data()
    {
        const auto utf16 = [](const QString &text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        };
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("LF") << QByteArray("一\nb\nc\n") << QByteArray("一\nx\ny\nc\n");
        QTest::newRow("CRLF") << QByteArray("一\r\nb\r\nc\r\n")
                              << QByteArray("一\r\nx\r\ny\r\nc\r\n");
        QTest::newRow("CR") << QByteArray("一\rb\rc\r") << QByteArray("一\rx\ry\rc\r");
        QTest::newRow("mixed") << QByteArray("一\r\nb\r\nc\n") << QByteArray("一\r\nx\r\ny\r\nc\n");
        QTest::newRow("BOM") << QByteArray("\xEF\xBB\xBF一\nb\nc\n")
                             << QByteArray("\xEF\xBB\xBF一\nx\ny\nc\n");
        QTest::newRow("UTF-16") << utf16("一\r\nb\r\nc\r\n") << utf16("一\r\nx\r\ny\r\nc\r\n");
    }

    void anEditChangesOnlyItsOwnBytes()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const TextFile file = TextFile::decode(before).value();
        QCOMPARE(file.text(), "一\nb\nc\n");
        QCOMPARE(file.encode(file.text()), before);
        QCOMPARE(file.encode("一\nx\ny\nc\n"), after);
    }

    void textThatIsNotUnicodeIsRefusedWithItsLine()
    {
        for (const QByteArray &bytes :
             {QByteArray("a\nb\ncaf\xE9 x"), QByteArray("a\nb\n\xE4\xB8"),
              QByteArray("a\nb\n\0", 5), QByteArray("\xFF\xFE\n\0\n\0x", 7)}) {
            const Result<TextFile> file = TextFile::decode(bytes);
            VERIFY_FAILS(file, "save it as UTF-8");
            QCOMPARE(file.error().line, 3);
        }
    }

    void writingGoesThroughALinkAndKeepsTheMode()
    {
        const Scratch scratch;
        const QString real = scratch.write("real.md", "old");
        const auto mode = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
        QVERIFY(QFile::setPermissions(real, mode) && QFile::link(real, scratch.path("link.md")));
        const QFile::Permissions before = QFile::permissions(real);

        VERIFY_OK(TextFile().write(scratch.path("link.md"), "new"));
        QCOMPARE(scratch.read("real.md"), "new");
        QVERIFY(QFileInfo(scratch.path("link.md")).isSymLink());
        QCOMPARE(QFile::permissions(real), before);
    }

    void shorteningSplitsNoCharacter()
    {
        QCOMPARE(firstCodePoints(u"a😀b", 2), u"a😀"_s);
        QCOMPARE(abridged(u"a😀b", 2), u"a😀…"_s);
        QCOMPARE(abridged(u"a😀b", 3), u"a😀b"_s);
    }

    void readingNamesWhatIsWrong()
    {
        const Scratch scratch;
        VERIFY_FAILS(TextFile::read(scratch.write("big", QByteArray(2049, 'x')), 2048),
                     "limit of 2 KiB");
        VERIFY_FAILS(TextFile::read(scratch.path("absent"), 10), "does not exist");
        VERIFY_FAILS(TextFile::read("/dev/zero", 10), "not a regular file");
    }
};

SW_SUITE(TextFileTest)
#include "textfile_test.moc"
