#include "ui/widgets/fold.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/theme.h"

namespace sw::ui {

Fold::Fold(const QString &title, std::function<QLayout *()> buildContent)
    : m_buildContent(std::move(buildContent))
    , m_heading(makeButton({}, "fold:" + title, "fold"))
    , m_summary(new ElidedLabel("muted"))
    , m_headRow(row({m_heading, Grow{m_summary}}, 4))
{
    constexpr int maxTitleWidth = 160;
    m_heading->setText(
        plainCaption(m_heading->fontMetrics().elidedText(title, Qt::ElideRight, maxTitleWidth)));
    m_heading->setIcon(icon("right"));
    m_heading->setFocusPolicy(Qt::StrongFocus); // So that Tab after a click enters the content.
    setLayout(column({m_headRow}, 4));
    connect(m_heading, &QPushButton::clicked, this,
            [this] { setOpen(!m_content || m_content->isHidden()); });
}

void Fold::setOpen(bool isOpen)
{
    if (isOpen && !m_content) {
        m_content = makeFrame("bare", m_buildContent());
        layout()->addWidget(m_content);
    }
    m_heading->setIcon(icon(isOpen ? "down" : "right"));
    if (m_content && !isOpen && m_content->isAncestorOf(window()->focusWidget()))
        m_heading->setFocus();
    if (m_content)
        m_content->setVisible(isOpen);
    if (isOpen)
        emit opened();
}

void Fold::setSummary(const QString &summary)
{
    m_summary->setFullText(summary);
}

void Fold::addButton(QWidget *button)
{
    m_headRow->addWidget(button);
}

} // namespace sw::ui
