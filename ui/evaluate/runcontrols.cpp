#include "ui/evaluate/runcontrols.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QInputDialog>
#include <QTabBar>

namespace sw::ui {

void showWorkload(const Workload &workload, QPushButton &run, QLabel &estimate)
{
    if (workload.answers == 0)
        run.setText(Tr::tr("Run"));
    else
        run.setText(workload.answers == 1 ? Tr::tr("Run 1 answer")
                                          : Tr::tr("Run %L1 answers").arg(workload.answers));
    run.setToolTip(Tr::tr("Requests, with the judge's: %L1. Retries, tool calls and a flow's "
                          "reviews add to that.")
                       .arg(workload.requests));
    estimate.setWordWrap(false);
    estimate.setText(workload.estimateText());
    estimate.setVisible(!estimate.text().isEmpty());
}

QTabBar *makeScopeTabs(bool isForAll, const std::function<void()> &leave)
{
    QTabBar *tabs = makeTabs({Tr::tr("This skill"), Tr::tr("All skills")},
                             isForAll ? "suiteScope" : "evalScope");
    tabs->setCurrentIndex(int(isForAll));
    QObject::connect(tabs, &QTabBar::currentChanged, tabs, [=](int index) {
        if (index == int(isForAll))
            return;
        tabs->setCurrentIndex(int(isForAll));
        leave();
    });
    return tabs;
}

void askForCommit(QWidget *parent, const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QInputDialog(parent->window());
    dialog->setWindowTitle(Tr::tr("Choose a Commit"));
    dialog->setLabelText(Tr::tr("A branch, tag or commit, such as main or HEAD~1:"));
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [chosen](const QString &text) {
                         if (!text.trimmed().isEmpty())
                             chosen(text.trimmed());
                     });
    openDialog(dialog);
}

} // namespace sw::ui
