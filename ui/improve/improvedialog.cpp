#include "ui/improve/improvedialog.h"

#include "core/base/worddiff.h"
#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QProgressBar>

namespace sw::ui {

ImproveDialog::ImproveDialog(Workbench &workbench, ImprovementTask task, QWidget *parent)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_task(std::move(task))
    , m_headline(named(makeLabel(tr("Learn from the cases that fail"), "title"), "improveHeadline"))
    , m_detail(named(makeLabel({}, "muted"), "improveDetail"))
    , m_progress(named(new QProgressBar, "improveProgress", tr("Progress")))
    , m_text(named(new TextEdit, "improvedText", tr("The text, with its changes marked")))
    , m_notice(new Notice("improveNotice"))
    , m_start(makeButton(tr("Start"), "startImproving", "primary"))
    , m_accept(makeButton(tr("Accept into the draft"), "acceptProposal", "primary"))
    , m_close(makeButton(tr("Close"), "closeImproving"))
{
    setWindowTitle(m_task.field == "description" ? tr("Improve the Description")
                                                 : tr("Improve the Instructions"));
    m_detail->setText(tr("The model proposes up to %1 new texts from the failures among %L2 cases. "
                         "The best is then tested on "
                         "the other %L3, which it never saw. That takes at most about %L4 "
                         "requests. Nothing changes until you accept.")
                          .arg(Improvement::rounds)
                          .arg(m_task.train.size())
                          .arg(m_task.heldOut.size())
                          .arg(m_task.mostRequests()));
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setPlainText(fieldValue(m_task.skill, {m_task.field}).toString());
    setLayout(column({m_headline, m_detail, m_progress, Grow{m_text}, m_notice,
                      row({Stretch(), m_close, m_start, m_accept})},
                     padding, 2 * gap));
    m_progress->hide();
    m_accept->hide();
    m_start->setDefault(true);
    m_start->setFocus();
    resize(720, 480);

    connect(m_start, &QPushButton::clicked, this, &ImproveDialog::start);
    connect(m_accept, &QPushButton::clicked, this, &ImproveDialog::accept);
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
}

void ImproveDialog::accept()
{
    SkillDocument *document = m_workbench.skills().current();
    if (!document || document->path() != m_task.skill.path
        || fieldValue(document->skillNow(), {m_task.field}).toString() != m_proposal.before) {
        m_notice->tellError(tr("The skill has changed meanwhile, so this would undo that change."));
        return;
    }
    const Result<> changed = document->setField({m_task.field}, m_proposal.after);
    if (changed)
        QDialog::accept();
    else
        m_notice->tellError(changed.error().message);
}

void ImproveDialog::start()
{
    m_improvement = std::make_unique<Improvement>(m_task, m_workbench.services().runner());
    connect(m_improvement.get(), &Job::progressed, this,
            [this] { m_headline->setText(m_improvement->stage()); });
    connect(m_improvement.get(), &Improvement::finished, this, &ImproveDialog::showOutcome);
    m_notice->clear();
    m_text->setFocus();
    m_start->hide();
    m_progress->show();
    m_close->setText(tr("Stop"));
}

void ImproveDialog::showOutcome()
{
    const Result<Proposal> &outcome = m_improvement->outcome();
    m_progress->hide();
    m_close->setText(outcome ? tr("Discard") : tr("Close"));
    if (!outcome) {
        m_headline->setText(tr("Nothing to propose"));
        m_notice->tell(outcome.error().code == "no-gain" ? Notice::Kind::Info : Notice::Kind::Error,
                       outcome.error().message);
        m_start->setText(tr("Try again"));
        m_start->show();
        return;
    }
    m_proposal = *outcome;
    m_headline->setText(m_proposal.headline());
    m_detail->setText(m_proposal.detail());
    showDifferences(m_proposal.before, m_proposal.after);
    m_accept->show();
}

void ImproveDialog::showDifferences(const QString &before, const QString &after)
{
    QTextCharFormat removed;
    removed.setBackground(colors().errorSoft);
    removed.setFontStrikeOut(true);
    QTextCharFormat added;
    added.setBackground(colors().successSoft);
    added.setFontUnderline(true);

    m_text->clear();
    QTextCursor cursor(m_text->document());
    qsizetype done = 0;
    for (const Difference &difference : differingWords(before, after)) {
        cursor.insertText(after.sliced(done, difference.after.start - done), {});
        cursor.insertText(difference.before.in(before).toString(), removed);
        cursor.insertText(difference.after.in(after).toString(), added);
        done = difference.after.end();
    }
    cursor.insertText(after.sliced(done), {});
    m_text->moveCursor(QTextCursor::Start);
}

} // namespace sw::ui
