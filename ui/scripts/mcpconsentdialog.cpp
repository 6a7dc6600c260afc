#include "ui/scripts/mcpconsentdialog.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/outputview.h"

namespace sw::ui {

McpConsentDialog::McpConsentDialog(McpConsent &consent, QWidget *parent)
    : QDialog(parent)
{
    using Answer = McpConsent::Answer;
    setWindowTitle(tr("Call an MCP Tool"));
    QLabel *title = named(makeLabel(tr("The model wants to call %1 of “%2”")
                                        .arg(abridged(consent.tool.name, 80), consent.server),
                                    "title"),
                          "consentTitle");
    const auto answerButton = [&](const QString &caption, const char *name, Answer answer) {
        QPushButton *button = makeButton(caption, name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, &consent,
                [&consent, answer] { consent.give(answer); });
        return button;
    };
    setLayout(
        column({title,
                makeLabel(tr("The server acts outside the sandbox. It says of this tool: %1")
                              .arg(abridged(consent.tool.description.simplified(), 400)),
                          "muted"),
                makeLabel(tr("ARGUMENTS"), "section"),
                Grow{new OutputView("consentArguments", tr("Arguments"),
                                    QString::fromUtf8(indentedJson(consent.arguments)))},
                row({answerButton(tr("Always allow this tool"), "allowMcpTool", Answer::Always),
                     Stretch(), answerButton(tr("Don't call"), "declineMcpCall", Answer::No),
                     answerButton(tr("Allow once"), "allowMcpCall", Answer::Once)})},
               padding, 2 * gap));
    // The dialog can open while the user types, so no button gets the focus.
    title->setFocusPolicy(Qt::ClickFocus);
    title->setFocus();
    resize(600, 400);

    connect(
        this, &QObject::destroyed, &consent, [&consent] { consent.give(Answer::No); },
        Qt::QueuedConnection);
    connect(&consent, &Job::finished, this, &QDialog::accept);
    connect(&consent, &QObject::destroyed, this, &QDialog::accept);
}

} // namespace sw::ui
