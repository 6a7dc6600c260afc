#pragma once

#include "core/script/scriptrun.h"

#include <QPointer>

class QWidget;

namespace sw::ui {

/// Asks about each script that needs it, one at a time, for as long as `window` lives.
class ConsentDesk final : public QObject
{
    Q_OBJECT

public:
    ConsentDesk(Scripts &scripts, QWidget *window);

private:
    void askNext();

    Scripts &m_scripts;
    QList<QPointer<ScriptRun>> m_waiting;
    bool m_isAsking = false;
};

} // namespace sw::ui
