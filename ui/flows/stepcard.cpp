#include "ui/flows/stepcard.h"

#include "core/run/run.h"
#include "core/run/runtext.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sw::ui {

namespace {

using State = StepRecord::State;

QString statusText(const StepRecord &record)
{
    QStringList parts = {stateText(record)};
    if (record.elapsedMs > 0 && record.rounds < 2) // No room for both rounds and time.
        parts.append(StepCard::tr("%L1 s").arg(double(record.elapsedMs) / 1000, 0, 'f', 1));
    const Usage usage = record.usage.value_or(Usage());
    if (usage.cost > 0)
        parts.append(costText(*usage.cost));
    else if (const qint64 tokens = usage.inputTokens + usage.outputTokens; tokens > 0)
        parts.append(StepCard::tr("%L1 tokens").arg(tokens));
    return parts.join(" · ");
}

} // namespace

StepCard::StepCard(const QString &id, QWidget *parent)
    : QAbstractButton(parent)
    , id(id)
{
    setObjectName("step:" + id);
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
}

void StepCard::showContents(const Contents &contents)
{
    m_contents = contents;
    setText(QStringList{contents.title, contents.detail, status().first}.join(u'\n').trimmed());
    setToolTip(plainToolTip(text()));
    update();
}

QSize StepCard::sizeHint() const
{
    const int line = fontMetrics().height();
    return m_contents.detail.isEmpty() ? QSize(7 * line, line + 2 * gap)
                                       : QSize(14 * line, 3 * line + 2 * gap + 4);
}

void StepCard::paintEvent(QPaintEvent *)
{
    const Colors &c = colors();
    const bool isEnd = m_contents.detail.isEmpty();
    const auto [statusLine, statusColor] = status();
    const bool isRunning = m_contents.record && m_contents.record->state == State::Running;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor outline = statusColor == c.error ? c.error : c.border;
    painter.setPen(QPen(isChecked() ? c.accent : outline, isChecked() ? 2 : 1,
                        hasFocus() && !isChecked() ? Qt::DashLine : Qt::SolidLine));
    const QColor fill = underMouse() || isEnd ? c.hover : c.surface;
    painter.setBrush(isRunning || hasFocus() ? c.accentSoft : fill);
    const qreal radius = isEnd ? height() / 2.0 - 1 : gap;
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);

    QRect line(padding, gap, width() - 2 * padding, fontMetrics().height());
    const auto write = [&](const QString &text, const QFont &font, const QColor &color) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(line, isEnd ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, line.height() + 2);
    };
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    write(m_contents.title, strong, c.text);
    if (!isEnd) {
        write(m_contents.detail, smallFont(), c.muted);
        write(statusLine, smallFont(), statusColor);
    }
}

std::pair<QString, QColor> StepCard::status() const
{
    const Colors &c = colors();
    if (m_contents.hasProblem)
        return {tr("cannot run"), c.error};
    if (!m_contents.record)
        return {m_contents.detail.isEmpty() ? QString() : tr("not run yet"), c.muted};
    if (m_contents.isOutdated)
        return {tr("before a change: %1").arg(stateText(*m_contents.record)), c.muted};
    const QString text = statusText(*m_contents.record);
    switch (m_contents.record->state) {
    case State::Running:
        return {text, c.accent};
    case State::Done:
        return {text, c.success};
    case State::Failed:
        return {text, c.error};
    default:
        return {text, c.muted};
    }
}

} // namespace sw::ui
