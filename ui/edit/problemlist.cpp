#include "ui/edit/problemlist.h"

#include "ui/edit/problemdelegate.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/theme.h"

#include <QListWidget>
#include <QMouseEvent>

namespace sw::ui {
namespace {

const QStringList mainClients = {"spec", "claude-code", "codex"};

QString markOf(Severity worst)
{
    switch (worst) {
    case Severity::Hint:
        return "✓ ";
    case Severity::Warning:
        return "! ";
    case Severity::Error:
        return "✕ ";
    }
    return {};
}

Chip::Tone toneOf(Severity worst)
{
    switch (worst) {
    case Severity::Hint:
        return Chip::Tone::Success;
    case Severity::Warning:
        return Chip::Tone::Warning;
    case Severity::Error:
        return Chip::Tone::Error;
    }
    return Chip::Tone::Neutral;
}

Chip *makeChipForRest(const QList<Severity> &verdicts)
{
    const Severity worst = std::ranges::max(verdicts);
    const qsizetype count = verdicts.count(worst);
    return new Chip(markOf(worst)
                        + (count == verdicts.size()
                               ? ProblemList::tr("%1 more").arg(count)
                               : ProblemList::tr("%1 of %2 more").arg(count).arg(verdicts.size())),
                    toneOf(worst));
}

QString verdictOf(const ClientReport &report)
{
    switch (report.worst()) {
    case Severity::Hint:
        return ProblemList::tr("%1 loads it.").arg(report.client->titleWithVersion());
    case Severity::Warning:
        return ProblemList::tr("%1 loads it, with a catch.").arg(report.client->titleWithVersion());
    case Severity::Error:
        return ProblemList::tr("%1 does not load it.").arg(report.client->titleWithVersion());
    }
    return {};
}

} // namespace

ProblemList::ProblemList()
    : m_heading(named(makeLabel({}, "section"), "problemHeading"))
    , m_noProblems(named(
          makeLabel(tr("It loads as it is. Nothing is cut, replaced or run."), "muted"), "allWell"))
    , m_list(withRole(named(new QListWidget, "problems", tr("Problems")), "bare"))
    , m_delegate(new ProblemDelegate(m_list))
    , m_chips(new FlowLayout)
{
    withRole(this, "footer");
    m_list->setItemDelegate(m_delegate);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->viewport()->installEventFilter(this);
    setLayout(column({m_heading, m_noProblems, m_list, m_chips}, 6, padding));
    showFindings();

    const auto choose = [this](const QModelIndex &index) {
        emit lineChosen(m_findings[index.row()].line);
    };
    connect(m_list, &QListWidget::clicked, this, choose);
    connect(m_list, &QListWidget::activated, this, choose);
}

void ProblemList::showReview(const Review &review)
{
    m_review = review;
    showFindings();
    // Until the new review arrives, the previous skill's chips keep the layout steady.
    if (!review.clients.isEmpty())
        showChips();
}

void ProblemList::setUnfolded(bool unfolds)
{
    m_isUnfolded = unfolds;
    showReview(m_review);
}

void ProblemList::setFileName(const QString &name)
{
    if (std::exchange(m_fileName, name) != name)
        showFindings();
}

void ProblemList::resizeEvent(QResizeEvent *event)
{
    QFrame::resizeEvent(event);
    fitHeight();
}

bool ProblemList::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonRelease
        && type != QEvent::MouseButtonDblClick)
        return false;
    const auto *click = static_cast<QMouseEvent *>(event);
    const QModelIndex index = m_list->indexAt(click->pos());
    if (!m_delegate->fixArea(m_list->visualRect(index), index).contains(click->pos()))
        return false;
    // Act on the press only, so that a double click does not also apply the fix that moves up.
    if (type == QEvent::MouseButtonPress && click->button() == Qt::LeftButton)
        emit fixChosen(Finding(m_findings[index.row()]));
    return true;
}

void ProblemList::showFindings()
{
    const auto report =
        std::ranges::find(std::as_const(m_review.clients), m_client, &ClientReport::client);
    const Findings before = std::exchange(
        m_findings, report == m_review.clients.cend() ? m_review.findings : report->findings);
    m_heading->setText(m_client ? m_client->titleWithVersion().toUpper() : m_fileName);
    m_noProblems->setVisible(m_client && m_findings.isEmpty() && !m_review.clients.isEmpty());
    m_list->setVisible(!m_findings.isEmpty()
                       && (m_client || m_isUnfolded || worstOf(m_findings) == Severity::Error));
    m_heading->setVisible(m_client || (!m_fileName.isEmpty() && !m_list->isHidden()));
    emit findingsChanged();

    const auto fixOf = [](const Finding &finding) {
        return finding.fix ? finding.fix->title : QString();
    };
    const auto looksSame = [&](const Finding &left, const Finding &right) {
        return left.line == right.line && left.message == right.message
               && left.severity == right.severity && fixOf(left) == fixOf(right);
    };
    if (std::ranges::equal(before, m_findings, looksSame))
        return;
    m_list->clear();
    for (const Finding &finding : std::as_const(m_findings)) {
        auto *item = new QListWidgetItem(
            icon(finding.severity == Severity::Hint ? "info" : severityName(finding.severity)),
            tr("Line %1: %2").arg(QString::number(finding.line), finding.message), m_list);
        item->setData(ProblemDelegate::FixRole, fixOf(finding));
    }
    fitHeight();
}

void ProblemList::showChips()
{
    QList<ClientReport> shown;
    QList<Severity> rest;
    QStringList states = {m_client ? m_client->id : QString()};
    for (const ClientReport &report : std::as_const(m_review.clients)) {
        states.append(severityName(report.worst()));
        if (m_showsAllClients || mainClients.contains(report.client->id)
            || report.client == m_client)
            shown.append(report);
        else
            rest.append(report.worst());
    }
    const Severity worst = worstOf(m_review.findings);
    states << QString::number(shown.size()) << QString::number(m_review.findings.size())
           << severityName(worst);
    if (states == m_chipStates)
        return;
    m_chipStates = states;

    const QString focused =
        isAncestorOf(window()->focusWidget()) ? window()->focusWidget()->objectName() : QString();
    clearLayout(m_chips);
    const auto addChip = [&](Chip *chip, const std::function<void()> &change) {
        m_chips->addWidget(chip);
        if (chip->objectName() == focused)
            chip->setFocus();
        connect(chip, &Chip::clicked, this, [this, change] {
            change();
            showReview(m_review);
        });
    };
    if (!m_review.findings.isEmpty()) {
        auto *count = new Chip(tr("Problems: %L1").arg(m_review.findings.size()),
                               worst == Severity::Hint ? Chip::Tone::Neutral : toneOf(worst));
        addChip(named(count, "problemCount"),
                [this] { m_isUnfolded = std::exchange(m_client, nullptr) || !m_isUnfolded; });
    }
    QLabel *caption = makeLabel(tr("Loads in"), "hint");
    caption->setWordWrap(false);
    caption->setFixedHeight(Chip({}).sizeHint().height());
    m_chips->addWidget(caption);
    for (const ClientReport &report : std::as_const(shown)) {
        auto *chip =
            new Chip(markOf(report.worst()) + report.client->title,
                     report.client == m_client ? Chip::Tone::Accent : toneOf(report.worst()));
        chip->setToolTip(plainToolTip(verdictOf(report)));
        addChip(
            named(chip, "client:" + report.client->id, verdictOf(report)),
            [this, client = report.client] { m_client = m_client == client ? nullptr : client; });
    }
    Chip *more = rest.isEmpty() ? new Chip(tr("Fewer")) : makeChipForRest(rest);
    addChip(named(more, "moreClients"), [this] { m_showsAllClients = !m_showsAllClients; });
}

void ProblemList::fitHeight()
{
    m_list->doItemsLayout();
    const int top = m_list->visualItemRect(m_list->item(0)).top();
    const int bottom = m_list->visualItemRect(m_list->item(m_list->count() - 1)).bottom();
    m_list->setFixedHeight(std::clamp(bottom - top + 3, 0, 9 * fontMetrics().lineSpacing()));
}

} // namespace sw::ui
