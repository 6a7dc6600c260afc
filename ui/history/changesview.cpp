#include "ui/history/changesview.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"

#include <QComboBox>

namespace sw::ui {

ChangesView::ChangesView()
    : m_files(named(new QComboBox, "changedFiles", tr("File")))
    , m_diff(new DiffView)
{
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setLayout(column({m_files, Grow{m_diff}}, 4));
    connect(m_files, &QComboBox::currentIndexChanged, this, &ChangesView::showFile);
}

void ChangesView::showChanges(const Side &before, const Side &after)
{
    const QStringList names = changedNames(before.files, after.files);
    if (names.isEmpty()) {
        showRemark(tr("There is no difference."));
        return;
    }
    if (before.files == m_before.files && after.files == m_after.files
        && before.title == m_before.title)
        return; // Keep the scroll position.
    m_before = before;
    m_after = after;
    const QString current = currentFile();
    {
        const QSignalBlocker blocker(m_files);
        m_files->clear();
        for (const QString &name : names) {
            const QString caption = !before.files.contains(name)  ? tr("%1, new").arg(name)
                                    : !after.files.contains(name) ? tr("%1, removed").arg(name)
                                                                  : name;
            m_files->addItem(
                names.size() == 1
                    ? caption
                    : tr("%1 (%2 of %3)").arg(caption).arg(m_files->count() + 1).arg(names.size()),
                name);
        }
        m_files->setCurrentIndex(std::max(m_files->findData(current), 0));
    }
    m_files->show();
    showFile();
}

void ChangesView::showRemark(const QString &remark)
{
    m_before = m_after = {};
    m_files->clear();
    m_files->hide();
    m_diff->showRemark(remark);
}

QString ChangesView::currentFile() const
{
    return m_files->currentData().toString();
}

void ChangesView::showFile()
{
    const FileData before = m_before.files.value(currentFile());
    const FileData after = m_after.files.value(currentFile());
    const std::optional<QString> oldText = textOf(before);
    const std::optional<QString> newText = textOf(after);
    if (!oldText || !newText)
        m_diff->showRemark(tr("This is not text. %1: %2. %3: %4.")
                               .arg(m_before.title, QLocale().formattedDataSize(before.size()),
                                    m_after.title, QLocale().formattedDataSize(after.size())));
    else if (oldText == newText)
        m_diff->showRemark(tr(
            "No text differs: only line ends, the encoding, or whether it exists or can be run."));
    else
        m_diff->showDifferences({m_before.title, *oldText}, {m_after.title, *newText},
                                currentFile());
    emit fileChosen();
}

} // namespace sw::ui
