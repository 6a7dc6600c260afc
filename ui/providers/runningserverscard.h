#pragma once

#include "core/llm/provider.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QLineEdit;
class QSettings;

namespace sw::ui {

/// Looks for model servers on this computer whenever it comes into view, and offers those it finds.
class RunningServersCard final : public QFrame
{
    Q_OBJECT

public:
    explicit RunningServersCard(QSettings &settings);

signals:
    void chosen(const sw::Provider &server);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void search();
    void searchTypedPorts();
    void offer(const Provider &server);

    QSettings &m_settings;
    QLabel *m_status;
    QLayout *m_servers;
    QLineEdit *m_ports;
    QPointer<QObject> m_search;
};

} // namespace sw::ui
