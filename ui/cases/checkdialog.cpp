#include "ui/cases/checkdialog.h"

#include "core/base/tr.h"
#include "core/cases/casetable.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace sw::ui {

namespace {

QString captionOfCheck(Check::Type type)
{
    if (type == Check::Type::FileContains)
        return CheckDialog::tr("A file contains “…”");
    if (type == Check::Type::Command)
        return CheckDialog::tr("A command succeeds");
    if (type == Check::Type::FileExists)
        return CheckDialog::tr("A file exists");
    if (type == Check::Type::Regex)
        return CheckDialog::tr("Matches a regular expression");
    return Check{type, "…"}.describe();
}

QString hintForValue(Check::Type type)
{
    switch (type) {
    case Check::Type::FileExists:
        return CheckDialog::tr("Such as report.xlsx, or out/*.png");
    case Check::Type::Command:
        return CheckDialog::tr("Runs in the finished folder, such as python3 /evals/check.py");
    case Check::Type::ToolUsed:
        return CheckDialog::tr("Such as Bash, Edit, or the name of a stand-in");
    case Check::Type::ToolOrder:
        return CheckDialog::tr("Such as Read, Edit, Bash");
    case Check::Type::ScriptRun:
        return CheckDialog::tr("Such as scripts/report.py");
    default:
        return {};
    }
}

} // namespace

CheckDialog::CheckDialog(QWidget *parent, Check::Type type, std::function<void(const Check &)> add)
    : QDialog(parent)
    , m_add(std::move(add))
    , m_form(new QFormLayout)
    , m_type(named(new QComboBox, "checkType", tr("Check")))
    , m_value(named(new GrowingTextEdit(1, 6), "checkValue", tr("Value")))
    , m_notice(new Notice("checkNotice"))
{
    setWindowTitle(tr("New Check"));
    for (int index = 0; index < checkTypeNames().size(); ++index)
        m_type->addItem(captionOfCheck(Check::Type(index)));
    m_form->addRow(tr("Check"), m_type);
    m_form->addRow(tr("Value"), m_value);
    const auto addLine = [this](const QString &key, const QString &title, const QString &hint) {
        auto *line = named(new QLineEdit, "check:" + key, title);
        line->setPlaceholderText(hint);
        m_form->addRow(title, *m_options.insert(key, line));
    };
    const auto addSwitch = [this](const QString &key, const QString &title) {
        m_form->addRow(QString(),
                       *m_options.insert(key, named(new QCheckBox(title), "check:" + key)));
    };
    addLine("path", tr("In the file"), tr("Such as report.csv"));
    addLine("input", tr("Arguments"), tr("Optional. A pattern on the call's arguments"));
    addLine("min", tr("At least"), "1");
    addLine("max", tr("At most"), tr("Any number of times"));
    addSwitch("ignore_case", tr("Ignore case"));
    addSwitch("negate", tr("Pass if this is not so"));
    addSwitch("skill_only", tr("Only an arm with the skill can pass"));

    QPushButton *cancel = makeButton(tr("Cancel"), "cancelCheck");
    QPushButton *save = makeButton(tr("Add"), "saveCheck");
    setLayout(column({m_form, Stretch(), m_notice, row({Stretch(), cancel, save})}, gap, 2 * gap));
    save->setDefault(true);
    resize(540, 340);
    m_type->setCurrentIndex(int(type));
    showOptions();
    m_value->setFocus();
    connect(m_type, &QComboBox::currentIndexChanged, this, &CheckDialog::showOptions);
    connect(cancel, &QPushButton::clicked, this, &CheckDialog::reject);
    connect(save, &QPushButton::clicked, this, &CheckDialog::accept);
}

void CheckDialog::accept()
{
    QJsonObject json{{"type", checkTypeNames().at(m_type->currentIndex())},
                     {"value", m_value->text()}};
    for (const auto [key, widget] : m_options.asKeyValueRange()) {
        if (const auto *line = qobject_cast<QLineEdit *>(widget))
            json.insert(key, line->text().trimmed());
        else if (static_cast<QCheckBox *>(widget)->isChecked())
            json.insert(key, true);
    }
    const Result<Check> check = Check::fromJson(json);
    m_notice->report(check);
    if (check) {
        m_add(*check);
        QDialog::accept();
    }
}

void CheckDialog::showOptions()
{
    const auto type = Check::Type(m_type->currentIndex());
    m_value->setPlaceholderText(hintForValue(type));
    for (const auto [key, widget] : m_options.asKeyValueRange())
        m_form->setRowVisible(widget, Check::optionsOf(type).contains(key));
}

QPushButton *makeCheckButton(GrowingTextEdit *field, bool forWholeCase)
{
    const auto addLine = [field](const QString &line) {
        field->appendPlainText(line);
        field->moveCursor(QTextCursor::End);
        field->setFocus();
    };
    const auto openForm = [field, addLine](Check::Type type) {
        openDialog(new CheckDialog(field->window(), type,
                                   [addLine](const Check &check) { addLine(checkLine(check)); }));
    };
    QPushButton *button = makeButton(CheckDialog::tr("+ Check"), "addCheck", "link");
    attachMenu(button, [=](QMenu &menu) {
        for (int index = 0; index < checkTypeNames().size(); ++index) {
            const auto type = Check::Type(index);
            if (type == Check::Type::FileExists || type == Check::Type::ToolUsed)
                menu.addSeparator();
            menu.addAction(captionOfCheck(type), field, [=] {
                type < Check::Type::FileExists ? addLine(checkTypeNames()[index] + ": ")
                                               : openForm(type);
            });
        }
        menu.addSeparator();
        for (const Loading loading :
             forWholeCase ? QList{Loading::Expected, Loading::Unwanted} : QList<Loading>()) {
            menu.addAction(loading == Loading::Expected ? Tr::tr("Triggers the skill")
                                                        : Tr::tr("Does not trigger the skill"),
                           field,
                           [=] { addLine(cellText({.loading = loading}, CaseColumn::Checks)); });
        }
        menu.addAction(CheckDialog::tr("With Options…"), field,
                       [=] { openForm(Check::Type::Contains); });
    });
    return button;
}

} // namespace sw::ui
