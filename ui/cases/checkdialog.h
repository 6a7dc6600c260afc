#pragma once

#include "core/cases/check.h"

#include <QDialog>
#include <QMap>

#include <functional>

class QComboBox;
class QFormLayout;
class QPushButton;

namespace sw::ui {

class GrowingTextEdit;
class Notice;

/// A form for one check, with the options of its type.
class CheckDialog final : public QDialog
{
    Q_OBJECT

public:
    CheckDialog(QWidget *parent, Check::Type type, std::function<void(const Check &)> add);

    void accept() override;

private:
    void showOptions();

    const std::function<void(const Check &)> m_add;
    QFormLayout *m_form;
    QComboBox *m_type;
    GrowingTextEdit *m_value;
    QMap<QString, QWidget *> m_options; ///< By key.
    Notice *m_notice;
};

/// A button whose menu adds a line to a field of checks. `forWholeCase` offers those on the choice
/// too.
QPushButton *makeCheckButton(GrowingTextEdit *field, bool forWholeCase);

} // namespace sw::ui
