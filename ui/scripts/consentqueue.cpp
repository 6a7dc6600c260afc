#include "ui/scripts/consentqueue.h"

#include "ui/scripts/consentdialog.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>

namespace sw::ui {

ConsentQueue::ConsentQueue(Scripts &scripts, QWidget *window)
    : QObject(window)
    , m_scripts(scripts)
{
    scripts.setAllowance({});
    scripts.setRemedies({.noEnvironment = tr("Make its environment in the Files tab.")});
    connect(&scripts, &Scripts::consentNeeded, this, [this](ScriptRun *run) {
        m_waiting.append(run);
        askNext();
    });
}

void ConsentQueue::askNext()
{
    while (!m_isAsking && !m_waiting.isEmpty()) {
        ScriptRun *run = m_waiting.takeFirst();
        if (!run || !run->awaitsConsent() || run->startIfAllowed())
            continue;
        m_isAsking = true;
        QWidget *over = QApplication::activeModalWidget();
        auto *dialog =
            new ConsentDialog(*run, m_scripts, over ? over : static_cast<QWidget *>(parent()));
        // One refusal holds for all of that skill's scripts that are waiting.
        connect(dialog, &QDialog::rejected, this, [this, path = run->call().skill.path] {
            for (ScriptRun *other : QList(m_waiting)) {
                if (other && other->call().skill.path == path)
                    other->decline();
            }
        });
        connect(
            dialog, &QObject::destroyed, this,
            [this, run = QPointer(run)] {
                // If the run still waits, the dialog was destroyed with its parent.
                if (run)
                    run->decline();
                m_isAsking = false;
                askNext();
            },
            Qt::QueuedConnection);
        openDialog(dialog);
    }
}

} // namespace sw::ui
