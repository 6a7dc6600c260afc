#pragma once

#include "core/cases/casetable.h"
#include "core/run/runrequest.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

namespace sw::ui {

class GrowingTextEdit;
class Notice;

/// A form for one case. It stays open with the reason until `apply` succeeds.
class CaseDialog final : public QDialog
{
    Q_OBJECT

public:
    using Apply = std::function<Result<>(const TestCase &)>;

    CaseDialog(QWidget *parent, const QString &title, TestCase test, Apply apply);

    void setText(CaseColumn column, const QString &text);
    void remark(const QString &text);
    void accept() override;
    void reject() override;

private:
    QPushButton *makeCheckButton();

    const TestCase m_case;
    const Apply m_apply;
    QList<GrowingTextEdit *> m_fields; ///< By column.
    Notice *m_notice;
};

/// Offers a message and its answer as a case of the open skill or, if the answer used only others,
/// of one of those.
void saveAsCase(Workbench &workbench, const Turn &turn, QWidget *parent);

} // namespace sw::ui
