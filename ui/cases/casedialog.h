#pragma once

#include "core/cases/caseparts.h"
#include "core/cases/casetable.h"
#include "core/run/runrequest.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QTabBar;

namespace sw::ui {

class GrowingTextEdit;
class Notice;
class PartList;

/// A form for one case. If `apply` fails, the dialog stays open and shows the error.
class CaseDialog final : public QDialog
{
    Q_OBJECT

public:
    using Apply = std::function<Result<>(const TestCase &)>;

    CaseDialog(QWidget *parent, const QString &title, TestCase test, Apply apply);

    void setText(CaseColumn column, const QString &text);
    void showHint(const QString &text);
    void accept() override;
    void reject() override;

private:
    enum Tab { MainTab, FolderTab, FollowUpsTab, StandInsTab };

    QLayout *makeMainForm();
    QLayout *makeFolderForm();
    PartList *addList(Tab tab, CasePart part, const QString &name, const QString &addCaption);
    void showCounts();

    const TestCase m_case;
    const Apply m_apply;
    QList<GrowingTextEdit *> m_fields; ///< By column.
    GrowingTextEdit *m_setup;
    QList<std::pair<Tab, PartList *>> m_lists;
    QTabBar *m_tabs;
    Notice *m_notice;
};

/// Offers to save `turns`, and those before them in their conversation, as a case of the open
/// skill. If its last answer used only other skills, the case goes to the last of them.
void saveAsCase(Workbench &workbench, const QList<Turn> &turns, QWidget *parent);

} // namespace sw::ui
