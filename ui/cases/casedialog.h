#pragma once

#include "core/cases/casetable.h"
#include "core/run/runrequest.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

namespace sw::ui {

class GrowingTextEdit;
class Notice;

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
    QPushButton *makeCheckButton();

    const TestCase m_case;
    const Apply m_apply;
    QList<GrowingTextEdit *> m_fields; ///< By column.
    Notice *m_notice;
};

/// Offers to save a message and its answer as a case of the open skill. If the answer used only
/// other skills, the case goes to the last of them.
void saveAsCase(Workbench &workbench, const Turn &turn, QWidget *parent);

} // namespace sw::ui
