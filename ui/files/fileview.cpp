#include "ui/files/fileview.h"

#include "core/library/companions.h"
#include "core/skill/skillreader.h"
#include "ui/source/findbar.h"
#include "ui/source/sourceeditor.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QImageReader>

namespace sw::ui {
namespace {

constexpr QSize maxPictureSize(320, 320);

/// Not SVG, which is text and can name other files to load.
QPixmap pictureIn(const FileDocument &file)
{
    static const QByteArrayList formats = {"png", "jpeg", "gif", "bmp", "webp"};
    if (!checkCompanion(file.skillPath(), file.path()) || !QFileInfo(file.path()).isFile())
        return {};
    QImageReader reader(file.path());
    reader.setDecideFormatFromContent(true);
    if (!formats.contains(reader.format()))
        return {};
    reader.setScaledSize(
        reader.size().scaled(maxPictureSize, Qt::KeepAspectRatio).boundedTo(reader.size()));
    return QPixmap::fromImageReader(&reader);
}

} // namespace

FileView::FileView()
    : editor(named(new SourceEditor, "fileText", tr("The file's text")))
    , findBar(new FindBar(editor))
    , m_picture(named(makeLabel(), "filePicture"))
    , m_message(named(makeLabel({}, "muted"), "fileMessage"))
{
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(padding);
    m_message->setMinimumWidth(1);
    addWidget(m_message);
    addWidget(m_picture);
    addWidget(makeFrame("bare", column({findBar, Grow{editor}}, 0)));
    showContents(nullptr);
}

void FileView::showFile(FileDocument *file, bool isReadOnly)
{
    disconnect(m_reloads);
    if (file)
        m_reloads =
            connect(file, &FileDocument::replaced, this, [this, file] { showContents(file); });
    // The editor itself colours Markdown and YAML, as it does a skill.
    colourCode(editor, file && !hasSkillSuffix(file->path()) ? file->path() : QString());
    editor->showFile(file);
    editor->setReadOnly(isReadOnly);
    showContents(file);
}

void FileView::showContents(const FileDocument *file)
{
    if (file && file->isEditable()) {
        setCurrentWidget(editor->parentWidget());
        return;
    }
    const QPixmap picture = file ? pictureIn(*file) : QPixmap();
    m_picture->setPixmap(picture);
    m_message->setText(
        file ? tr("This file cannot be shown here. %1").arg(file->readOnlyReason())
             : tr("A model reads a skill's references, scripts and assets only when it needs them. "
                  "Choose a file, or add one and link to it from the instructions."));
    setCurrentWidget(picture.isNull() ? m_message : m_picture);
}

} // namespace sw::ui
