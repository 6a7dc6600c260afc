#include "ui/viewers/fileviewer.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "ui/viewers/picturesview.h"
#include "ui/viewers/workbookview.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"

#include <QDesktopServices>
#include <QTabBar>
#include <QTemporaryDir>

namespace sw::ui {
namespace {

/// One way to look at a file.
struct FileAspect
{
    QString title;
    std::function<QWidget *()> make;
};

QWidget *withHeightFor(QWidget *view, const QString &text, int moreLines)
{
    constexpr qsizetype charactersInALine = 40;
    const qsizetype lines = text.count(u'\n') + text.size() / charactersInALine + moreLines;
    view->setFixedHeight(int(std::min<qsizetype>(lines, 20)) * view->fontMetrics().lineSpacing());
    return view;
}

/// Every file's code or plain text is shown by this.
QWidget *makeCodeView(const QString &text, const QString &fileName)
{
    auto *view = new OutputView("fileSource", fileName, text);
    colourCode(view, fileName);
    return withHeightFor(view, text, 3);
}

QWidget *makeFormattedView(const QString &text)
{
    auto *view = named(new MarkdownView, "fileMarkdown", FileViewer::tr("Formatted"));
    view->setSourceText(text);
    return makeFrame("card", column({withHeightFor(view, text, 5)}, 0, 3));
}

QWidget *makeDifferenceView(const QString &text, const QString &reference)
{
    auto *view = new DiffView;
    view->showDifferences({FileViewer::tr("Reference"), reference},
                          {FileViewer::tr("This column"), text});
    return makeFrame("card", column({withHeightFor(view, text + reference, 5)}, 0, 3));
}

/// The first is shown at first.
QList<FileAspect> aspectsOf(const QString &name, const Preview &preview, const Preview &reference)
{
    QList<FileAspect> aspects;
    if (!preview.workbook.sheets.isEmpty())
        aspects.append(
            {{}, [=] { return new WorkbookView(preview.workbook, reference.workbook); }});
    if (!preview.pictures.isEmpty()) {
        const bool isPaged = preview.text && previewKindOf(name) != PreviewKind::Html;
        aspects.append({isPaged ? FileViewer::tr("Pages") : FileViewer::tr("Picture"),
                        [=] { return new PicturesView(preview.pictures); }});
        if (!reference.pictures.isEmpty())
            aspects.append({FileViewer::tr("Overlaid"), [=] {
                                return new PicturesView(preview.pictures, reference.pictures);
                            }});
    }
    if (!preview.text)
        return aspects;
    const QString text = *preview.text;
    if (reference.text && *reference.text != text)
        aspects.append({FileViewer::tr("Difference"),
                        [=] { return makeDifferenceView(text, *reference.text); }});
    if (previewKindOf(name) == PreviewKind::Markdown)
        aspects.append({FileViewer::tr("Formatted"), [=] { return makeFormattedView(text); }});
    aspects.append({FileViewer::tr("Text"), [=] { return makeCodeView(text, name); }});
    return aspects;
}

QWidget *makeAspectsView(const QList<FileAspect> &aspects)
{
    if (aspects.size() == 1)
        return aspects.first().make();
    QTabBar *tabs = makeTabs({}, "fileAspects");
    tabs->setAccessibleName(FileViewer::tr("View of the file"));
    tabs->setUsesScrollButtons(true);
    for (const FileAspect &aspect : aspects)
        tabs->addTab(aspect.title);
    QBoxLayout *shown = column({aspects.first().make()});
    QObject::connect(tabs, &QTabBar::currentChanged, shown, [shown, aspects](int index) {
        clearLayout(shown);
        shown->addWidget(aspects[index].make());
    });
    // Below, so that pictures line up with those of a column that has no tabs.
    return makeFrame("bare", column({shown, tabs}, 4));
}

/// The folder is the user's alone, and lasts until the program ends.
Result<QString> writeForBrowser(const ScriptFile &file)
{
    static const QTemporaryDir folder(QDir::tempPath() + "/skillwright-pages-XXXXXX");
    if (!folder.isValid())
        return fail(folder.errorString());
    return saveInto(folder.path(), {QFileInfo(file.name).fileName(), file.data});
}

} // namespace

FileViewer::FileViewer(std::shared_ptr<LazyFile> file, std::shared_ptr<LazyFile> reference)
    : m_file(std::move(file))
    , m_reference(std::move(reference))
    , m_body(column({makeLabel(tr("Loading…"), "hint")}, 4))
    , m_notice(new Notice("fileNotice"))
{
    auto *name = named(new ElidedLabel("strong"), "fileName");
    name->setFullText(m_file->name);
    QPushButton *save = makeButton(tr("Save…"), "saveFile", "link");
    save->setToolTip(plainToolTip(
        tr("Save %1 (%2)").arg(m_file->name, QLocale().formattedDataSize(m_file->bytes))));
    connect(save, &QPushButton::clicked, this, &FileViewer::askToSave);
    m_head = row({name, Stretch(), save}, 6);
    if (previewKindOf(m_file->name) == PreviewKind::Html) {
        QPushButton *browse = makeButton(tr("Browser"), "openInBrowser", "link");
        browse->setToolTip(tr("Open the page in your browser, where it can reach the network"));
        connect(browse, &QPushButton::clicked, this, &FileViewer::openInBrowser);
        m_head->insertWidget(2, browse);
    }
    setLayout(column({m_head, m_body, m_notice}, 4));
}

void FileViewer::addBadge(QWidget *badge)
{
    m_head->insertWidget(1, badge);
}

void FileViewer::paintEvent(QPaintEvent *)
{
    if (m_isWanted)
        return;
    m_isWanted = true;
    QMetaObject::invokeMethod(this, &FileViewer::load, Qt::QueuedConnection);
}

void FileViewer::load()
{
    m_file->load(this, [this](const Result<Preview> &preview) {
        if (!m_reference || !preview) {
            showPreview(preview, {});
            return;
        }
        m_reference->load(this, [this, preview](const Result<Preview> &reference) {
            showPreview(preview, reference.value_or(Preview()));
        });
    });
}

void FileViewer::showPreview(const Result<Preview> &preview, const Preview &reference)
{
    clearLayout(m_body);
    if (!preview) {
        const bool isDamaged = preview.error().code == "damaged";
        m_notice->tell(isDamaged ? Notice::Kind::Warning : Notice::Kind::Info,
                       preview.error().message);
        return;
    }
    if (const QList<FileAspect> aspects = aspectsOf(m_file->name, *preview, reference);
        !aspects.isEmpty())
        m_body->addWidget(makeAspectsView(aspects));
    if (!preview->notes.isEmpty())
        m_body->addWidget(named(makeLabel(preview->notes.join(u'\n'), "hint"), "fileNotes"));
}

void FileViewer::askToSave()
{
    const auto save = [this](const QString &path) {
        const Result<> saved = m_file->read().and_then(
            [&](const ScriptFile &file) { return writeFile(path, file.data); });
        if (!saved)
            m_notice->tellError(saved.error().message);
    };
    chooseFile(this, tr("Save the File"), {}, save, QFileDialog::AnyFile)
        ->selectFile(QFileInfo(m_file->name).fileName());
}

void FileViewer::openInBrowser()
{
    inBackground(
        this, [file = m_file->read()] { return file.and_then(writeForBrowser); },
        [this](const Result<QString> &path) {
            if (!path)
                m_notice->tellError(path.error().message);
            else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(*path)))
                m_notice->tellError(tr("No browser could be opened."));
        });
}

} // namespace sw::ui
