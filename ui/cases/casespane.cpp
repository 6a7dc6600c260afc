#include "ui/cases/casespane.h"

#include "core/base/textrange.h"
#include "core/eval/casedrafting.h"
#include "core/eval/caseimport.h"
#include "core/eval/casesaving.h"
#include "core/run/activerun.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/cases/casedialog.h"
#include "ui/cases/casemodel.h"
#include "ui/cases/casetableview.h"
#include "ui/cases/modelwrittennotice.h"
#include "ui/providers/modelchooser.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/checklistdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keyrouter.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"
#include "ui/workbench/openskills.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStackedWidget>
#include <QTableView>

namespace sw::ui {

CasesPane::CasesPane(Workbench &workbench, std::function<Setup()> drafter)
    : model(new CaseModel(workbench.skills(), this))
    , m_workbench(workbench)
    , m_drafter(std::move(drafter))
    , m_table(makeCaseTable(model))
    , m_body(new QStackedWidget)
    , m_notice(new Notice("casesNotice"))
    , m_modelWritten(new Notice("modelWrittenNotice"))
    , m_fileNotice(new Notice("caseFileNotice"))
{
    makeCommands();
    setFocusProxy(m_table);
    m_body->addWidget(makeEmptyState(
        tr("No test cases yet"),
        tr("A case is a message and what a good answer must do. A verdict "
           "on other requests takes six at least, and twenty give a useful interval.")));
    m_body->addWidget(m_table);
    const auto button = [](const QString &text, const char *name, QAction *action) {
        return boundTo(makeButton(text, name), action);
    };
    QLayout *buttons =
        row({button(tr("+ Case"), "addCase", m_addActions[0]),
             button(tr("Paste rows"), "pasteCases", m_addActions[1]),
             button(tr("From examples"), "casesFromExamples", m_addActions[2]),
             button(tr("Draft with a model"), "draftCases", m_addActions[3]),
             button(tr("Import…"), "importCases", m_addActions[4]), Stretch(),
             button(tr("Edit…"), "editCase", m_edit), button(tr("Remove"), "removeCases", m_remove),
             button(tr("Undo"), "undoCases", m_undo)});
    setLayout(column(
        {column({buttons, m_fileNotice, m_modelWritten, m_notice}, gap, padding), Grow{m_body}},
        0));
    new KeyRouter(m_table, {{QKeySequence::Paste, m_addActions[1]},
                            {QKeySequence::Copy, m_copy},
                            {QKeySequence::InsertParagraphSeparator, m_edit},
                            {Qt::Key_F2, m_edit},
                            {QKeySequence::Delete, m_remove},
                            {QKeySequence::Undo, m_undo}});

    connect(model, &CaseModel::changed, this, &CasesPane::showState);
    connect(m_table, &QTableView::doubleClicked, this, [this](const QModelIndex &index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            edit(index.row());
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CasesPane::showState);
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, [this] {
        m_drafting.reset();
        m_notice->clear();
    });
    connect(model, &CaseModel::editRefused, this,
            [this](const QPersistentModelIndex &index, const QString &text, const QString &reason) {
                m_notice->tell(
                    Notice::Kind::Error, reason,
                    {{tr("Correct it…"), [this, index, text] {
                          m_notice->clear();
                          if (index.isValid())
                              editRow(index.row())->setText(CaseColumn(index.column()), text);
                      }}});
            });
    showState();
}

void CasesPane::makeCommands()
{
    m_addActions = {
        makeAction(this, tr("&New Test Case…"), "newCase", {}, [this] { addOne(); }),
        makeAction(this, tr("&Paste Cases from a Spreadsheet"), "pasteCaseRows", {},
                   [this] {
                       add(casesFromSpreadsheet(
                           QGuiApplication::clipboard()->text(),
                           m_workbench.skills().current()->skill().parameters));
                   }),
        makeAction(this, tr("Take Cases from the E&xamples"), "takeExamples", {},
                   [this] { takeExamples(); }),
        makeAction(this, tr("&Draft Cases with a Model"), "draftCasesWithModel", {},
                   [this] { draft(); }),
        makeAction(this, tr("I&mport Cases…"), "importCaseFile", {},
                   [this] {
                       chooseFile(this, tr("Import Cases"),
                                  tr("Cases (*.yaml *.yml *.json *.jsonl)"),
                                  std::bind_front(&CasesPane::importFrom, this));
                   }),
    };
    m_edit = makeAction(this, tr("&Edit Case…"), "editSelectedCase", {},
                        [this] { edit(int(selectedRows(*m_table).first())); });
    m_remove = makeAction(this, tr("Remo&ve Cases"), "removeSelectedCases", {},
                          [this] { removeSelected(); });
    m_undo = makeAction(this, tr("&Undo Change to Cases"), "undoCaseChange", {},
                        [this] { report(model->undo()); });
    m_copy = makeAction(this, tr("&Copy Cases for a Spreadsheet"), "copyCases", {}, [this] {
        QList<TestCase> selected;
        for (const qsizetype row : selectedRows(*m_table))
            selected.append(model->cases().at(row));
        QGuiApplication::clipboard()->setText(casesToSpreadsheet(selected));
    });
    m_commands = m_addActions + QList{m_edit, m_copy, m_remove, m_undo};
}

void CasesPane::addOne()
{
    openDialog(new CaseDialog(window(), tr("New Test Case"), {}, [this](const TestCase &test) {
        return model->add({test}).map([this] { m_table->selectRow(model->rowCount() - 1); });
    }));
}

void CasesPane::edit(int row)
{
    const TestCase test = model->cases().at(row);
    if (model->isEditable(row))
        editRow(row);
    else if (!test.suiteFolder.isEmpty())
        m_notice->tell(
            Notice::Kind::Info,
            CaseModel::tr("This case is read from %1, so change it there.").arg(test.source));
    else
        emit sourceRequested(test.source.isEmpty() ? model->file()->path() : test.source);
}

CaseDialog *CasesPane::editRow(int row)
{
    const TestCase before = model->cases().at(row);
    return openDialog(new CaseDialog(
        window(), tr("Test Case"), before, [this, row, before](const TestCase &test) {
            // If the file has changed meanwhile, that row may be another case.
            model->reload();
            const TestCase now = model->cases().value(row);
            return casesToSpreadsheet({now}) == casesToSpreadsheet({before})
                           && model->isEditable(row)
                       ? model->replace(row, test)
                       : model->add({test});
        }));
}

void CasesPane::add(const Result<QList<TestCase>> &cases)
{
    const qsizetype count = cases ? cases->size() : 0;
    report(cases.and_then(std::bind_front(&CaseModel::add, model)),
           count == 1 ? tr("One case was added.") : tr("%L1 cases were added.").arg(count));
    m_table->scrollToBottom();
}

void CasesPane::importFrom(const QString &path)
{
    OpenSkills &skills = m_workbench.skills();
    const SkillInfo shown = skills.current()->skill();
    const Result<NewCases> found =
        skills.skillSet().loadOrEmpty({shown.path, true}).unsavedText(casesPathOf(shown))
            ? fail(tr("Save or discard the changes to the file of cases first."))
            : importCases(path, shown);
    const Result<> added = found.and_then([&](const NewCases &cases) {
        return skills.ensureWritable(shown.path).and_then([&](const SkillInfo &skill) {
            return addCases(skill, cases).map([&] { skills.notifySaved(skill.path); });
        });
    });
    model->reload();
    if (!added) {
        report(added);
        return;
    }
    m_notice->tell(
        found->notes.isEmpty() ? Notice::Kind::Success : Notice::Kind::Warning,
        abridged(QStringList(QStringList{tr("Cases added: %L1.").arg(found->cases.size())}
                             + found->notes)
                     .join(u' '),
                 1500),
        {m_notice->dismissal()});
}

void CasesPane::takeExamples()
{
    QList<TestCase> cases = casesFromExamples(m_workbench.skills().current()->skillNow());
    const bool hasExamples = !cases.isEmpty();
    cases.removeIf([this](const TestCase &test) {
        return std::ranges::count(model->cases(), test.prompt, &TestCase::prompt) > 0;
    });
    if (cases.isEmpty()) {
        m_notice->tell(Notice::Kind::Info, hasExamples ? tr("Every example is a case already.")
                                                       : tr("This skill has no examples."));
        return;
    }
    add(cases);
}

void CasesPane::draft()
{
    Runner &runner = m_workbench.services().runner();
    const Skill skill = m_workbench.skills().current()->skillNow();
    const Setup setup = m_drafter();
    auto started =
        armOf({.provider = setup.provider, .model = setup.model}, runner.providers())
            .and_then([&](const Arm &arm) {
                return runner.start(RunRequest{arm, draftingQuestion(skill, model->cases())});
            });
    if (!started) {
        ModelChooser::report(*m_notice, fail(started.error()), m_workbench.services());
        return;
    }
    m_drafting = std::move(*started);
    m_notice->tell(Notice::Kind::Info, tr("%1 is drafting cases…").arg(m_drafting->run().model),
                   {{tr("Stop"), [this] { m_drafting->stop(); }}});
    connect(m_drafting.get(), &ActiveRun::finished, this, [this] {
        report(readDraftedCases(m_drafting->run())
                   .map(std::bind_front(&CasesPane::offerDrafts, this)));
    });
}

void CasesPane::offerDrafts(const QList<TestCase> &drafts)
{
    ChecklistDialog::Options options{
        tr("Drafted Cases"),
        tr("Add"),
        tr("A model wrote these. Keep those that are fair and that you would judge the same way."),
        {},
        true};
    for (const TestCase &test : drafts)
        options.items.append((test.name + u'\n' + test.prompt).trimmed()
                             + (QStringList{{}} + test.expectations).join("\n✓ "));
    openDialog(new ChecklistDialog(window(), options, [this, drafts](const QList<int> &ticked) {
        QList<TestCase> accepted;
        for (const int index : ticked)
            accepted.append(drafts[index]);
        return accepted.isEmpty() ? Result<>() : model->add(accepted);
    }));
}

void CasesPane::removeSelected()
{
    report(model->remove(selectedRows(*m_table)));
}

void CasesPane::report(const Result<> &outcome, const QString &done)
{
    if (outcome)
        m_notice->tell(Notice::Kind::Success, done);
    else
        m_notice->tellError(outcome.error().message);
}

void CasesPane::showState()
{
    offerToAccept(*m_modelWritten, model->file().value_or(CaseFile()), *m_table,
                  [this](const QList<qsizetype> &rows) { report(model->accept(rows)); });
    const Result<CaseFile> &file = model->file();
    const SkillDocument *skill = m_workbench.skills().current();
    m_body->setCurrentIndex(model->rowCount() > 0 || !file ? 1 : 0);
    for (QAction *action : std::as_const(m_addActions))
        action->setEnabled(skill && file);
    for (QAction *action : {m_edit, m_copy, m_remove})
        action->setEnabled(!selectedRows(*m_table).isEmpty());
    m_undo->setEnabled(model->canUndo());
    const QList<TestCase> cases = model->cases();
    m_table->setColumnHidden(CaseModel::extrasColumn,
                             std::ranges::all_of(cases, &QString::isEmpty, extrasText));
    const auto malformed = std::ranges::find_if_not(cases, &QString::isEmpty, &TestCase::problem);
    if (!file && skill)
        m_fileNotice->tell(Notice::Kind::Error, file.error().message,
                           {{tr("Open the file"), [this, path = casesPathOf(skill->skill())] {
                                 emit sourceRequested(path);
                             }}});
    else if (malformed != cases.end())
        m_fileNotice->tell(
            Notice::Kind::Warning, file->errorIn(*malformed, malformed->problem).message,
            {{tr("Open the file"), [this, row = int(malformed - cases.begin())] { edit(row); }}});
    else
        m_fileNotice->tell(
            Notice::Kind::Info,
            skill && m_workbench.skills().currentEntry().isBundled()
                ? tr("This skill is bundled. Changing a case saves your own copy of it.")
                : QString());
}

} // namespace sw::ui
