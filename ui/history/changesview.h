#pragma once

#include "core/versions/fileset.h"

#include <QWidget>

class QComboBox;

namespace sw::ui {

class DiffView;

/// The differences between two states of a skill's files, one file at a time.
class ChangesView final : public QWidget
{
    Q_OBJECT

public:
    struct Side
    {
        QString title;
        FileSet files;
    };

    ChangesView();

    void showChanges(const Side &before, const Side &after);
    void showRemark(const QString &remark);
    QString currentFile() const;

signals:
    void fileChosen();

private:
    void showFile();

    QComboBox *m_files;
    DiffView *m_diff;
    Side m_before;
    Side m_after;
};

} // namespace sw::ui
