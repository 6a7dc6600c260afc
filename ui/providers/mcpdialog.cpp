#include "ui/providers/mcpdialog.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"

#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QRegularExpression>
#include <QSpinBox>

namespace sw::ui {

namespace {

/// The reverse of QProcess::splitCommand().
QString commandLineOf(const McpServer &server)
{
    QStringList words = QStringList(server.command) + server.arguments;
    for (QString &word : words) {
        word.replace("\"", "\"\"\"");
        if (word.contains(u' '))
            word = u'"' + word + u'"';
    }
    return words.join(u' ');
}

QString linesOf(const McpServer &server)
{
    const bool isRemote = server.command.isEmpty();
    const QMap<QString, QString> &values = isRemote ? server.headers : server.variables;
    QStringList lines;
    for (auto each = values.begin(); each != values.end(); ++each)
        lines.append(each.key() + (isRemote ? ": " : "=") + *each);
    return lines.join(u'\n');
}

} // namespace

McpDialog::McpDialog(McpServers &servers, QWidget *parent)
    : QDialog(parent)
    , m_servers(servers)
    , m_list(named(new QListWidget, "mcpServers", tr("MCP Servers")))
    , m_name(named(new QLineEdit, "mcpName", tr("Name")))
    , m_address(named(new QLineEdit, "mcpAddress", tr("Command or URL")))
    , m_values(named(new GrowingTextEdit(2, 4), "mcpValues", tr("Variables or headers")))
    , m_timeout(named(new QSpinBox, "mcpTimeout", tr("Time limit")))
    , m_tools(named(new QListWidget, "mcpTools", tr("Tools")))
    , m_remove(makeButton(tr("Remove"), "removeMcpServer"))
    , m_notice(new Notice("mcpNotice"))
{
    setWindowTitle(tr("MCP Servers"));
    QPushButton *add = makeButton(tr("New"), "addMcpServer");
    QPushButton *importButton = makeButton(tr("Import…"), "importMcpServers");
    QPushButton *close = makeButton(tr("Done"), "closeMcp");
    m_list->setMaximumWidth(260);
    setLayout(column(
        {Grow{row({column({Grow{m_list}, row({add, importButton, m_remove}, 4)}), Grow{makeForm()}},
                  2 * gap)},
         m_notice, row({Stretch(), close})},
        padding, 2 * gap));
    resize(820, 540);

    // By value, since saving rebuilds the list that owns the name.
    connect(m_list, &QListWidget::currentTextChanged, this,
            [this](QString name) { showList(save() ? name : m_shown.name); });
    connect(add, &QPushButton::clicked, this, [this] {
        if (save())
            showList({});
        m_name->setFocus();
    });
    connect(importButton, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Import MCP Servers"), tr("JSON (*.json)"),
                   std::bind_front(&McpDialog::import, this));
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Remove “%1”?").arg(m_shown.name),
                tr("Its secrets are deleted from the keychain."), tr("Remove"), [this] {
                    const Result<> removed = m_servers.remove(m_shown.name);
                    showList(m_servers.names().value(0));
                    m_notice->report(removed);
                });
    });
    connect(m_tools, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        m_notice->report(
            m_servers.setAllowed(m_shown.name, item->text(), item->checkState() == Qt::Checked));
    });
    connect(&servers, &McpServers::keyStored, this, [this](const Result<> &stored) {
        if (!stored)
            m_notice->tell(Notice::Kind::Warning, stored.error().message);
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    showList(servers.names().value(0));
}

void McpDialog::done(int result)
{
    if (result == Rejected || save())
        QDialog::done(result);
}

QLayout *McpDialog::makeForm()
{
    QPushButton *test = makeButton(tr("Save and list its tools"), "testMcpServer", "primary");
    test->setDefault(true);
    connect(test, &QPushButton::clicked, this, [this] {
        if (save())
            listTools();
    });
    m_address->setPlaceholderText(tr("uvx mcp-server-time, or https://example.com/mcp"));
    m_values->setPlaceholderText(tr("NAME=value for a command, Name: value for a URL"));
    m_timeout->setRange(1, 3600);
    m_timeout->setPrefix(tr("Wait "));
    m_timeout->setSuffix(tr(" s for an answer"));
    return column({makeLabel(tr("Name"), "muted"), m_name, makeLabel(tr("Command or URL"), "muted"),
                   m_address, makeLabel(tr("Variables or headers"), "muted"), m_values,
                   makeLabel(tr("A command runs as you, outside the sandbox. Secrets go to the "
                                "keychain, and ${NAME} reads a variable."),
                             "hint"),
                   row({m_timeout, Stretch(), test}),
                   makeLabel(tr("TICKED TOOLS ARE CALLED WITHOUT ASKING"), "section"),
                   Grow{m_tools}},
                  6);
}

void McpDialog::showList(const QString &selected)
{
    {
        const QSignalBlocker blocker(m_list);
        if (const QStringList names = m_servers.names();
            m_list->count() != names.size()
            || m_list->findItems(selected, Qt::MatchExactly).isEmpty()) {
            m_list->clear();
            m_list->addItems(names);
        }
        m_list->setCurrentRow(int(m_servers.names().indexOf(selected)));
    }
    if (selected != m_shown.name || selected.isEmpty())
        select(selected);
    m_remove->setEnabled(!selected.isEmpty());
}

void McpDialog::select(const QString &name)
{
    m_request = std::make_unique<QObject>();
    m_notice->clear();
    m_tools->clear();
    showServer({name});
    if (name.isEmpty())
        return;
    m_servers.read(name, m_request.get(), [this](const Result<McpServer> &server) {
        if (server)
            showServer(*server);
        else
            m_notice->report(server);
    });
}

void McpDialog::showServer(const McpServer &server)
{
    m_shown = server;
    m_name->setText(server.name);
    m_address->setText(server.command.isEmpty() ? server.url : commandLineOf(server));
    m_address->setCursorPosition(0);
    m_values->setPlainText(linesOf(server));
    m_timeout->setValue(int(server.timeout.count()));
}

Result<McpServer> McpDialog::typedServer() const
{
    static const QRegularExpression url(uR"(^https?://)"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    // What was not retyped stays as it is, since a line cannot show every argument and value.
    McpServer server = m_shown;
    server.name = m_name->text().trimmed();
    server.timeout = std::chrono::seconds(m_timeout->value());
    const QString address = m_address->text().trimmed();
    const bool hasNewAddress =
        address != (m_shown.command.isEmpty() ? m_shown.url : commandLineOf(m_shown));
    if (hasNewAddress) {
        const QStringList words =
            address.contains(url) ? QStringList() : QProcess::splitCommand(address);
        server.url = words.isEmpty() ? address : QString();
        server.command = words.value(0);
        server.arguments = words.mid(1);
    }
    if (m_values->text() == linesOf(m_shown)
        && server.command.isEmpty() == m_shown.command.isEmpty())
        return server;
    server.headers = server.variables = {};
    const QChar separator = server.command.isEmpty() ? u':' : u'=';
    for (const QString &line : m_values->text().split(u'\n')) {
        if (line.contains(separator))
            (server.command.isEmpty() ? server.headers : server.variables)
                .insert(line.section(separator, 0, 0).trimmed(),
                        line.section(separator, 1).trimmed());
        else if (!line.trimmed().isEmpty())
            return fail(
                tr("Write each line as NAME=value for a command, or as Name: value for a URL."));
    }
    return server;
}

/// Returns whether nothing that was typed is left unsaved.
bool McpDialog::save()
{
    const Result<McpServer> server = typedServer();
    if (server == m_shown)
        return true;
    const Result<> saved = server.and_then(
        [this](const McpServer &typed) { return m_servers.save(typed, m_shown.name); });
    m_notice->report(saved);
    if (saved) {
        m_shown = *server;
        showList(m_shown.name);
    }
    return saved.has_value();
}

void McpDialog::listTools()
{
    m_request = std::make_unique<QObject>();
    m_tools->clear();
    m_notice->tell(Notice::Kind::Info, tr("Connecting…"));
    const auto show = [this](const Result<QList<ToolSpec>> &tools) {
        if (!tools) {
            m_notice->report(tools);
            return;
        }
        m_notice->tell(Notice::Kind::Success, tr("Connected. Tools: %1.").arg(tools->size()));
        for (const ToolSpec &tool : *tools) {
            auto *item = new QListWidgetItem(tool.name);
            item->setToolTip(plainToolTip(abridged(tool.description, 600)));
            item->setCheckState(m_servers.isAllowed(m_shown.name, tool.name) ? Qt::Checked
                                                                             : Qt::Unchecked);
            m_tools->addItem(item);
        }
    };
    m_servers.connectTo(m_shown.name, m_request.get(),
                        [this, show](const Result<std::shared_ptr<McpConnection>> &connection) {
                            if (connection)
                                (*connection)->listTools(m_request.get(), show);
                            else
                                show(fail(connection.error()));
                        });
}

void McpDialog::import(const QString &path)
{
    if (!save())
        return;
    Result<McpFile> file = McpFile::read(path);
    if (!file) {
        m_notice->report(file);
        return;
    }
    QStringList added;
    for (const McpServer &server : std::as_const(file->servers)) {
        if (const Result<> saved = m_servers.save(server))
            added.append(server.name);
        else
            file->problems.append(saved.error().message);
    }
    showList(added.value(0, m_shown.name));
    m_notice->tell(
        file->problems.isEmpty() ? Notice::Kind::Success : Notice::Kind::Warning,
        (QStringList(tr("Servers added: %1.").arg(added.size())) + file->problems + file->notes)
            .mid(0, 12)
            .join(u'\n'));
}

} // namespace sw::ui
