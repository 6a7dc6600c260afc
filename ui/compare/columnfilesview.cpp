#include "ui/compare/columnfilesview.h"

#include "ui/viewers/fileviewer.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/markdownview.h"

#include <QEvent>
#include <QScrollBar>

namespace sw::ui {
namespace {

Chip *makeVerdictChip(const ComparedFile &compared)
{
    const bool isSame = compared.verdict == ComparedFile::Verdict::Same;
    return named(
        Chip::makeTag(verdictText(compared), isSame ? Chip::Tone::Success : Chip::Tone::Warning),
        "fileVerdict");
}

QLayout *makePlaceInRow(ComparedFiles &files, const FileRow &fileRow, qsizetype index)
{
    const ComparedFile &compared = fileRow[index];
    const bool hasVerdict = compared.verdict != ComparedFile::Verdict::None;
    if (!compared.file) {
        QLabel *label = makeLabel(
            ColumnFilesView::tr("No file like %1").arg(nameOfRow(fileRow).simplified()), "muted");
        label->setMinimumWidth(1);
        QBoxLayout *line = row({Grow{named(label, "missingFile")}});
        if (hasVerdict)
            line->addWidget(makeVerdictChip(compared));
        return column({line});
    }
    std::shared_ptr<LazyFile> reference;
    const std::optional<WrittenFile> wanted = fileRow.value(files.reference()).file;
    if (wanted && compared.verdict == ComparedFile::Verdict::Differs)
        reference = files.lazyFile(*wanted);
    auto *viewer = new FileViewer(files.lazyFile(*compared.file), reference);
    if (hasVerdict)
        viewer->addBadge(makeVerdictChip(compared));
    return column({viewer});
}

} // namespace

ColumnFilesView::ColumnFilesView()
    : m_rows(column({}, padding))
    , m_more(makeButton({}, "moreComparedFiles"))
    , m_answer(named(new MarkdownView, "answerBelowFiles", tr("Answer")))
    , m_hint(named(makeLabel({}, "hint"), "hintBelowFiles"))
{
    setAccessibleName(tr("Files"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_answer->fitHeightToText();
    m_hint->setMinimumWidth(1);
    m_answerFrame =
        makeAlignedFrame(column({makeLabel(tr("Answer"), "strong"), m_answer, m_hint}, 4));
    setWidget(
        makeFrame("pane", column({m_rows, m_more, m_answerFrame, Stretch()}, padding, padding)));
    connect(m_more, &QPushButton::clicked, this, &ColumnFilesView::moreRequested);
    connect(m_answer, &MarkdownView::localLinkClicked, this, &ColumnFilesView::scrollToFile);
}

void ColumnFilesView::showFiles(ComparedFiles &files, qsizetype index, qsizetype mostRows)
{
    if (m_revision != files.revision()) {
        m_revision = files.revision();
        clearLayout(m_rows);
        m_frames.clear();
        m_names.clear();
    }
    const QList<FileRow> &rows = files.rows();
    while (m_frames.size() < std::min(rows.size(), mostRows)) {
        const FileRow &fileRow = rows[m_frames.size()];
        m_names.append(fileRow[index].file.value_or(WrittenFile()).name);
        m_frames.append(makeAlignedFrame(makePlaceInRow(files, fileRow, index)));
        m_rows->addWidget(m_frames.last());
    }
    m_more->setText(tr("%L1 more").arg(rows.size() - m_frames.size()));
    m_more->setVisible(rows.size() > m_frames.size());
}

void ColumnFilesView::showAnswer(const QString &markdown, const QString &hint)
{
    if (markdown != m_markdown)
        m_answer->setSourceText(markdown);
    m_markdown = markdown;
    m_hint->setText(hint);
    m_hint->setVisible(!hint.isEmpty());
}

bool ColumnFilesView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        emit heightsChanged();
    return QScrollArea::eventFilter(watched, event);
}

QWidget *ColumnFilesView::makeAlignedFrame(QLayout *content)
{
    QFrame *frame = makeFrame("bare", column({content, Stretch()}, 0));
    // Whatever a file needs, it must not widen its column.
    frame->setMinimumWidth(1);
    frame->installEventFilter(this);
    return frame;
}

void ColumnFilesView::scrollToFile(const QString &target)
{
    if (const QWidget *frame = m_frames.value(indexOfLinkedFile(target, m_names)))
        verticalScrollBar()->setValue(frame->y() - padding);
}

} // namespace sw::ui
