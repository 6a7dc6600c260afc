#include "ui/scripts/consentqueue.h"

#include "core/sandbox/scripts.h"
#include "ui/scripts/consentdialog.h"
#include "ui/scripts/mcpconsentdialog.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>

namespace sw::ui {

ConsentQueue::ConsentQueue(Scripts &scripts, McpServers &servers, QWidget *window)
    : QObject(window)
    , m_scripts(scripts)
    , m_servers(servers)
{
    scripts.setAllowance({});
    scripts.setRemedies({.noEnvironment = tr("Make its environment from the Skill menu.")});
    const auto enqueue = [this](Job *request) {
        m_waiting.append(request);
        askNext();
    };
    connect(&scripts, &Scripts::consentNeeded, this, enqueue);
    connect(&servers, &McpServers::consentNeeded, this, enqueue);
}

void ConsentQueue::askNext()
{
    while (!m_isAsking && !m_waiting.isEmpty()) {
        Job *request = m_waiting.takeFirst();
        if (!request || !request->isRunning())
            continue;
        QWidget *modal = QApplication::activeModalWidget();
        QWidget *over = modal ? modal : static_cast<QWidget *>(parent());
        auto *call = qobject_cast<McpConsent *>(request);
        QDialog *dialog = call ? dialogFor(*call, over)
                               : dialogFor(*static_cast<ConsentRequest *>(request), over);
        if (!dialog)
            continue;
        m_isAsking = true;
        connect(
            dialog, &QObject::destroyed, this,
            [this] {
                m_isAsking = false;
                askNext();
            },
            Qt::QueuedConnection);
        openDialog(dialog);
    }
}

/// Null if the user has agreed meanwhile.
QDialog *ConsentQueue::dialogFor(ConsentRequest &request, QWidget *over)
{
    if (request.allowIfStored())
        return nullptr;
    auto *dialog = new ConsentDialog(request, m_scripts, over);
    // One refusal holds for all of that skill's scripts that are waiting.
    connect(dialog, &QDialog::rejected, this, [this, path = request.subject().skill.path] {
        for (Job *waiting : QList(m_waiting)) {
            if (auto *other = qobject_cast<ConsentRequest *>(waiting);
                other && other->subject().skill.path == path)
                other->decline();
        }
    });
    // If the run still waits then, the dialog was destroyed with its parent.
    connect(dialog, &QObject::destroyed, &request, &ConsentRequest::decline, Qt::QueuedConnection);
    return dialog;
}

QDialog *ConsentQueue::dialogFor(McpConsent &consent, QWidget *over)
{
    if (!m_servers.isAllowed(consent.server, consent.tool.name))
        return new McpConsentDialog(consent, over);
    consent.give(McpConsent::Answer::Once);
    return nullptr;
}

} // namespace sw::ui
