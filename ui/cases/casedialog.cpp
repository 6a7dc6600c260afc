#include "ui/cases/casedialog.h"

#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/eval/caseinputs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"

#include <QDir>
#include <QFormLayout>
#include <QMenu>
#include <QScrollArea>

namespace sw::ui {

CaseDialog::CaseDialog(QWidget *parent, const QString &title, TestCase test, Apply apply)
    : QDialog(parent)
    , m_case(std::move(test))
    , m_apply(std::move(apply))
    , m_notice(new Notice("caseNotice"))
{
    setWindowTitle(title);
    const QStringList hints = {
        tr("Optional"),
        tr("What a user sends"),
        tr("Optional. A judge compares the answer with it."),
        tr("For a judge, one on each line: Names the empty list"),
        tr("One on each line, such as contains: total, or regex, ignore_case, negate: ^sorry"),
        tr("One on each line, such as tone: formal"),
        tr("One on each line, such as evals/files/a.csv")};
    auto *form = new QFormLayout;
    form->setSpacing(gap);
    for (int index = 0; index < hints.size(); ++index) {
        const auto which = CaseColumn(index);
        const bool isLong = which >= CaseColumn::Prompt && which <= CaseColumn::Checks;
        GrowingTextEdit *field =
            m_fields.emplace_back(named(new GrowingTextEdit(isLong ? 3 : 1, 8),
                                        u"case:%1"_s.arg(index), caseColumnTitles()[index]));
        field->setPlaceholderText(hints[index]);
        field->setPlainText(cellText(m_case, which));
        form->addRow(caseColumnTitles()[index],
                     which == CaseColumn::Checks
                         ? column({field, row({makeCheckButton(), Stretch()})}, 2)
                         : column({field}));
    }
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelCase");
    QPushButton *save = makeButton(tr("Save"), "saveCase");
    setLayout(column(
        {Grow{makeScrollArea(column({form, Stretch()}))}, m_notice, row({Stretch(), cancel, save})},
        gap, 2 * gap));
    save->setDefault(true);
    resize(680, 560);
    m_fields[int(CaseColumn::Prompt)]->setFocus();
    // Escape may be an accident, so reject() asks first. Cancel is deliberate.
    connect(cancel, &QPushButton::clicked, this, [this] { QDialog::reject(); });
    connect(save, &QPushButton::clicked, this, &CaseDialog::accept);
}

void CaseDialog::setText(CaseColumn column, const QString &text)
{
    m_fields[int(column)]->setPlainText(text);
    m_fields[int(column)]->setFocus();
}

void CaseDialog::showHint(const QString &text)
{
    m_notice->tell(Notice::Kind::Info, text);
}

void CaseDialog::accept()
{
    Result<TestCase> test = m_case;
    for (int index = 0; test && index < m_fields.size(); ++index) {
        test = withCellText(*test, CaseColumn(index), m_fields[index]->text());
        if (!test)
            m_fields[index]->setFocus();
    }
    if (const Result<> applied = test.and_then(m_apply); applied)
        QDialog::accept();
    else
        m_notice->tellError(applied.error().message);
}

void CaseDialog::reject()
{
    if (std::ranges::none_of(m_fields, [](const GrowingTextEdit *field) {
            return field->document()->isUndoAvailable();
        })) {
        QDialog::reject();
        return;
    }
    confirm(this, tr("Discard your changes to this case?"), tr("They have not been saved."),
            tr("Discard"), [this] { QDialog::reject(); });
}

QPushButton *CaseDialog::makeCheckButton()
{
    QPushButton *button = makeButton(tr("+ Check"), "addCheck", "link");
    attachMenu(button, [this](QMenu &menu) {
        const auto offer = [&](const QString &caption, const QString &line) {
            menu.addAction(caption, this, [this, line] {
                GrowingTextEdit *field = m_fields[int(CaseColumn::Checks)];
                field->appendPlainText(line);
                field->moveCursor(QTextCursor::End);
                field->setFocus();
            });
        };
        for (int type = 0; type < checkTypeNames().size(); ++type)
            offer(Check{Check::Type(type), "…"}.describe(), checkTypeNames()[type] + ": ");
        offer(Tr::tr("Does not trigger the skill"),
              cellText({.isNegative = true}, CaseColumn::Checks));
    });
    return button;
}

void saveAsCase(Workbench &workbench, const Turn &turn, QWidget *parent)
{
    OpenSkills &skills = workbench.skills();
    const QList<UsedSkill> &used = turn.run.skills();
    QString path = skills.current() ? skills.current()->path() : QString();
    if (!used.isEmpty() && std::ranges::count(used, path, &UsedSkill::path) == 0)
        path = used.last().path;
    const SkillSet set = skills.skillSet();
    TestCase test{.prompt = turn.question.toMessage().text,
                  .expectedOutput = turn.run.status == AnswerStatus::Complete
                                        ? turn.run.answer().trimmed()
                                        : QString()};
    for (const SkillChoice &choice : set.withoutStaleValues(turn.run.setup).skills) {
        if (set.peekOrEmpty(choice).path == path)
            test.parameters = choice.values;
    }
    // A single-file skill has no folder for input files, so their text goes into the case's
    // message.
    const Skill owner = set.peekOrEmpty({path});
    const QList<Attachment> &attachments = turn.question.attachments;
    QString remark = CaseDialog::tr("A case is one message, without earlier turns. This answer is "
                                    "filled in as the expected output.");
    QMap<QString, QByteArray> inputs;
    if (owner.form != SkillForm::Loose) {
        test.prompt = turn.question.text;
        test.files = inputPathsFor(attachments, owner);
        for (qsizetype i = 0; i < attachments.size(); ++i)
            inputs.insert(test.files[i], attachments[i].data);
        if (!inputs.isEmpty())
            remark += u' ' + CaseDialog::tr("The attachments are saved with the skill.");
    } else if (std::ranges::count(attachments, "text/plain", &Attachment::mimeType)
               < attachments.size()) {
        remark += u' '
                  + CaseDialog::tr("To keep attachments that are not text, first convert the skill "
                                   "to the standard form.");
    }
    const auto save = [&skills, path, inputs,
                       proposed = test.files](const TestCase &written) -> Result<> {
        // An edited path would name no file, and the attachment would be lost.
        const QDir folder = QFileInfo(path).dir();
        for (const QString &file : written.files) {
            if (!inputs.contains(file) && !folder.exists(file))
                return fail(
                    CaseDialog::tr("The skill has no file %1. The attachments are saved as: %2.")
                        .arg(file, proposed.isEmpty() ? Tr::tr("none") : proposed.join(", ")));
        }
        return skills.ensureWritable(path).and_then([&](const SkillInfo &skill) {
            return addCaseWithInputs(skill, written, inputs).map([&] {
                skills.notifySaved(skill.path);
            });
        });
    };
    openDialog(new CaseDialog(parent->window(),
                              CaseDialog::tr("Save as a Test Case of %1").arg(owner.name), test,
                              save))
        ->showHint(remark);
}

} // namespace sw::ui
