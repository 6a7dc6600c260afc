#pragma once

#include "core/run/runstore.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace sw::ui {

class Chip;
class FileViewer;
class LazyFile;
class MarkdownView;
class Notice;

/// The files that a run made: its pictures in place, and a chip that opens each file. A file is
/// read only once it is seen. Hidden while empty.
class RunFilesView final : public QWidget
{
    Q_OBJECT

public:
    RunFilesView();

    /// Cheap while `files` stay the same, and what is open stays open as more are added.
    void showFiles(const QList<WrittenFile> &files, const RunStore &store);

    /// Shows only the chips, for a panel that does not scroll.
    void showFiles(const QList<ScriptFile> &files);

    /// From now on the links of `view` that name one of the files open it here, and its images that
    /// name one show it. Call it once for each view, at any time.
    void serveLinksOf(MarkdownView *view);

private:
    using File = std::shared_ptr<LazyFile>;

    void setFiles(const QList<File> &files);
    void makeControls();
    void showChips();
    void showPictures();
    void withdrawStaleImages();
    void serveImagesOf(MarkdownView *view);
    File linkedFile(const QString &target) const;
    void openLink(const QString &target);
    void open(const File &file);
    void askToSaveAll();

    QList<WrittenFile> m_stored;
    QList<File> m_files;
    QStringList m_names;
    QList<QPointer<MarkdownView>> m_served;
    QHash<std::pair<MarkdownView *, QString>, File> m_servedImages;
    QHash<const LazyFile *, Chip *> m_chipOf;
    QList<File> m_inPlace;
    File m_open;
    qsizetype m_mostPictures = 4;
    qsizetype m_mostChips = 12;
    // Made with the first file, since most answers have none.
    QBoxLayout *m_pictures = nullptr;
    QLabel *m_count = nullptr;
    QPushButton *m_saveAll = nullptr;
    QLayout *m_chips = nullptr;
    QBoxLayout *m_viewer = nullptr;
    Notice *m_notice = nullptr;
};

} // namespace sw::ui
