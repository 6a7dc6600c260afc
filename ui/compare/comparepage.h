#pragma once

#include "core/compare/comparisonsession.h"
#include "ui/workbench/page.h"
#include "ui/workbench/workbench.h"

class QCheckBox;
class QPushButton;
class QSpinBox;

namespace sw::ui {

class AttachmentBar;
class ColumnMenus;
class ColumnRow;
class MessageEdit;
class Notice;
class WorkSwitch;

/// Sends one message to several Setups at once. Until the user changes the columns, they follow the
/// open skill, but a column that has an answer is never dropped for that.
class ComparePage final : public Page
{
    Q_OBJECT

public:
    explicit ComparePage(Workbench &workbench);

    QList<QAction *> commands() const override { return m_commands; }

    /// Shows `setup` beside the Setups that are worth comparing with it.
    void startFrom(const Setup &setup, const Question &question);
    void startWith(const QList<Setup> &setups, const Question &question);

    /// Such as "1 of 3 still writing".
    QString statusText() const override;

    void stop() override;
    void storeWork(QSettings &settings) const override;
    void restoreWork(const QSettings &settings) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void makeCommands();
    QWidget *makeToolBar();
    void followRenames();
    bool holdsAnswersOnOtherSkills(const Setup &setup) const;
    void suggestColumns(const Setup &setup);
    void addColumn(const Setup &setup, qsizetype position);
    void removeSavedDrafts();
    void followOpenSkill();
    bool takesAnyFile() const;
    void setQuestion(const Question &question);
    bool canSend(const Question &question, QWidget *editor);
    void run();
    void followUp();
    void pickBest();
    Result<> open(qint64 id);
    void pickStored();
    void askToExport(const QString &filter);
    void exportTo(const QString &path);
    void confirmRemove();
    void showState();

    Workbench &m_workbench;
    ComparisonSession m_session;
    QList<QAction *> m_commands;
    QList<QAction *> m_columnCommands; ///< Disabled while the columns are concealed.
    QList<QAction *> m_exportCommands;
    QAction *m_runAction = nullptr;
    QAction *m_stopAction = nullptr;
    QAction *m_attachAction = nullptr;
    QAction *m_resetAction = nullptr;
    QAction *m_voteAction = nullptr;
    QAction *m_tieAction = nullptr;
    QAction *m_openAction = nullptr;
    QAction *m_removeAction = nullptr;
    ColumnMenus *m_menus;
    MessageEdit *m_message;
    AttachmentBar *m_attachments;
    MessageEdit *m_followUp;
    QWidget *m_footer = nullptr;
    QPushButton *m_run;
    QPushButton *m_stop;
    QPushButton *m_add;
    QPushButton *m_sweep;
    QSpinBox *m_repeats;
    WorkSwitch *m_work;
    QCheckBox *m_differences;
    QCheckBox *m_blind;
    QAction *m_together;
    Notice *m_notice;
    ColumnRow *m_columns;
    bool m_followsOpenSkill = true;
};

} // namespace sw::ui
