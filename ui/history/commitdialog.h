#pragma once

#include "core/versions/repository.h"

#include <QDialog>

class QListWidget;

namespace sw::ui {

class GrowingTextEdit;
class Notice;

/// Commits the chosen ones of a skill's changed files.
class CommitDialog final : public QDialog
{
    Q_OBJECT

public:
    CommitDialog(const SkillInfo &skill, QWidget *parent);

    void accept() override;
    void reject() override;

signals:
    void committed(const QString &shortId);

private:
    struct Changes
    {
        Result<FolderStatus> status;
        QStringList privateFiles;
    };

    static Changes changesOf(const SkillInfo &skill);
    void showChanges(const Changes &changes);

    const SkillInfo m_skill;
    QListWidget *m_files;
    GrowingTextEdit *m_message;
    Notice *m_notice;
    QPushButton *m_commit;
    bool m_isCommitting = false;
};

} // namespace sw::ui
