#pragma once

#include "core/compare/comparisonsession.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;
class QScrollBar;
class QTabBar;

namespace sw::ui {

class ElidedLabel;
class ThreadView;

/// One Setup of a comparison, and its answers.
class CompareColumn final : public QFrame
{
    Q_OBJECT

public:
    CompareColumn(Workbench &workbench, ComparisonSession &session, int id);

    const int columnId;

    QString title() const;
    QScrollBar *scrollBar() const;

    /// `reference` is the column against which differences are marked; it may be this one, or null.
    void refresh(const SkillSet &skills, const ComparedSetup *reference);

signals:
    /// The user changed or removed this column.
    void edited();
    void duplicateRequested();
    void referenceRequested();
    void repeatChosen();
    void failed(const QString &message);

private:
    const ComparedSetup &shown() const;
    void fillMenu(QMenu &menu);
    void showHeader(const SkillSet &skills, bool isReference);
    void showAnswers(const ComparedSetup *reference);
    void showFooter(const ComparedSetup *reference);
    void edit();
    void saveSetup();

    Workbench &m_workbench;
    ComparisonSession &m_session;
    ElidedLabel *m_title;
    QLayout *m_chips;
    QPushButton *m_edit;
    QPushButton *m_more;
    QPushButton *m_remove;
    QTabBar *m_repeats;
    ThreadView *m_thread;
    QLabel *m_usage;
    QLabel *m_likeness;
    QPushButton *m_run;
    QPushButton *m_vote;
};

} // namespace sw::ui
