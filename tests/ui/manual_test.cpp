#include "core/base/textfile.h"
#include "core/markdown/headings.h"
#include "core/markdown/source.h"
#include "tests/support/windowdriver.h"
#include "ui/widgets/markdownview.h"

#include <QDir>
#include <QScrollBar>

using namespace sw;
using namespace sw::test;

class ManualTest final : public QObject
{
    Q_OBJECT

private slots:
    void helpOpensItAndFollowsItsLinks()
    {
        WindowDriver app;
        app.start();
        app.press(Qt::Key_F1);
        TRY_VERIFY_CONTAINS(app.text("manual"), "try it as you type");
        emit app.find<ui::MarkdownView>("manual")->localLinkClicked("docs/glossary.md");
        TRY_VERIFY_CONTAINS(app.text("manual"), "Held-out case");
        app.click("manualBack");
        TRY_VERIFY_CONTAINS(app.text("manual"), "A desktop workbench");
        app.click("manualContents");
        QTRY_VERIFY(app.find<ui::MarkdownView>("manual")->verticalScrollBar()->value() > 0);
    }

    void everyLinkLeadsSomewhere()
    {
        const auto textAt = [](const QString &path) {
            return TextFile::read(path, limits::skillFileBytes).value_or(TextFile()).text();
        };
        const QRegularExpression link(uR"(\]\(([\w./#-]+)\))"_s);
        for (const QFileInfo &page : QDir(SOURCE_DIR).entryInfoList({"*.md"})
                                         + QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"})) {
            for (const QRegularExpressionMatch &match : link.globalMatch(textAt(page.filePath()))) {
                const QUrl target =
                    QUrl::fromLocalFile(page.filePath()).resolved(match.captured(1));
                const bool leads =
                    target.hasFragment()
                        ? md::headingForAnchor(md::Source(textAt(target.toLocalFile())),
                                               target.fragment())
                              .has_value()
                        : QFile::exists(target.toLocalFile());
                QVERIFY2(leads, qPrintable(page.fileName() + ": " + match.captured(1)));
            }
        }
    }
};

SW_SUITE(ManualTest)
#include "manual_test.moc"
