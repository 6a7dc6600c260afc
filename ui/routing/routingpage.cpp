#include "ui/routing/routingpage.h"

#include "core/library/library.h"
#include "core/services/services.h"
#include "ui/routing/catalogpane.h"
#include "ui/routing/chooserbar.h"
#include "ui/routing/overlappane.h"
#include "ui/routing/routesettingsdialog.h"
#include "ui/routing/triggermodel.h"
#include "ui/routing/triggerspane.h"
#include "ui/routing/trypane.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {

RoutingPage::RoutingPage(Workbench &workbench)
    : m_workbench(workbench)
    , m_tabs(makeTabs({tr("Try a request"), tr("Trigger cases"), tr("Library"), tr("Catalogs")},
                      "routingTabs"))
    , m_chooser(new ChooserBar(workbench))
    , m_triggers(new TriggersPane(workbench, *m_chooser))
    , m_try(new TryPane(workbench, *m_chooser,
                        [this](const TriggerCase &test) { return m_triggers->model->add({test}); }))
    , m_overlap(new OverlapPane(workbench, *m_chooser))
{
    withRole(this, "pane");
    setFocusProxy(m_try);
    makeCommands();
    auto *panes = new QStackedWidget;
    for (QWidget *pane : QWidgetList{m_try, m_triggers, m_overlap, new CatalogPane(workbench)})
        panes->addWidget(pane);
    QPushButton *settings = boundTo(
        makeIconButton("sliders", tr("Synonyms and embedding model"), "routeSettingsButton"),
        m_commands.last());
    setLayout(column({makeHeader({m_tabs, Stretch(), m_chooser, settings}), Grow{panes}}, 0));

    connect(m_tabs, &QTabBar::currentChanged, this, [this, panes](int tab) {
        // By default, the focus would move to a button that sends requests.
        const bool hadFocus = panes->isAncestorOf(window()->focusWidget());
        panes->setCurrentIndex(tab);
        setFocusProxy(tab >= LibraryTab ? m_tabs : panes->currentWidget());
        if (hadFocus)
            setFocus();
        m_chooser->setTesting(tab != TryTab);
        m_chooser->setVisible(tab != CatalogTab);
    });
    connect(m_triggers, &TriggersPane::tryRequested, this, &RoutingPage::tryRequest);
    connect(m_overlap, &OverlapPane::tryRequested, this, &RoutingPage::tryRequest);
    connect(m_triggers, &TriggersPane::sourceRequested, this, &RoutingPage::sourceRequested);
    connect(&workbench, &Workbench::skillsChanged, this, &RoutingPage::followSkill);
    connect(&workbench.services().library(), &Library::filesChanged, this,
            &RoutingPage::followSkill);
    for (const auto signal : {&Router::changed, &Router::embeddingProgressed})
        connect(&workbench.services().router(), signal, this, &RoutingPage::statusChanged);
    followSkill();
}

QString RoutingPage::statusText() const
{
    const Router &router = m_workbench.services().router();
    const Embedder *embedder = router.embedder();
    if (router.isIndexing() && router.index().size() == 0)
        return tr("Indexing the library…");
    if (!embedder)
        return tr("Ranking by words");
    return embedder->pendingCount() > 0
               ? tr("%1 has %2 texts to read")
                     .arg(embedder->model().name, QLocale().toString(embedder->pendingCount()))
               : tr("Ranking by words and by %1").arg(embedder->model().name);
}

void RoutingPage::stop()
{
    m_try->stop();
    m_triggers->stop();
    m_overlap->stop();
}

void RoutingPage::tryRequest(const QString &request)
{
    m_tabs->setCurrentIndex(TryTab);
    m_try->tryRequest(request);
    m_try->setFocus();
}

void RoutingPage::showEvent(QShowEvent *)
{
    followSkill();
}

void RoutingPage::makeCommands()
{
    const auto onTab = [this](Tab tab, const QList<QAction *> &commands) {
        return revealing(commands, [this, tab] { m_tabs->setCurrentIndex(tab); })
               + QList<QAction *>{nullptr};
    };

    m_commands =
        onTab(TryTab, {makeAction(this, tr("&Ask the Model for Its Choice"), "askForChoice", {},
                                  [this] { m_try->ask(); }),
                       makeAction(this, tr("Keep the Request: It Should Trigger"), "keepAsPositive",
                                  {}, [this] { m_try->keepAsCase(true); }),
                       makeAction(this, tr("Keep the Request: It Should Not Trigger"),
                                  "keepAsNegative", {}, [this] { m_try->keepAsCase(false); })})
        + onTab(TriggersTab, m_triggers->commands()) + onTab(LibraryTab, {m_overlap->runAction})
        + QList{makeAction(this, tr("Show a Client's Catalo&g"), "showCatalog", {},
                           [this] { m_tabs->setCurrentIndex(CatalogTab); }),
                makeAction(this, tr("S&top Routing Tests"), "stopRouting", {}, [this] { stop(); }),
                makeAction(this, tr("&Synonyms and Embedding Model…"), "routeSettings", {}, [this] {
                    openDialog(new RouteSettingsDialog(m_workbench.services(), window()));
                })};
}

void RoutingPage::followSkill()
{
    const SkillDocument *skill = m_workbench.skills().current();
    const QString path = skill ? skill->path() : QString();
    const bool skillChanged = path != m_skillPath;
    m_skillPath = path;
    if (skillChanged || isVisible())
        m_triggers->followSkill();
}

} // namespace sw::ui
