#pragma once

#include "core/eval/comparison.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace sw::ui {

class CompareColumn;
class MessageEdit;
class Notice;

/// One message to several Setups at once. Until the user changes the columns, they follow the open
/// skill, but never at the cost of an answer.
class ComparePage final : public QFrame
{
    Q_OBJECT

public:
    explicit ComparePage(Workbench &workbench);

    /// Its commands, in the order of their menu. A null one is a separator.
    const QList<QAction *> &commands() const { return m_commands; }

    /// Shows `setup` and what it is worth comparing with. It asks before it clears answers.
    void startFrom(const Setup &setup, const QString &message);

    /// Such as "1 of 3 still writing".
    QString statusText() const;

signals:
    void statusChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void makeCommands();
    void offerColumns(QMenu &menu);
    Setup withOpenSkill(bool usesDraft) const;
    void loadSetup();
    void clearAndStartFrom(const Setup &setup, const QString &message);
    bool holdsAnswersOnOtherSkills(const Setup &setup) const;
    void suggestColumns(const Setup &setup);
    void addColumn(const Setup &setup, qsizetype position = -1);
    void insertColumn(const Setup &setup, qsizetype position);
    void removeColumn(CompareColumn *column);
    void removeSavedDrafts();
    void refresh();
    void run();
    void showState();

    Workbench &m_workbench;
    QList<QAction *> m_commands;
    QAction *m_runAction = nullptr;
    QAction *m_stopAction = nullptr;
    QAction *m_resetAction = nullptr;
    MessageEdit *m_message;
    QPushButton *m_run;
    QPushButton *m_stop;
    QPushButton *m_add;
    Notice *m_notice;
    QBoxLayout *m_columnLayout;
    QList<CompareColumn *> m_columns;
    bool m_followsOpenSkill = true;
    std::unique_ptr<Comparison> m_comparison;
};

} // namespace sw::ui
