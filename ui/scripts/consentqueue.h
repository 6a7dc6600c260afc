#pragma once

#include "core/sandbox/consentrequest.h"

#include <QPointer>

class QWidget;

namespace sw::ui {

/// Asks for consent to each script that needs it, one at a time, for as long as `window` lives.
class ConsentQueue final : public QObject
{
    Q_OBJECT

public:
    ConsentQueue(Scripts &scripts, QWidget *window);

private:
    void askNext();

    Scripts &m_scripts;
    QList<QPointer<ConsentRequest>> m_waiting;
    bool m_isAsking = false;
};

} // namespace sw::ui
