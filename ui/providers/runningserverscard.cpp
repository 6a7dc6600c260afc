#include "ui/providers/runningserverscard.h"

#include "core/llm/serversearch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"

#include <QLineEdit>

namespace sw::ui {

RunningServersCard::RunningServersCard(QSettings &settings)
    : m_settings(settings)
    , m_status(named(makeLabel({}, "muted"), "serverSearchStatus"))
    , m_servers(column({}))
    , m_ports(named(new QLineEdit, "serverPorts", tr("Ports to look at")))
{
    withRole(this, "card");
    QPushButton *again = makeButton(tr("Look again"), "searchServers");
    setLayout(column({makeLabel(tr("A server that is already running"), "strong"), m_status,
                      m_servers, row({makeLabel(tr("Ports"), "muted"), Grow{m_ports}, again})},
                     gap, padding));
    connect(again, &QPushButton::clicked, this, &RunningServersCard::searchTypedPorts);
    connect(m_ports, &QLineEdit::returnPressed, this, &RunningServersCard::searchTypedPorts);
}

void RunningServersCard::showEvent(QShowEvent *)
{
    search();
}

void RunningServersCard::search()
{
    const QList<quint16> ports = localServerPorts(m_settings);
    QStringList numbers;
    for (const quint16 port : ports)
        numbers.append(QString::number(port));
    m_ports->setText(numbers.join(", "));
    m_ports->setCursorPosition(0);

    delete m_search;
    clearLayout(m_servers);
    m_status->setText(tr("Looking for Ollama, LM Studio and llama.cpp…"));
    m_status->show();
    auto *search = new ServerSearch(ports, this);
    m_search = search;
    connect(search, &ServerSearch::found, this, &RunningServersCard::offer);
    connect(search, &ServerSearch::finished, this, [this] {
        m_status->setText(tr("None found. Start Ollama, LM Studio or llama.cpp, then look again."));
        m_status->setVisible(m_servers->count() == 0);
    });
}

void RunningServersCard::searchTypedPorts()
{
    if (const Result<> stored = setLocalServerPorts(m_settings, m_ports->text()); !stored) {
        m_status->setText(stored.error().message);
        m_status->show();
        return;
    }
    search();
}

void RunningServersCard::offer(const Provider &server)
{
    const bool isUsable = !server.defaultModel.isEmpty();
    auto *label = new ElidedLabel;
    label->setFullText(server.name + " · "
                       + (isUsable ? server.defaultModel : tr("no chat model yet")));
    QPushButton *use = makeButton(tr("Use"), "useServer", "primary");
    use->setEnabled(isUsable);
    connect(use, &QPushButton::clicked, this, [this, server] { emit chosen(server); });
    m_servers->addWidget(makeFrame("bare", row({Grow{label}, use})));
}

} // namespace sw::ui
