#include "core/sandbox/sandbox.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scratch.h"

#include <QStringEncoder>

using namespace sw;
using namespace sw::test;

/// The bundled skills that work on files.
class ExamplesTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<CliRun> cli;

    int report(const QString &file, const QStringList &options = {})
    {
        cli.emplace(QStringList{"script", "sales-report", "report.py", "--attach", file,
                                "--save-files", scratch->path("out"), "--"}
                    + options);
        return cli->exitCode();
    }

    /// What Python prints on both channels.
    QString python(const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(scratch->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(findSystemProgram("python3"), QStringList{"-B"} + arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAll());
    }

    /// Each row of the first sheet as a real reader sees it, with formulas and then with values.
    QString summary() const
    {
        return python({"-c",
                       "import openpyxl\n"
                       "for cached in False, True:\n"
                       "  book = openpyxl.load_workbook('out/report.xlsx', data_only=cached)\n"
                       "  for row in book.active:\n"
                       "    print(*(f'{cell.data_type}:{cell.value}' for cell in row))"});
    }

private slots:
    void init() { scratch.emplace(); }

    void theSampleSalesBecomeAWorkbookAndAChart()
    {
        QCOMPARE(report(SOURCE_DIR "/skills/sales-report/evals/files/sales.csv"), 0);
        VERIFY_CONTAINS(cli->out(), "Total of Amount: 10,905.80");
        VERIFY_CONTAINS(summary(), "s:North f:=SUMPRODUCT(--('Data'!$B$2:$B$13=A2),"
                                   "'Data'!$E$2:$E$13)");
        VERIFY_CONTAINS(summary(), "s:Total f:=SUM(B2:B5)");
        VERIFY_CONTAINS(summary(), "s:South n:1145.5\ns:Total n:10905.8");
        VERIFY_CONTAINS(scratch->read("out/chart.svg"), ">4,716.00</text>");
    }

    void textStaysText()
    {
        QCOMPARE(report(scratch->write("a.csv", "Region,Amount\n=1+1,5\n<b>&\x01,2\n")), 0);
        QCOMPARE(summary().count("s:=1+1 "), 2);
        VERIFY_CONTAINS(scratch->read("out/chart.svg"), ">&lt;b&gt;&amp;\uFFFD</text>");
    }

    void salesAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("expected");
        const auto utf16 = [](const QString &text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE)(text);
        };
        QTest::newRow("German") << "\xEF\xBB\xBFRegion;Umsatz\r\nA;1.200,50 €\r\nB;3\r\n"_ba
                                << "Umsatz: 1,203.50";
        QTest::newRow("UTF-16") << utf16("\uFEFF地区\t金额（元）\r\n华东\t￥1,200.5\r\n")
                                << "华东: 1,200.50";
        QTest::newRow("no mark") << utf16("Region,Sales\nA,(7)\n") << "A: -7.00";
        QTest::newRow("GBK") << "\xB5\xD8\xC7\xF8,\xBD\xF0\xB6\xEE\nA,2\n"_ba << "金额: 2.00";
        QTest::newRow("thousands") << "Region,Sales\nA,\"1,200\"\n"_ba << "A: 1,200.00\nNote:";
        QTest::newRow("price") << "Item,Qty,Price\nA,3,0.10\na,1,1\n"_ba << "A: 1.30";
        QTest::newRow("total") << "Region,Sales\nA,2\nTotal,2\n"_ba << "2.00\nNote: Line 3";
    }

    void salesAreReadAsPeopleSaveThem()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, expected);
        QCOMPARE(report(scratch->write("销售 1.csv", csv)), 0);
        VERIFY_CONTAINS(cli->out(), expected);
    }

    void noFigureIsGuessed_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("expected");
        QTest::newRow("word") << "Region,Sales\nA,1\nB,n/a\n"_ba << "Line 3";
        QTest::newRow("blank") << "Region,Sales\nA,\n"_ba << "Line 2";
        QTest::newRow("unquoted") << "Region,Sales\nA,1,200\n"_ba << "3 cells";
        QTest::newRow("two readings") << "Region;Sales\nA;1.200\n"_ba << "--decimal comma";
        QTest::newRow("two marks") << "Region;Sales\nA;1.5\nB;1,5\n"_ba << "Line 3";
        QTest::newRow("currencies") << "Region,Sales\nA,$1\nB,€1\n"_ba << "mixes";
        QTest::newRow("columns") << "Region,Q1,Q2\nA,1,2\n"_ba << "--amount with one of";
        QTest::newRow("encoding") << "Region,Sales\nK\xF6ln,1\n"_ba << "--encoding cp1252";
    }

    void noFigureIsGuessed()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, expected);
        QCOMPARE(report(scratch->write("a.csv", csv)), 1);
        VERIFY_CONTAINS(cli->err(), expected);
        QVERIFY(!scratch->has("out/report.xlsx"));
    }

    void optionsSettleWhatIsUnclear()
    {
        const QString file = scratch->write("a.csv", "Ort;Wer;Q1\nK\xF6ln;B;1.200\n");
        QCOMPARE(report(file, {"--encoding", "cp1252", "--decimal", "comma", "--amount", "q1",
                               "--by", "Ort"}),
                 0);
        VERIFY_CONTAINS(cli->out(), "Köln: 1,200.00");
    }

    void theSampleProjectFailsOneTestUntilOneLineChanges()
    {
        const QString project = SOURCE_DIR "/skills/fix-failing-test/evals/files/shop/";
        for (const QString name : {"cart.py", "test_cart.py"})
            QVERIFY(QFile::copy(project + name, scratch->path(name)));
        VERIFY_CONTAINS(python({"-m", "unittest"}), "FAILED (failures=1)");
        scratch->write("cart.py", scratch->read("cart.py").replace("amount > ", "amount >= "));
        VERIFY_CONTAINS(python({"-m", "unittest"}), "\nOK");
    }
};

SW_SUITE(ExamplesTest)
#include "examples_test.moc"
