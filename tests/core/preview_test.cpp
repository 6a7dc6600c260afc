#include "core/compare/filecomparison.h"
#include "core/preview/contentdigest.h"
#include "core/preview/numberformat.h"
#include "core/preview/preview.h"
#include "core/sandbox/sandbox.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"

#include <QDir>
#include <QProcess>
#include <QtConcurrentRun>

using namespace sw;
using namespace sw::test;

/// Files as values to show.
class PreviewTest final : public QObject
{
    Q_OBJECT

    Scratch scratch;

    /// `code` is Python that writes the file `out`.
    ScriptFile madeBy(const QString &name, const QString &code) const
    {
        QProcess::execute("/usr/bin/python3",
                          {"-c", "import sys; out = sys.argv[1]\n" + code, scratch.path(name)});
        return {name, scratch.read(name)};
    }

    /// An Office file whose main part is `main`. The parts are Python expressions.
    ScriptFile office(const QString &name, const QString &main,
                      const QMap<QString, QString> &parts) const
    {
        QString code = "import zipfile\nz = zipfile.ZipFile(out, 'w', zipfile.ZIP_DEFLATED)\n"
                       "z.writestr('_rels/.rels', "
                       + relations({{"officeDocument", main}}) + ")\n";
        for (auto part = parts.begin(); part != parts.end(); ++part)
            code += "z.writestr('" + part.key() + "', " + part.value() + ")\n";
        return madeBy(name, code + "z.close()");
    }

    static QString relations(const QList<std::pair<QString, QString>> &targets)
    {
        QString xml = "'<Relationships "
                      "xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">";
        for (const auto &[type, target] : targets)
            xml += u"<Relationship Id=\"%2\" Target=\"%2\" Type=\"http://schemas.openxmlformats."
                   "org/officeDocument/2006/relationships/%1\"/>"_s.arg(type, target);
        return xml + "</Relationships>'";
    }

    ScriptFile workbookWith(const QString &sheet) const
    {
        return office("a.xlsx", "book.xml",
                      {{"book.xml", "'<w xmlns:r=\"r\"><sheet name=\"S\" r:id=\"s.xml\"/></w>'"},
                       {"_rels/book.xml.rels", relations({{"worksheet", "s.xml"}})},
                       {"s.xml", sheet}});
    }

    ScriptFile document() const
    {
        return office(
            "a.docx", "word/document.xml",
            {{"[Content_Types].xml",
              "'<Types xmlns=\"http://schemas.openxmlformats.org/package/2006/content-types\">"
              "<Default Extension=\"rels\" ContentType=\"application/"
              "vnd.openxmlformats-package.relationships+xml\"/><Override "
              "PartName=\"/word/document.xml\" ContentType=\"application/"
              "vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml\"/></Types>'"},
             {"word/document.xml",
              "'<w:document xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/"
              "main\"><w:body><w:p><w:r><w:t>Re</w:t></w:r><w:r><w:t>port</w:t></w:r></w:p><w:tbl>"
              "<w:tr><w:tc><w:p><w:r><w:t>Q1</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>7</w:t>"
              "</w:r></w:p></w:tc></w:tr></w:tbl></w:body></w:document>'"}});
    }

    static QString cellsOf(const ScriptFile &file)
    {
        const Workbook book = workbookOf(file).value();
        QStringList rows;
        for (const QList<SheetCell> &row : book.sheets.first().rows) {
            QStringList cells;
            for (const SheetCell &cell : row)
                cells.append(cell.text + cell.formula);
            rows.append(cells.join(u'|'));
        }
        return rows.join(u'/');
    }

    static ScriptFile pdf()
    {
        return {"a.pdf",
                "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
                "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
                "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 99]/Contents 4 0 R/Resources"
                "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
                "4 0 obj<</Length 32>>stream\nBT /F 20 Tf 9 9 Td (Hello) Tj ET\nendstream endobj\n"
                "trailer<</Root 1 0 R/Size 5>>\n%%EOF"};
    }

private slots:
    void csvIsReadAsPeopleSaveIt()
    {
        QCOMPARE(cellsOf({"a.csv", "a,b\r\n\"1,\"\"5\"\"\",\"x\ny\"\r\n"}), "a|b/1,\"5\"|x\ny");
        QCOMPARE(cellsOf({"a.csv", "\xEF\xBB\xBFTitle\n\nq;r\n1,5;2,5\n"}), "Title//q|r/1,5|2,5");
        QCOMPARE(cellsOf({"a.csv", "sep=|\na,b|c"}), "a,b|c");
        QCOMPARE(cellsOf({"a.tsv", "a,b\t5\" nail"}), "a,b|5\" nail");
        VERIFY_CONTAINS(previewOf({"a.csv", "a\n\"b\nc"})->notes.join(u' '), "row 2 is never");
        VERIFY_FAILS(previewOf({"a.csv", "caf\xE9,b"}), "UTF-8");

        const Preview cut = previewOf({"a.csv", QByteArray("1\n").repeated(20'000)}).value();
        QCOMPARE(cut.workbook.sheets.first().rows.size(), 10'000);
        VERIFY_CONTAINS(cut.notes.join(u' '), "Rows past the first");
    }

    void numbersFollowTheirFormat()
    {
        const auto shown = [](double number, const QString &code) {
            return formattedNumber(number, code, false).text;
        };
        QCOMPARE(shown(0.1 + 0.2, "General"), "0.3");
        QCOMPARE(shown(29600, "#,##0"), "29,600");
        QCOMPARE(shown(1.005, "0.00"), "1.01");
        QCOMPARE(shown(-1234.5, "$#,##0.00_);[Red]($#,##0.00)"), "($1,234.50)");
        QCOMPARE(shown(0, "#,##0;(#,##0);\"-\""), "-");
        QCOMPARE(shown(0.042, "+0.0%"), "+4.2%");
        QCOMPARE(shown(-5, "0.## [$€-407]"), "-5 €");
        QCOMPARE(shown(2'500'000, "0.0,,\"M\""), "2.5M");
        QCOMPARE(shown(45000.5, "dd/mm/yyyy hh:mm"), "2023-03-15 12:00");
        QCOMPARE(shown(1.5, "[h]:mm"), "36:00");
        QCOMPARE(shown(0.5, "# ?/?"), "0.5");
        QCOMPARE(formattedNumber(0, "yyyy", true).text, "1904-01-01");
    }

    void aWorkbookFromOpenpyxlHasItsSheetsAndFormulas()
    {
        const QString code = "import openpyxl, datetime\nb = openpyxl.Workbook(); s = b.active\n"
                             "s.append(['季度', 6600, datetime.date(2024, 2, 29), True])\n"
                             "s['B1'].number_format = '#,##0'; s['B3'] = '=SUM(B1:B2)'\n"
                             "b.create_sheet('Notes')['A1'] = 'x'\n";
        const ScriptFile file = madeBy("a.xlsx", code + "b.save(out)");
        QCOMPARE(cellsOf(file), "季度|6,600|2024-02-29|TRUE//|=SUM(B1:B2)");
        VERIFY_CONTAINS(previewOf(file)->notes.join(u' '), "no stored result");
        VERIFY_CONTAINS(textOf(file).value(), "Sheet Notes\nx");

        const ScriptFile later = madeBy(
            "b.xlsx", code + "b.properties.created = datetime.datetime(2001, 1, 1); b.save(out)");
        QVERIFY(later.data != file.data);
        QCOMPARE(contentDigest(later), contentDigest(file));
        const ScriptFile typed = madeBy("c.xlsx", code + "s['B3'] = 6600; b.save(out)");
        QVERIFY(contentDigest(typed) != contentDigest(file));
        QCOMPARE(countDifferingCells(*workbookOf(typed), *workbookOf(file)), 1);
    }

    void sharedFormulasAndInlineStringsAreWrittenOut()
    {
        QCOMPARE(
            cellsOf(workbookWith(
                "'<s><row><c t=\"inlineStr\"><is><r><t>a</t></r><r><t>b</t></r></is></c>"
                "<c><f t=\"shared\" si=\"0\">LOG10(A1)+$A$1+SUM(A:A)&amp;\"A1\"</f><v>2</v></c>"
                "</row><row><c r=\"C2\"><f t=\"shared\" si=\"0\"/><v>3</v></c></row></s>'")),
            "ab|2=LOG10(A1)+$A$1+SUM(A:A)&\"A1\"/||3=LOG10(B2)+$A$1+SUM(B:B)&\"A1\"");
    }

    void aHugeOrDamagedWorkbookSaysSo()
    {
        VERIFY_FAILS(previewOf(workbookWith("' ' * 140_000_000")), "limit of 128 MiB");
        VERIFY_FAILS(previewOf(workbookWith("'<s><row>'")), "damaged");
        VERIFY_FAILS(previewOf({"a.xlsx", "Quarter,Revenue"}), "damaged");
        const Preview far =
            previewOf(workbookWith("'<s><row r=\"1\"><c r=\"XFD1\"><v>1</v></c></row>"
                                   "<row r=\"1048576\"><c><v>1</v></c></row></s>'"))
                .value();
        QCOMPARE(far.notes.size(), 2);
        QVERIFY(far.workbook.sheets.first().rows.isEmpty());
    }

    void anSvgRefersToNothingOutsideItself()
    {
        const Preview preview =
            previewOf({"a.svg",
                       "<?xml-stylesheet href='mine.css'?><svg onload='f()'><style>@import "
                       "'mine.css';</style><script>f()</script><image href='mine.png'/>"
                       "<rect id='r' fill='url(mine.svg#a)'/><use href='#r'/></svg>"})
                .value();
        const QString svg = preview.pictures.first().data;
        QVERIFY2(!svg.contains("mine") && !svg.contains("f()"), qPrintable(svg));
        VERIFY_CONTAINS(svg, "xlink:href=\"#r\"");
        VERIFY_CONTAINS(preview.notes.join(u' '), "left out");
        VERIFY_FAILS(previewOf({"a.svg", "<svg><g id='a'><use href='#a'/></g></svg>"}), "limit");
        VERIFY_FAILS(previewOf({"a.png", "<svg><image href='mine.png'/></svg>"}), "damaged");
    }

    void slidesAreReadInTheirOrder()
    {
        const ScriptFile slides =
            office("a.pptx", "p.xml",
                   {{"p.xml", "'<p xmlns:r=\"r\"><sldId id=\"1\" r:id=\"2.xml\"/>"
                              "<sldId id=\"2\" r:id=\"1.xml\"/></p>'"},
                    {"_rels/p.xml.rels", relations({{"slide", "1.xml"}, {"slide", "2.xml"}})},
                    {"1.xml", "'<p><t>End</t></p>'"},
                    {"2.xml", "'<p><t>Start</t></p>'"}});
        QCOMPARE(textOf(slides).value(), "Slide 1\nStart\n\nSlide 2\nEnd");
    }

    void aDocumentHasItsTextAndWithLibreOfficeItsPages()
    {
        const Preview preview = previewOf(document()).value();
        QCOMPARE(preview.text.value(), "Report\nQ1\t7");
        if (preview.notes.join(u' ').contains("Install the package libreoffice-writer"))
            QSKIP("LibreOffice Writer is not installed.");
        QCOMPARE(preview.notes, QStringList());
        QCOMPARE(preview.pictures.size(), 1);
    }

    void aPdfHasPagesAndTextAndCanBeStopped()
    {
        const Result<Preview> preview = previewOf(pdf());
        VERIFY_OK(preview);
        QCOMPARE(preview->text.value(), "Hello");
        QCOMPARE(rasterFormatOf(preview->pictures.value(0).data), "png");
        VERIFY_FAILS(previewOf({"a.pdf", "Hello"}), "may be damaged");

        std::stop_source source;
        source.request_stop();
        VERIFY_FAILS(previewOf(pdf(), source.get_token()), "Stopped");
    }

    void aPageIsDrawnWithoutReachingAServer()
    {
        if (findSystemProgram("chromium").isEmpty())
            QSKIP("Chromium is not installed.");
        const ScriptedServer server;
        const ScriptFile page{"a.html", "<h1>Hi</h1><img src=" + server.origin().toUtf8() + "/a>"};
        const auto future = QtConcurrent::run([page] { return previewOf(page); });
        QTRY_VERIFY_WITH_TIMEOUT(future.isFinished(), 90'000);
        VERIFY_CONTAINS(future.result()->notes.join(u' '), "the top of the page");
        QCOMPARE(future.result()->pictures.size(), 1);
        QVERIFY(server.gets.empty());
    }

    void aLinkFindsItsFile()
    {
        const QStringList names = {"chart.png", "out/a.xlsx", "my 图.pdf", "x/b.txt", "y/b.txt"};
        for (const char *target : {"chart.png", "./chart.png", "/work/chart.png", "chart.png#top",
                                   "sandbox:/mnt/data/chart.png", "file:///work/chart.png"})
            QCOMPARE(indexOfLinkedFile(target, names), 0);
        QCOMPARE(indexOfLinkedFile("./out/a.xlsx", names), 1);
        QCOMPARE(indexOfLinkedFile("a.xlsx", names), 1);
        QCOMPARE(indexOfLinkedFile("my%20%E5%9B%BE.pdf", names), 2);
        for (const char *target : {"b.txt", "", "https://example.com/chart.png", "//h/chart.png"})
            QCOMPARE(indexOfLinkedFile(target, names), -1);
    }

    void filesLineUpByNameAndThenByKind()
    {
        QStringList rows;
        for (const FileRow &row :
             alignFiles({{{1, "a.png"}, {2, "b.png"}, {3, "run.py"}, {4, "t.csv"}},
                         {{5, "b.png"}, {6, "z.svg"}, {7, "log.txt"}, {8, "report.xlsx"}}}))
            rows.append(row[0].file.value_or(WrittenFile()).name + u'|'
                        + row[1].file.value_or(WrittenFile()).name);
        QCOMPARE(rows, QStringList({"a.png|z.svg", "b.png|b.png", "t.csv|report.xlsx", "|log.txt",
                                    "run.py|"}));
    }
};

SW_SUITE(PreviewTest)
#include "preview_test.moc"
