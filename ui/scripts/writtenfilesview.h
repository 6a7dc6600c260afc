#pragma once

#include "core/run/runstore.h"

#include <QWidget>

namespace sw::ui {

class Notice;

/// The files that scripts wrote, each with a button that saves it. Hidden while empty.
class WrittenFilesView final : public QWidget
{
    Q_OBJECT

public:
    WrittenFilesView();

    void showFiles(const QList<ScriptFile> &files);
    void showFiles(const QList<WrittenFile> &files, const RunStore &store);

private:
    using Reader = std::function<Result<QList<ScriptFile>>(const QList<WrittenFile> &)>;

    void showButtons(const QList<WrittenFile> &files, const Reader &read);
    void askToSave(const WrittenFile &file, const Reader &read);
    void askToSaveAll(const QList<WrittenFile> &files, const Reader &read);

    QList<WrittenFile> m_stored;
    QLayout *m_buttons;
    Notice *m_notice;
};

} // namespace sw::ui
