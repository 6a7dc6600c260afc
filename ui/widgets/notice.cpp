#include "ui/widgets/notice.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/theme.h"

#include <QStyle>

namespace sw::ui {

namespace {

/// Names both the style sheet's role and the icon.
const char *noticeRole(Notice::Kind kind)
{
    switch (kind) {
    case Notice::Kind::Info:
        return "info";
    case Notice::Kind::Success:
        return "success";
    case Notice::Kind::Warning:
        return "warning";
    case Notice::Kind::Error:
        return "error";
    }
    Q_UNREACHABLE();
}

} // namespace

Notice::Notice(const QString &name)
    : m_icon(new QLabel)
    , m_label(makeLabel())
    , m_remedies(new FlowLayout)
{
    setObjectName(name);
    m_icon->setAlignment(Qt::AlignTop);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    m_label->setMinimumWidth(1); // A long path must not widen the pane.
    setLayout(row({m_icon, Grow{column({m_label, m_remedies}, 6)}}, gap, gap));
    hide();
}

void Notice::tell(Kind kind, const QString &text, const QList<Remedy> &remedies)
{
    const char *role = noticeRole(kind);
    m_label->setText(text);
    clearLayout(m_remedies);
    setVisible(!text.isEmpty());
    if (text.isEmpty())
        return;

    m_icon->setPixmap(icon(role).pixmap(QSize(16, 16), devicePixelRatio()));
    style()->polish(withRole(this, role));
    for (const Remedy &remedy : remedies) {
        QPushButton *button = makeButton(remedy.caption, "remedy");
        connect(button, &QPushButton::clicked, this, remedy.apply);
        m_remedies->addWidget(button);
    }
    update();
}

Notice::Remedy Notice::dismissal()
{
    return {tr("Dismiss"), [this] { clear(); }};
}

QString Notice::text() const
{
    return m_label->text();
}

} // namespace sw::ui
