#include "ui/scripts/writtenfilesview.h"

#include "core/base/files.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"

namespace sw::ui {

WrittenFilesView::WrittenFilesView()
    : m_buttons(new FlowLayout)
    , m_notice(new Notice("writtenFilesNotice"))
{
    setLayout(column({m_buttons, m_notice}, 4));
    hide();
}

void WrittenFilesView::showFiles(const QList<ScriptFile> &files)
{
    QList<WrittenFile> listed;
    for (const ScriptFile &file : files)
        listed.append({listed.size(), file.name, file.data.size()});
    showButtons(listed, [files](const QList<WrittenFile> &wanted) {
        return wanted.size() == 1 ? QList{files[wanted.first().id]} : files;
    });
}

void WrittenFilesView::showFiles(const QList<WrittenFile> &files, const RunStore &store)
{
    if (files == m_stored)
        return;
    m_stored = files;
    showButtons(files, std::bind_front(&RunStore::contentsOf, store));
}

void WrittenFilesView::showButtons(const QList<WrittenFile> &files, const Reader &read)
{
    constexpr qsizetype mostButtons = 8;
    clearLayout(m_buttons);
    m_notice->clear();
    for (const WrittenFile &file : files.mid(0, mostButtons)) {
        QPushButton *button = makeButton(
            plainCaption(fontMetrics().elidedText(file.name.simplified(), Qt::ElideMiddle, 170)),
            "writtenFile");
        button->setIcon(icon("download"));
        button->setToolTip(plainToolTip(
            tr("Save %1 (%2)").arg(file.name, QLocale().formattedDataSize(file.bytes))));
        connect(button, &QPushButton::clicked, this, [=, this] { askToSave(file, read); });
        m_buttons->addWidget(button);
    }
    if (files.size() > 1) {
        QPushButton *all = makeButton(tr("Save all %1…").arg(files.size()), "saveWrittenFiles");
        connect(all, &QPushButton::clicked, this, [=, this] { askToSaveAll(files, read); });
        m_buttons->addWidget(all);
    }
    setVisible(!files.isEmpty());
}

void WrittenFilesView::askToSave(const WrittenFile &file, const Reader &read)
{
    const auto save = [=, this](const QString &path) {
        const Result<> saved = read({file}).and_then(
            [&](const QList<ScriptFile> &files) { return writeFile(path, files.first().data); });
        m_notice->report(saved);
    };
    chooseFile(this, tr("Save the File"), {}, save, QFileDialog::AnyFile)
        ->selectFile(QFileInfo(file.name).fileName());
}

void WrittenFilesView::askToSaveAll(const QList<WrittenFile> &files, const Reader &read)
{
    const auto save = [=, this](const QString &folder) {
        const Result<QList<ScriptFile>> contents = read(files);
        Result<QString> saved = contents.map([](const QList<ScriptFile> &) { return QString(); });
        for (const ScriptFile &file : contents.value_or(QList<ScriptFile>()))
            saved = saved.and_then([&](const QString &) { return saveInto(folder, file); });
        m_notice->report(saved);
    };
    chooseFile(this, tr("Save the Files Into"), {}, save, QFileDialog::Directory);
}

} // namespace sw::ui
