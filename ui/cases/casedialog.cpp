#include "ui/cases/casedialog.h"

#include "core/base/tr.h"
#include "core/chat/conversationstore.h"
#include "core/eval/caseproposal.h"
#include "core/eval/casesaving.h"
#include "core/services/services.h"
#include "ui/cases/checkdialog.h"
#include "ui/cases/partlist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {

CaseDialog::CaseDialog(QWidget *parent, const QString &title, TestCase test, Apply apply)
    : QDialog(parent)
    , m_case(std::move(test))
    , m_apply(std::move(apply))
    , m_setup(named(new GrowingTextEdit(3, 12), "caseSetup", tr("Set-up")))
    , m_tabs(makeTabs({tr("Message"), {}, {}, {}}, "caseTabs"))
    , m_notice(new Notice("caseNotice"))
{
    setWindowTitle(title);
    const auto explained = [](const QString &text, std::initializer_list<LayoutItem> items) {
        return column({makeLabel(text, "hint"), column(items)});
    };
    auto *pages = new QStackedWidget;
    for (QLayout *page : std::initializer_list<QLayout *>{
             makeMainForm(), makeFolderForm(),
             explained(
                 tr("Sent one after another, in the same conversation. The checks and expectations "
                    "on the first tab apply at the end."),
                 {addList(FollowUpsTab, CasePart::FollowUps, "followUps", tr("+ Follow-up"))}),
             explained(tr("They answer in place of outside programs and MCP tools, so that the "
                          "case runs offline. The first that matches a call answers it."),
                       {addList(StandInsTab, CasePart::Programs, "programs", tr("+ Program")),
                        addList(StandInsTab, CasePart::Tools, "tools", tr("+ MCP tool"))})})
        pages->addWidget(makeScrollArea(column({page, Stretch()})));
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_setup, &QPlainTextEdit::textChanged, this, &CaseDialog::showCounts);
    showCounts();
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelCase");
    QPushButton *save = makeButton(tr("Save"), "saveCase");
    setLayout(
        column({row({m_tabs, Stretch()}), Grow{pages}, m_notice, row({Stretch(), cancel, save})},
               gap, 2 * gap));
    save->setDefault(true);
    resize(720, 620);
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
    if (!test)
        m_tabs->setCurrentIndex(MainTab);
    else
        test->setup = m_setup->text();
    for (const auto &[tab, list] : std::as_const(m_lists)) {
        if (!test)
            break;
        test = list->appliedTo(*test);
        if (!test)
            m_tabs->setCurrentIndex(tab);
    }
    if (const Result<> applied = test.and_then(m_apply); applied)
        QDialog::accept();
    else
        m_notice->tellError(applied.error().message);
}

void CaseDialog::reject()
{
    const auto isTypedIn = [](const GrowingTextEdit *field) {
        return field->document()->isUndoAvailable();
    };
    if (std::ranges::none_of(m_fields + QList{m_setup}, isTypedIn)
        && std::ranges::none_of(m_lists,
                                [](const auto &each) { return each.second->isEdited(); })) {
        QDialog::reject();
        return;
    }
    confirm(this, tr("Discard your changes to this case?"), tr("They have not been saved."),
            tr("Discard"), [this] { QDialog::reject(); });
}

QLayout *CaseDialog::makeMainForm()
{
    const QStringList hints = {
        tr("Optional"),
        tr("What a user sends"),
        tr("Optional. A judge compares the answer with it."),
        tr("For a judge, one on each line: Names the empty list"),
        tr("One on each line, such as contains: total, or regex, ignore_case, negate: ^sorry"),
        tr("One on each line, such as tone: formal"),
        tr("On each line a file or a folder, such as evals/files/a.csv")};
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
                         ? column({field, row({makeCheckButton(field, true), Stretch()})}, 2)
                         : column({field}));
    }
    return form;
}

QLayout *CaseDialog::makeFolderForm()
{
    m_setup->setFont(codeFont());
    m_setup->setPlaceholderText(tr("Such as git init -q && git add -A"));
    m_setup->setPlainText(m_case.setup);
    return column({makeLabel(tr("Each answer gets a fresh work folder, with the files of the first "
                                "tab and those that you write here."),
                             "hint"),
                   addList(FolderTab, CasePart::InlineFiles, "inlineFiles", tr("+ File")),
                   makeLabel(tr("Set-up"), "strong"),
                   makeLabel(tr("A shell command that then prepares the folder, in the sandbox and "
                                "without the network."),
                             "hint"),
                   m_setup});
}

PartList *CaseDialog::addList(Tab tab, CasePart part, const QString &name,
                              const QString &addCaption)
{
    PartList *list = m_lists.emplace_back(tab, new PartList(m_case, part, name, addCaption)).second;
    connect(list, &PartList::countChanged, this, &CaseDialog::showCounts);
    return list;
}

void CaseDialog::showCounts()
{
    for (const auto &[tab, title] :
         {std::pair(FolderTab, tr("Work folder")), std::pair(FollowUpsTab, tr("Follow-ups")),
          std::pair(StandInsTab, tr("Stand-ins"))}) {
        qsizetype count = tab == FolderTab && !m_setup->text().isEmpty() ? 1 : 0;
        for (const auto &[place, list] : std::as_const(m_lists))
            count += place == tab ? list->count() : 0;
        m_tabs->setTabText(tab,
                           count == 0 ? title : u"%1 (%2)"_s.arg(title, QString::number(count)));
    }
}

void saveAsCase(Workbench &workbench, const QList<Turn> &turns, QWidget *parent)
{
    OpenSkills &skills = workbench.skills();
    const Run &last = turns.last().run;
    const QList<UsedSkill> used = last.skills();
    QString path = skills.current() ? skills.current()->path() : QString();
    if (!used.isEmpty() && std::ranges::count(used, path, &UsedSkill::path) == 0)
        path = used.last().path;
    const SkillSet set = skills.skillSet();
    const Skill owner = set.peekOrEmpty({path});
    CaseProposal proposal = CaseProposal::of(workbench.services()
                                                     .conversations()
                                                     .turnsBefore(turns.first().run.id)
                                                     .value_or(QList<Turn>())
                                                 + turns,
                                             owner, workbench.services().runner());
    for (const SkillChoice &choice : set.withoutStaleValues(last.setup).skills) {
        if (set.peekOrEmpty(choice).path == path)
            proposal.test.parameters = choice.values;
    }
    const auto save = [&skills, path, owner, proposal](const TestCase &written) {
        return proposal.accepted(written, owner).and_then([&](const NewCases &added) {
            return skills.ensureWritable(path).and_then([&](const SkillInfo &skill) {
                return addCases(skill, added).map([&] { skills.notifySaved(skill.path); });
            });
        });
    };
    openDialog(new CaseDialog(parent->window(),
                              CaseDialog::tr("Save as a Test Case of %1").arg(owner.name),
                              proposal.test, save))
        ->showHint(proposal.notes.join(u' '));
}

} // namespace sw::ui
