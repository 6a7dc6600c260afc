#include "ui/scripts/consentqueue.h"

#include "core/sandbox/scripts.h"
#include "ui/scripts/consentdialog.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>

namespace sw::ui {

ConsentQueue::ConsentQueue(Scripts &scripts, QWidget *window)
    : QObject(window)
    , m_scripts(scripts)
{
    scripts.setAllowance({});
    scripts.setRemedies({.noEnvironment = tr("Make its environment from the Skill menu.")});
    connect(&scripts, &Scripts::consentNeeded, this, [this](ConsentRequest *request) {
        m_waiting.append(request);
        askNext();
    });
}

void ConsentQueue::askNext()
{
    while (!m_isAsking && !m_waiting.isEmpty()) {
        ConsentRequest *request = m_waiting.takeFirst();
        if (!request || !request->isRunning() || request->allowIfStored())
            continue;
        m_isAsking = true;
        QWidget *over = QApplication::activeModalWidget();
        auto *dialog =
            new ConsentDialog(*request, m_scripts, over ? over : static_cast<QWidget *>(parent()));
        // One refusal holds for all of that skill's scripts that are waiting.
        connect(dialog, &QDialog::rejected, this, [this, path = request->subject().skill.path] {
            for (ConsentRequest *other : QList(m_waiting)) {
                if (other && other->subject().skill.path == path)
                    other->decline();
            }
        });
        connect(
            dialog, &QObject::destroyed, this,
            [this, request = QPointer(request)] {
                // If the run still waits, the dialog was destroyed with its parent.
                if (request)
                    request->decline();
                m_isAsking = false;
                askNext();
            },
            Qt::QueuedConnection);
        openDialog(dialog);
    }
}

} // namespace sw::ui
