#include "ui/shell/logdialog.h"

#include "core/services/logfile.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/outputview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace sw::ui {

LogDialog::LogDialog(const Home &home, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Log"));
    const QString log = readLog(home);
    auto *view = new OutputView("logText", tr("Log"), log);
    QTimer::singleShot(0, view,
                       [view] { view->moveCursor(QTextCursor::End); }); // Once it has its size.
    QPushButton *copy = makeButton(tr("Copy"), "copyLog");
    QPushButton *close = makeButton(tr("Close"), "closeLog");
    setLayout(column({makeLabel(tr("For a bug report. It names models, servers and files, and "
                                   "holds no keys and no text of messages or skills."),
                                "muted"),
                      Grow{view}, row({Stretch(), copy, close})},
                     padding, 2 * gap));
    resize(820, 480);
    connect(copy, &QPushButton::clicked, this,
            [log] { QGuiApplication::clipboard()->setText(log); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace sw::ui
