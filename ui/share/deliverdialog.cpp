#include "ui/share/deliverdialog.h"

#include "core/base/background.h"
#include "core/base/markdown.h"
#include "core/services/services.h"
#include "core/share/deliverystore.h"
#include "core/skill/skillreader.h"
#include "core/store/database.h"
#include "ui/documents/documentmanager.h"
#include "ui/setup/parameterform.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/inclusion.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/twolinedelegate.h"
#include "ui/workbench/openskills.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QScrollArea>

namespace sw::ui {

DeliverDialog::DeliverDialog(Workbench &workbench, QWidget *parent)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_skill(loadSkill(workbench.skills().current()->path()))
    , m_client(named(new QComboBox, "deliverClient", tr("Client")))
    , m_place(makeButton({}, "deliverPlace"))
    , m_target(named(makeLabel({}, "hint"), "deliverTarget"))
    , m_link(
          named(new QCheckBox(tr("Link to the skill's folder, in place of a copy")), "deliverLink"))
    , m_clientKeys(named(new QCheckBox(tr("Keep the client's own keys")), "deliverClientKeys"))
    , m_values(new ParameterForm(false))
    , m_list(withTwoLineRows(named(new QListWidget, "deliveries", tr("Deliveries"))))
    , m_again(makeButton(tr("Deliver again"), "deliverAgain"))
    , m_forget(makeButton(tr("Forget"), "forgetDelivery"))
    , m_notice(new Notice("deliverNotice"))
{
    setWindowTitle(tr("Deliver to a Client"));
    QPushButton *close = makeButton(tr("Close"), "closeDeliver");
    QPushButton *deliverButton = makeButton(tr("Deliver"), "deliverSkill", "primary");
    setLayout(column({Grow{row({Grow{makeForm()}, Grow{makeList()}}, 2 * padding)}, m_notice,
                      row({Stretch(), close, deliverButton})},
                     padding, 2 * gap));
    deliverButton->setDefault(true);
    resize(880, 520);
    connect(close, &QPushButton::clicked, this, &DeliverDialog::reject);
    connect(deliverButton, &QPushButton::clicked, this, [this] {
        const Result<Delivery> delivery = chosen();
        if (delivery)
            deliver(*delivery, false);
        else
            m_notice->tellError(delivery.error().message);
    });
    if (workbench.documents().hasDraft(m_skill.path))
        m_notice->tell(Notice::Kind::Warning,
                       tr("The skill goes as it is saved, without your draft."));
    showTarget();
    refresh();
}

void DeliverDialog::reject()
{
    // The dialog is disabled during a delivery, and must stay open to show its notes.
    if (isEnabled())
        QDialog::reject();
}

QLayout *DeliverDialog::makeForm()
{
    for (const Client &client : clientsWithFolders())
        m_client->addItem(client.title, client.id);
    m_target->setMinimumWidth(1);
    m_clientKeys->setToolTip(
        tr("Such as disable-model-invocation. The specification's validator rejects them"));
    m_values->showValues(m_skill.parameters,
                         m_workbench.choiceFor(m_workbench.skills().currentReference()));
    connect(m_client, &QComboBox::currentIndexChanged, this, &DeliverDialog::showTarget);
    connect(m_place, &QPushButton::clicked, this, [this] {
        const auto setProject = [this](const QString &folder) {
            m_project = folder;
            showTarget();
        };
        if (m_project.isEmpty())
            chooseFile(this, tr("Choose the Project's Folder"), {}, setProject,
                       QFileDialog::Directory);
        else
            setProject({});
    });
    QLabel *values = makeLabel(tr("VALUES TO FILL IN"), "section");
    QBoxLayout *form =
        column({makeLabel(m_skill.name, "title"), row({Grow{m_client}, m_place}), m_target, m_link,
                m_clientKeys, values, Grow{makeScrollArea(column({m_values, Stretch()}))}});
    if (m_skill.parameters.isEmpty())
        values->hide();
    return form;
}

QLayout *DeliverDialog::makeList()
{
    m_forget->setToolTip(tr("Its folder stays where it is"));
    connect(m_list, &QListWidget::currentRowChanged, this, &DeliverDialog::showSelected);
    connect(m_again, &QPushButton::clicked, this,
            [this] { deliver(m_deliveries[m_list->currentRow()].first, false); });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        m_notice->report(m_workbench.services().deliveries().forget(
            m_deliveries[m_list->currentRow()].first.folder));
        refresh();
    });
    showSelected();
    return column({makeLabel(tr("DELIVERED SO FAR"), "section"), Grow{m_list},
                   row({m_again, m_forget, Stretch()})});
}

Result<Delivery> DeliverDialog::chosen() const
{
    const QString client = m_client->currentData().toString();
    return skillsFolderOf(client, m_project, m_skill).map([&](const QString &into) {
        return Delivery{m_skill.path,
                        client,
                        into,
                        m_values->choice().values,
                        m_link->isChecked(),
                        m_clientKeys->isChecked()};
    });
}

void DeliverDialog::showTarget()
{
    const Result<Delivery> delivery = chosen();
    m_place->setText(m_project.isEmpty() ? tr("For one project…") : tr("For all projects"));
    m_target->setText(delivery ? tr("Into %1").arg(delivery->into) : delivery.error().message);
}

void DeliverDialog::deliver(const Delivery &delivery, bool replaces)
{
    using Made = std::pair<Delivery, ExportedSkill>;
    const auto work = [=, skills = SkillSet{m_workbench.catalog()},
                       home = m_workbench.services().home()] {
        return delivery.prepare(skills).and_then([&](const ExportedSkill &outgoing) {
            return withDatabase(home.databaseFile(),
                                [&](Database &database) {
                                    return delivery.deliver(outgoing, replaces, database, home);
                                })
                .map([&](const Delivery &made) { return Made{made, outgoing}; });
        });
    };
    setEnabled(false);
    inBackground(this, work, [=, this](const Result<Made> &made) {
        setEnabled(true);
        m_list->setFocus();
        refresh();
        if (!made) {
            QList<Notice::Remedy> remedies;
            if (made.error().code == "exists")
                remedies.append({tr("Move it to the trash and deliver"),
                                 [=, this] { deliver(delivery, true); }});
            m_notice->tell(Notice::Kind::Error, made.error().message, remedies);
            return;
        }
        const auto include = [=, this](const QString &name) {
            Delivery wider = delivery;
            wider.included.append(name);
            deliver(wider, false);
        };
        m_notice->tell(
            Notice::Kind::Success,
            (QStringList{tr("Delivered to %1.").arg(made->first.folder)} + made->second.notes)
                .join(u'\n'),
            inclusionRemedies(m_notice, includableAmong(made->second.leftOut), include));
    });
}

void DeliverDialog::refresh()
{
    const auto readStates =
        [all = m_workbench.services().deliveries().list().value_or(QList<Delivery>()),
         skills = SkillSet{m_workbench.catalog()}, own = m_skill.path] {
            decltype(m_deliveries) states;
            for (const Delivery &delivery : all)
                states.append({delivery, delivery.state(skills)});
            std::ranges::stable_partition(
                states, [&](const auto &each) { return each.first.skillPath == own; });
            return states;
        };
    inBackground(this, readStates, [this](const decltype(m_deliveries) &states) {
        m_list->clear();
        m_deliveries = states;
        for (const auto &[delivery, state] : states) {
            auto *item = new QListWidgetItem(
                delivery.folder.section(u'/', -1) + " → " + delivery.clientTitle(), m_list);
            item->setData(TwoLineDelegate::DetailRole,
                          delivery.isLink ? tr("Link: %1").arg(delivery.folder) : delivery.folder);
            item->setData(TwoLineDelegate::BadgeRole, stateText(state));
            item->setData(TwoLineDelegate::BadgeColorRole,
                          state == Delivery::State::Current ? colors().success : colors().warning);
            item->setToolTip(plainToolTip(delivery.folder));
        }
        m_list->setCurrentRow(0);
    });
}

void DeliverDialog::showSelected()
{
    for (QPushButton *button : {m_again, m_forget})
        button->setEnabled(m_list->currentRow() >= 0);
}

} // namespace sw::ui
