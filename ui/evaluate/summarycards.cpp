#include "ui/evaluate/summarycards.h"

#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "ui/evaluate/ratecharts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"

#include <QStyle>

namespace sw::ui {
namespace {

QWidget *makeCard(std::initializer_list<LayoutItem> items)
{
    QFrame *card = makeFrame("card", column(items, 2, padding));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Only the stretch counts.
    return card;
}

} // namespace

SummaryCards::SummaryCards()
    : chart(new HistoryChart)
    , m_verdict(named(makeLabel({}, "title"), "verdict"))
    , m_verdictDetail(named(makeLabel({}, "hint"), "verdictDetail"))
    , m_rates{makeRateCard(Side::Candidate), makeRateCard(Side::Baseline)}
    , m_tokens(named(makeLabel({}, "title"), "evalTokens"))
    , m_time(makeLabel({}, "hint"))
    , m_routing(named(makeLabel({}, "hint"), "routingAccuracy"))
    , m_notes(named(makeLabel({}, "hint"), "evalNotes"))
{
    QBoxLayout *cards = row({});
    cards->addWidget(
        makeCard({makeLabel(tr("VERDICT"), "section"), m_verdict, m_verdictDetail, Stretch()}), 2);
    cards->addWidget(m_rates[int(Side::Baseline)].card, 1);
    cards->addWidget(m_rates[int(Side::Candidate)].card, 1);
    cards->addWidget(
        makeCard({makeLabel(tr("COST PER ANSWER"), "section"), m_tokens, m_time, Stretch()}), 1);
    cards->addWidget(
        makeCard({makeLabel(tr("PASS RATE BY RUN"), "section"), Grow{chart}, m_routing}), 1);
    setLayout(column({cards, m_notes}, gap, padding));
}

void SummaryCards::showReport(const EvalReport &report)
{
    m_verdict->setText(verdictHeadline(report));
    m_verdict->setProperty("verdict",
                           int(report.difference().value_or(PairedDifference()).onTheseCases));
    m_verdict->style()->polish(m_verdict);
    m_verdictDetail->setText(verdictDetail(report));
    m_rates[int(Side::Baseline)].card->setVisible(report.hasBaseline());
    for (const Side side : report.sides()) {
        const RateCard &card = m_rates.at(int(side));
        const std::optional<Estimate> rate = report.rate(side);
        card.title->setFullText(report.armName(side));
        card.rate->setText(rate ? percentText(rate->mean) : u"–"_s);
        card.interval->setEstimate(rate);
    }
    const CostSummary cost = costSummary(report);
    m_tokens->setText(cost.tokens);
    m_time->setText(cost.timeAndMoney);
    m_notes->setText(reportNotes(report).join(u' '));
    m_notes->setVisible(!m_notes->text().isEmpty());
}

void SummaryCards::showHistory(const QList<EvalEntry> &entries,
                               const QMap<QDateTime, double> &accuracies, qint64 shownId)
{
    chart->setEntries(entries, accuracies, shownId);
    m_routing->setText(accuracies.isEmpty()
                           ? QString()
                           : tr("■ routing, now %1").arg(percentText(accuracies.last())));
    m_routing->setVisible(!accuracies.isEmpty());
}

SummaryCards::RateCard SummaryCards::makeRateCard(Side side)
{
    RateCard card{nullptr, new ElidedLabel("section"), named(makeLabel({}, "title"), "passRate"),
                  new IntervalBar(side)};
    card.card = makeCard({card.title, card.rate, Stretch(), card.interval});
    return card;
}

} // namespace sw::ui
