#include "ui/compare/columnmenus.h"

#include "core/base/tr.h"
#include "core/chat/chatsession.h"
#include "core/clients/clientadapter.h"
#include "core/compare/comparison.h"
#include "core/llm/providers.h"
#include "core/services/services.h"
#include "ui/setup/commitchoice.h"
#include "ui/setup/skillchoices.h"
#include "ui/widgets/checklistdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/namedialog.h"
#include "ui/workbench/openskills.h"

#include <QJsonArray>
#include <QMenu>

namespace sw::ui {

ColumnMenus::ColumnMenus(Workbench &workbench, QWidget *page)
    : QObject(page)
    , m_workbench(workbench)
    , m_page(page)
{
}

void ColumnMenus::offerColumns(QMenu &menu)
{
    const auto offer = [&](const QString &caption, const Setup &setup) {
        menu.addAction(plainCaption(caption), this, [this, setup] { emit columnChosen(setup); });
    };
    offer(tr("No Skill"), setupsWorthComparing(m_workbench.chat().chosenSetup(), {}).first());
    if (const SkillDocument *open = m_workbench.skills().current()) {
        offer(tr("%1, as Saved").arg(open->skill().name), withOpenSkill(false));
        offer(tr("%1, with Its Draft").arg(open->skill().name), withOpenSkill(true));
        menu.addAction(plainCaption(tr("%1, in a Commit…").arg(open->skill().name)), this,
                       [this, anchor = menu.parentWidget()] {
                           pickSetupAtCommit(m_workbench, anchor,
                                             [this](const Result<Setup> &setup) {
                                                 if (setup)
                                                     emit columnChosen(*setup);
                                                 else
                                                     emit failed(setup.error().message);
                                             });
                       });
    }
    for (const QString &id : m_workbench.skills().current() ? runnableClientIds() : QStringList()) {
        Setup setup = withOpenSkill(true);
        setup.target = Target::client(id);
        offer(tr("%1, in %2")
                  .arg(m_workbench.skills().current()->skill().name, findClient(id)->title),
              WorkChoice::of(setup).appliedTo(setup));
    }
    offer(tr("The Chat's Setup"), m_workbench.chat().chosenSetup());
    menu.addAction(tr("A Flow…"), this, [this, anchor = menu.parentWidget()] {
        const Catalog &catalog = m_workbench.catalog();
        QuickPicker::open(
            anchor, tr("Search flows"), flowItems(catalog, [this](const QString &path) {
                const Setup chat = m_workbench.chat().chosenSetup();
                emit columnChosen(
                    {.provider = chat.provider,
                     .model = chat.model,
                     .target = Target::flow(m_workbench.catalog().referenceToFlow(path))});
            }));
    });
    menu.addAction(tr("From a Setup File…"), this, &ColumnMenus::loadSetup);
}

void ColumnMenus::offerSweeps(QMenu &menu)
{
    QList<Parameter> parameters;
    if (const SkillDocument *open = m_workbench.skills().current())
        parameters = open->skill().parameters;
    for (const Parameter &parameter : std::as_const(parameters)) {
        const QJsonArray values = valuesWorthTrying(parameter);
        const bool needsNoDialog =
            values.size() >= Comparison::minColumns && values.size() <= Comparison::maxColumns;
        const QString caption =
            parameter.name + (needsNoDialog ? ": " + formatValue(values) : u"…"_s);
        menu.addAction(plainCaption(menu.fontMetrics().elidedText(caption, Qt::ElideRight, 360)),
                       this, [this, parameter] { sweep(parameter); });
    }
    menu.addSeparator();
    menu.addAction(tr("Models…"), this, &ColumnMenus::askForModels);
}

void ColumnMenus::loadSetup()
{
    chooseSetupFile(m_page, m_workbench.skills().skillSet(), [this](const Result<Setup> &setup) {
        if (setup)
            emit columnChosen(*setup);
        else
            emit failed(setup.error().message);
    });
}

Setup ColumnMenus::withOpenSkill(bool usesDraft) const
{
    Setup setup = m_workbench.setupOfCurrentSkillAlone();
    setup.skills.first().usesDraft = usesDraft;
    return setup;
}

void ColumnMenus::sweep(const Parameter &parameter)
{
    const auto start = [this, parameter, setup = withOpenSkill(true)](const QJsonArray &values) {
        return sweepOf(setup, 0, parameter, values).map([this](const QList<Setup> &setups) {
            emit sweepChosen(setups);
        });
    };
    if (start(valuesWorthTrying(parameter)))
        return;
    const NameDialog::Options options{.title = tr("Sweep"),
                                      .action = tr("Compare"),
                                      .hint = tr("With commas between them, or as a JSON array."),
                                      .name = formatValue(valuesWorthTrying(parameter)),
                                      .caption = tr("Values of %1").arg(parameter.name)};
    openDialog(new NameDialog(m_page->window(), options, [start](const QString &text) {
        return ValueRule{ValueType::Array}.accept(text).and_then(
            [&](const QJsonValue &values) { return start(values.toArray()); });
    }));
}

void ColumnMenus::askForModels()
{
    ChecklistDialog::Options options{tr("Sweep Models"), tr("Compare"),
                                     tr("Each gets a column with the open skill, and one without. "
                                        "A provider's connection test lists its models.")};
    QList<Setup> setups;
    for (const Provider &provider : m_workbench.services().providers().all()) {
        QStringList models = QStringList{provider.defaultModel} + provider.models;
        models.removeAll(QString());
        models.removeDuplicates();
        for (const QString &model : std::as_const(models)) {
            Setup &setup = setups.emplace_back(m_workbench.setupForCurrentSkill());
            setup.provider = provider.name;
            setup.model = model;
            options.items.append(model + " · " + provider.name);
        }
    }
    options.startsTicked = setups.size() <= 4;
    openDialog(new ChecklistDialog(
        m_page->window(), options, [this, setups](const QList<int> &ticked) -> Result<> {
            QList<Setup> chosen;
            for (const int index : ticked)
                chosen.append(setups[index]);
            return sweepOfModels(chosen).map(
                [this](const QList<Setup> &columns) { emit sweepChosen(columns); });
        }));
}

} // namespace sw::ui
