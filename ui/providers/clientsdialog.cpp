#include "ui/providers/clientsdialog.h"

#include "core/clients/clientbackend.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

namespace sw::ui {

ClientsDialog::ClientsDialog(QSettings &settings, QWidget *parent)
    : QDialog(parent)
    , m_settings(settings)
{
    setWindowTitle(tr("Clients"));
    QBoxLayout *sections =
        column({makeLabel(tr("A client runs in the sandbox, and answers through one of your "
                             "providers. Its own login, settings and skills are not used."),
                          "muted")},
               padding, 2 * gap);
    for (const QString &id : runnableClientIds())
        sections->addLayout(makeSection(id));
    QPushButton *close = makeButton(tr("Done"), "closeClients", "primary");
    sections->addStretch();
    sections->addLayout(row({Stretch(), close}));
    setLayout(sections);
    close->setDefault(true);
    resize(640, 320);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

Notice::Remedy ClientsDialog::remedy(QSettings &settings, QWidget *parent)
{
    return {tr("Clients…"),
            [&settings, parent] { openDialog(new ClientsDialog(settings, parent)); }};
}

QLayout *ClientsDialog::makeSection(const QString &id)
{
    auto *state = new Notice(id + "-state");
    QPushButton *choose = makeButton(tr("Choose the program…"), id + "-choose");
    QPushButton *forget = makeButton(tr("Use the PATH"), id + "-forget");
    const auto showState = [this, id, state] {
        if (const QString program = clientProgram(m_settings, id); !program.isEmpty())
            state->tell(Notice::Kind::Success, program);
        else
            state->tell(Notice::Kind::Warning,
                        tr("Not found. Install it with “%1”.")
                            .arg(ClientAdapter::create(id)->traits().installCommand));
    };
    const auto use = [=, this](const QString &program) {
        if (const Result<> stored = setClientProgram(m_settings, id, program))
            showState();
        else
            state->report(stored);
    };
    connect(choose, &QPushButton::clicked, this,
            [this, use] { chooseFile(this, tr("Clients"), {}, use); });
    connect(forget, &QPushButton::clicked, this, [use] { use({}); });
    showState();
    return column({row({Grow{makeLabel(findClient(id)->title, "strong")}, forget, choose}), state},
                  4);
}

} // namespace sw::ui
