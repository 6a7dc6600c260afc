#include "ui/viewers/runfilesview.h"

#include "core/base/background.h"
#include "ui/viewers/fileviewer.h"
#include "ui/viewers/picturedecoding.h"
#include "ui/viewers/viewerpool.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/notice.h"

#include <QScrollArea>
#include <QTimer>

namespace sw::ui {
namespace {

constexpr qsizetype mostImagesInText = 24;
constexpr qsizetype chipsAddedAtOnce = 100;

bool isPictureFile(const std::shared_ptr<LazyFile> &file)
{
    return file && previewKindOf(file->name) == PreviewKind::Picture;
}

Result<> saveAllInto(const QString &folder, const QList<Result<ScriptFile>> &files)
{
    for (const Result<ScriptFile> &file : files) {
        if (const auto saved = file.and_then(std::bind_front(saveInto, folder)); !saved)
            return fail(saved.error());
    }
    return {};
}

void scrollIntoView(QWidget *widget)
{
    for (QWidget *above = widget; above; above = above->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(above)) {
            area->ensureWidgetVisible(widget, 0, 120);
            return;
        }
    }
}

} // namespace

RunFilesView::RunFilesView()
{
    hide();
}

void RunFilesView::showFiles(const QList<WrittenFile> &files, const RunStore &store)
{
    if (files == m_stored && files.size() == m_files.size())
        return;
    QHash<std::pair<qint64, QString>, File> known;
    for (qsizetype i = 0; i < m_stored.size(); ++i)
        known.insert({m_stored[i].id, m_stored[i].name}, m_files[i]);
    QList<File> shown;
    for (const WrittenFile &file : files) {
        const File kept = known.value({file.id, file.name});
        shown.append(kept ? kept : std::make_shared<LazyFile>(file, store));
    }
    m_stored = files;
    setFiles(shown);
}

void RunFilesView::showFiles(const QList<ScriptFile> &files)
{
    QList<File> shown;
    for (const ScriptFile &file : files)
        shown.append(std::make_shared<LazyFile>(file));
    m_stored.clear();
    m_mostPictures = 0;
    setFiles(shown);
}

void RunFilesView::serveLinksOf(MarkdownView *view)
{
    m_served.append(view);
    connect(view, &MarkdownView::localLinkClicked, this, &RunFilesView::openLink);
    connect(view, &MarkdownView::imageTargetsChanged, this, [this, view] { serveImagesOf(view); });
    connect(view, &QObject::destroyed, this, [this, view] {
        m_servedImages.removeIf([view](const auto &entry) { return entry.key().first == view; });
    });
    serveImagesOf(view);
}

void RunFilesView::setFiles(const QList<File> &files)
{
    m_files = files;
    m_names.clear();
    for (const File &file : files)
        m_names.append(file->name);
    setVisible(!files.isEmpty());
    if (!m_chips && files.isEmpty())
        return;
    if (!m_chips)
        makeControls();
    m_count->setText(files.size() == 1 ? tr("1 file") : tr("%L1 files").arg(files.size()));
    m_saveAll->setVisible(files.size() > 1);
    m_notice->clear();
    showChips();
    if (m_open && !files.contains(m_open))
        open(files.value(m_names.indexOf(m_open->name)));
    withdrawStaleImages();
    m_served.removeAll(nullptr);
    for (MarkdownView *view : std::as_const(m_served))
        serveImagesOf(view);
    showPictures();
}

void RunFilesView::makeControls()
{
    m_pictures = column({});
    m_count = named(makeLabel({}, "strong"), "writtenFileCount");
    m_saveAll = makeButton(tr("Save all…"), "saveWrittenFiles", "link");
    m_chips = new FlowLayout;
    m_viewer = column({});
    m_notice = new Notice("writtenFilesNotice");
    QLayout *card = column({row({Grow{m_count}, m_saveAll}), m_chips, m_viewer}, 6, gap);
    setLayout(column({m_pictures, makeFrame("card", card), m_notice}, 6));
    connect(m_saveAll, &QPushButton::clicked, this, &RunFilesView::askToSaveAll);
}

void RunFilesView::showChips()
{
    clearLayout(m_chips);
    m_chipOf.clear();
    for (const File &file : m_files.mid(0, m_mostChips)) {
        Chip *chip = named(new Chip(file->name.simplified(), Chip::Tone::Accent), "writtenFile");
        chip->setCheckable(true);
        chip->setChecked(file == m_open);
        connect(chip, &Chip::clicked, this,
                [this, file](bool isOn) { open(isOn ? file : nullptr); });
        m_chips->addWidget(chip);
        m_chipOf.insert(file.get(), chip);
    }
    if (m_files.size() <= m_mostChips)
        return;
    Chip *more = named(new Chip(tr("%L1 more").arg(m_files.size() - m_mostChips)), "moreFiles");
    connect(more, &Chip::clicked, this, [this] {
        m_mostChips += chipsAddedAtOnce;
        showChips();
    });
    m_chips->addWidget(more);
}

/// Leaves out those that the text shows.
void RunFilesView::showPictures()
{
    const QList<File> inText = m_servedImages.values();
    QList<File> wanted;
    for (const File &file : std::as_const(m_files)) {
        if (wanted.size() < m_mostPictures && isPictureFile(file) && !inText.contains(file))
            wanted.append(file);
    }
    if (wanted == m_inPlace)
        return;
    if (wanted.mid(0, m_inPlace.size()) != m_inPlace) {
        clearLayout(m_pictures);
        m_inPlace.clear();
    }
    for (const File &file : wanted.mid(m_inPlace.size()))
        m_pictures->addWidget(new FileViewer(file));
    m_inPlace = wanted;
}

void RunFilesView::withdrawStaleImages()
{
    for (const auto &[view, target] : m_servedImages.keys()) {
        if (m_servedImages.value({view, target}) == linkedFile(target))
            continue;
        m_servedImages.remove({view, target});
        view->setImage(target, {});
    }
}

void RunFilesView::serveImagesOf(MarkdownView *view)
{
    if (m_files.isEmpty())
        return;
    for (const QString &target : view->imageTargets().mid(0, mostImagesInText)) {
        const File file = linkedFile(target);
        if (!isPictureFile(file) || m_servedImages.value({view, target}) == file)
            continue;
        m_servedImages.insert({view, target}, file);
        // One that cannot be shown stays a link, which leads to the reason.
        const auto show = [self = QPointer(this), view, target,
                           weak = std::weak_ptr(file)](const Result<QImage> &image) {
            const File loaded = weak.lock();
            if (image && self && loaded && self->m_servedImages.value({view, target}) == loaded)
                view->setImage(target, *image);
        };
        file->load(view, [view, show](const Result<Preview> &preview) {
            if (preview && !preview->pictures.isEmpty())
                inViewerPool(
                    Workload::Decoding, view,
                    [picture = preview->pictures.first()] { return decodePicture(picture); }, show);
        });
    }
    showPictures();
}

RunFilesView::File RunFilesView::linkedFile(const QString &target) const
{
    return m_files.value(indexOfLinkedFile(target, m_names));
}

void RunFilesView::openLink(const QString &target)
{
    if (m_files.isEmpty() || target.startsWith(u'#'))
        return;
    const File file = linkedFile(target);
    if (file)
        open(file);
    else
        m_notice->tell(Notice::Kind::Info,
                       tr("This answer made no file called %1.")
                           .arg(QUrl::fromPercentEncoding(target.left(200).toUtf8())));
    // Once the layout has made room.
    QWidget *shown = file ? m_viewer->itemAt(0)->widget() : m_notice;
    QTimer::singleShot(std::chrono::milliseconds(50), shown, [shown] { scrollIntoView(shown); });
}

/// Null closes the one that is open.
void RunFilesView::open(const File &file)
{
    m_open = file;
    m_notice->clear();
    for (auto chip = m_chipOf.cbegin(); chip != m_chipOf.cend(); ++chip)
        chip.value()->setChecked(chip.key() == file.get());
    clearLayout(m_viewer);
    if (file)
        m_viewer->addWidget(new FileViewer(file));
}

void RunFilesView::askToSaveAll()
{
    const auto save = [this](const QString &folder) {
        QList<Result<ScriptFile>> files;
        for (const File &file : std::as_const(m_files))
            files.append(file->read());
        inBackground(
            this, [folder, files] { return saveAllInto(folder, files); },
            [this](const Result<> &saved) { m_notice->report(saved); });
    };
    chooseFile(this, tr("Save the Files Into"), {}, save, QFileDialog::Directory);
}

} // namespace sw::ui
