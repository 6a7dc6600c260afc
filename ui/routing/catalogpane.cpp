#include "ui/routing/catalogpane.h"

#include "core/run/offers.h"
#include "ui/widgets/outputview.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QComboBox>
#include <QStandardItemModel>

namespace sw::ui {

CatalogPane::CatalogPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_client(named(new QComboBox, "catalogClient", tr("Client")))
    , m_context(named(new QComboBox, "catalogContext", tr("The model's context")))
    , m_summary(named(makeLabel({}, "title"), "catalogSummary"))
    , m_rows(new QStandardItemModel(this))
    , m_description(new OutputView("catalogDescription", tr("What the model is told")))
    , m_job(std::bind_front(&CatalogPane::showCatalog, this))
{
    for (const Client *client : measuredClients())
        m_client->addItem(client->titleWithVersion(), client->id);
    m_context->addItem(tr("With its own model"));
    for (const int tokens : {32'000, 128'000, 200'000, 1'000'000})
        m_context->addItem(tr("With a context of %L1").arg(tokens), tokens);
    m_rows->setHorizontalHeaderLabels(
        {tr("Skill"), tr("Description"), tr("What the model is told")});
    QTableView *table = named(makeTable(m_rows, 1), "catalog", tr("Catalog"));
    table->setColumnWidth(0, 220);
    table->horizontalHeader()->setStretchLastSection(true);
    m_description->setPlaceholderText(
        tr("Select a skill to read all that the model is told of it."));
    m_description->setFixedHeight(6 * m_description->fontMetrics().lineSpacing());
    setLayout(column(
        {makeFrame("header",
                   row({Grow{column({m_summary, makeLabel(tr("A client has a budget for the list "
                                                             "of skills that it gives its model."),
                                                          "hint")},
                                    2)},
                        m_client, m_context},
                       gap, padding)),
         Grow{table}, m_description},
        0));

    for (const QComboBox *box : {m_client, m_context})
        connect(box, &QComboBox::currentIndexChanged, this, &CatalogPane::refresh);
    connect(&workbench, &Workbench::skillsChanged, this, &CatalogPane::refresh);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                m_description->showText(index.siblingAtColumn(2).data().toString());
            });
    connect(table, &QTableView::activated, this, [this](const QModelIndex &index) {
        m_workbench.skills().open(index.siblingAtColumn(0).data(Qt::UserRole).toString());
    });
}

void CatalogPane::showEvent(QShowEvent *)
{
    refresh();
}

void CatalogPane::refresh()
{
    if (!isVisible())
        return;
    const int tokens = m_context->currentData().toInt();
    m_job.start([client = findClient(m_client->currentData().toString()),
                 skills = m_workbench.skills().skillSet(), tokens] {
        return catalogIn(*client, skills, tokens > 0 ? std::optional(tokens) : std::nullopt);
    });
}

void CatalogPane::showCatalog(const ClientCatalog &catalog)
{
    using Fit = ClientCatalog::Fit;
    m_summary->setText(catalog.summary());
    m_rows->setRowCount(0);
    for (const ClientCatalog::Entry &entry : catalog.entries) {
        const QList<QStandardItem *> cells =
            makeRow({entry.name, fitText(entry.fit),
                     entry.fit == Fit::Absent ? entry.reason : entry.description});
        cells[0]->setData(entry.path, Qt::UserRole);
        if (entry.fit != Fit::Whole)
            cells[1]->setForeground(entry.fit == Fit::Cut ? colors().warning : colors().error);
        m_rows->appendRow(cells);
    }
}

} // namespace sw::ui
