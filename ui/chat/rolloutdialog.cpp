#include "ui/chat/rolloutdialog.h"

#include "core/base/tr.h"
#include "core/chat/chatsession.h"
#include "core/chat/rollout.h"
#include "ui/setup/skillchoices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"
#include "ui/workbench/openskills.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QStandardItemModel>

namespace sw::ui {
namespace {

QStringList figuresOf(const QString &reference, const Rollout::Tally &tally)
{
    const bool hasAny = tally.answers > 0;
    return {reference,
            QString::number(tally.conversations),
            QString::number(tally.answers),
            hasAny ? u"%1%"_s.arg(100 * tally.successes / tally.answers) : u"–"_s,
            hasAny ? RolloutDialog::tr("%L1 s").arg(double(tally.meanMs) / 1000, 0, 'f', 1)
                   : u"–"_s,
            RolloutDialog::tr("%1 for, %2 against").arg(tally.votesFor).arg(tally.votesAgainst)};
}

QSpinBox *makePercentBox(const QString &name, const QString &title, int value)
{
    auto *box = named(new QSpinBox, name, title);
    box->setRange(1, 100);
    box->setSuffix("%");
    box->setValue(value);
    return box;
}

} // namespace

QString describe(const Rollout &rollout)
{
    if (rollout.id == 0)
        return {};
    if (rollout.isRunning())
        return RolloutDialog::tr("%1 gets %2% of new conversations.")
            .arg(rollout.candidate, QString::number(rollout.sharePercent));
    if (rollout.state == Rollout::State::Promoted)
        return RolloutDialog::tr("%1 was promoted.").arg(rollout.candidate);
    return RolloutDialog::tr("%1 was rolled back. %2")
        .arg(rollout.candidate, rollout.reason)
        .trimmed();
}

RolloutDialog::RolloutDialog(Workbench &workbench, QWidget *parent)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_chat(workbench.chat())
    , m_headline(named(makeLabel({}, "strong"), "rolloutState"))
    , m_figures(new QStandardItemModel(this))
    , m_stable(named(new QComboBox, "rolloutStable", tr("Now")))
    , m_candidate(named(new QComboBox, "rolloutCandidate", tr("Candidate")))
    , m_share(makePercentBox("rolloutShare", tr("Share"), Rollout().sharePercent))
    , m_threshold(
          makePercentBox("rolloutThreshold", tr("Failure threshold"), Rollout().failurePercent))
    , m_notice(new Notice("rolloutNotice"))
    , m_start(makeButton(tr("Start"), "startRollout", "primary"))
    , m_promote(makeButton(tr("Promote"), "promoteRollout", "primary"))
    , m_rollBack(makeButton(tr("Roll back"), "rollBack"))
{
    setWindowTitle(tr("Roll Out a Version"));
    m_figures->setHorizontalHeaderLabels({tr("Version"), tr("Conversations"), tr("Answers"),
                                          tr("Success"), tr("Mean time"), tr("Votes")});
    QTableView *table = named(makeTable(m_figures, 1), "rolloutFigures", tr("Figures"));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->setFixedHeight(3 * table->verticalHeader()->defaultSectionSize() + gap);
    m_table = makeFrame(
        "bare",
        column(
            {table, makeLabel(tr("Vote in an answer's menu: it worked, or it failed in practice."),
                              "hint")}));
    QPushButton *close = makeButton(tr("Close"), "closeRollout");
    setLayout(column({m_headline, m_table, makeForm(), m_notice, Stretch(),
                      row({Stretch(), close, m_rollBack, m_promote, m_start})},
                     padding, 2 * gap));
    setMinimumWidth(720);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_start, &QPushButton::clicked, this, [this] {
        m_notice->report(m_chat.startRollout({.stable = m_stable->currentText(),
                                              .candidate = m_candidate->currentText(),
                                              .sharePercent = m_share->value(),
                                              .failurePercent = m_threshold->value()},
                                             m_workbench.skills().skillSet()));
    });
    connect(m_promote, &QPushButton::clicked, this,
            [this] { m_notice->report(m_chat.endRollout(true)); });
    connect(m_rollBack, &QPushButton::clicked, this,
            [this] { m_notice->report(m_chat.endRollout(false)); });
    connect(&m_chat, &ChatSession::rolloutChanged, this, &RolloutDialog::showState);
    showState();
}

QWidget *RolloutDialog::makeForm()
{
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("The channel has"), m_stable);
    form->addRow(tr("Candidate"), m_candidate);
    form->addRow(tr("Its share of new conversations"), row({m_share, Stretch()}));
    form->addRow(tr("Roll back past this share of failures"), row({m_threshold, Stretch()}));
    form->addRow(makeLabel(tr("An answer fails if it is incomplete, unfit or insufficient. The "
                              "threshold holds from the "
                              "candidate's fifth answer."),
                           "hint"));
    connect(m_stable, &QComboBox::currentIndexChanged, this, &RolloutDialog::offerCandidates);
    return m_form = makeFrame("bare", form);
}

void RolloutDialog::offerCandidates()
{
    m_candidate->clear();
    for (const QuickPicker::Item &version :
         versionItems(m_workbench.skills().skillSet(), m_stable->currentText(), {})) {
        if (version.title != m_stable->currentText())
            m_candidate->addItem(version.title);
    }
    m_start->setEnabled(m_candidate->count() > 0);
    m_notice->tell(Notice::Kind::Info,
                   m_candidate->count() > 0 || m_chat.rollout().isRunning()
                       ? QString()
                       : tr("There is no other version yet. The History page makes releases."));
}

void RolloutDialog::showState()
{
    const Rollout rollout = m_chat.rollout();
    m_headline->setText(rollout.id == 0
                            ? tr("Try another version on some of this channel's new conversations.")
                            : describe(rollout));
    m_figures->setRowCount(0);
    m_figures->appendRow(makeRow(figuresOf(rollout.stable, rollout.stableTally)));
    m_figures->appendRow(makeRow(figuresOf(rollout.candidate, rollout.candidateTally)));
    m_table->setVisible(rollout.id != 0);
    m_stable->clear();
    for (const SkillChoice &choice : m_chat.setup().skills)
        m_stable->addItem(choice.reference);
    offerCandidates();
    for (QWidget *widget : QWidgetList{m_form, m_start})
        widget->setVisible(!rollout.isRunning());
    for (QWidget *widget : {m_promote, m_rollBack})
        widget->setVisible(rollout.isRunning());
    resize(width(), heightForWidth(width()));
}

} // namespace sw::ui
