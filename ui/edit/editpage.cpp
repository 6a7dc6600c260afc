#include "ui/edit/editpage.h"

#include "core/library/library.h"
#include "core/services/services.h"
#include "ui/assistant/assistantpane.h"
#include "ui/chat/chatpane.h"
#include "ui/edit/editorpane.h"
#include "ui/edit/previewpane.h"
#include "ui/library/libraryactions.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/openskills.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {

EditPage::EditPage(Workbench &workbench, LibraryActions &library)
    : previewButton(makeButton(tr("Preview"), "previewButton", "tool"))
    , editor(new EditorPane(workbench, library, previewButton))
    , preview(new PreviewPane(workbench))
    , chat(new ChatPane(workbench))
    , side(withRole(new QFrame, "pane"))
    , m_workbench(workbench)
    , m_sideTabs(makeTabs({tr("Try"), tr("Assistant")}, "sideTabs"))
    , m_sidePanes(new QStackedWidget)
{
    m_sidePanes->addWidget(chat);
    side->setLayout(
        column({makeFrame("tabs", row({m_sideTabs, Stretch()}, gap, 2)), Grow{m_sidePanes}}, 0));
    side->setFocusProxy(chat);
    QWidget *nothingOpen = makeEmptyState(
        tr("No skill is open"),
        tr("Choose one in the library, write a new one, or add a folder of your own."),
        {boundTo(makeButton(tr("New skill…"), "newSkillButton", "primary"), library.create),
         boundTo(makeButton(tr("Add a folder…"), "addFolderButton"), library.addFolder)});
    QSplitter *skillPanes = makeSplitter(Qt::Horizontal, "skillPanes", {editor, preview});
    auto *skillArea = new QStackedWidget;
    skillArea->addWidget(withRole(new QFrame, "pane")); // Until the library has been read.
    skillArea->addWidget(withRole(nothingOpen, "pane"));
    skillArea->addWidget(skillPanes);
    QSplitter *panes = makeSplitter(Qt::Horizontal, "editPanes", {skillArea, side});
    skillPanes->setSizes({4400, 3600}); // Only the proportions count.
    panes->setSizes({7600, 3700});
    previewButton->setCheckable(true);
    previewButton->setToolTip(
        plainToolTip(tr("The preview, what the model sees, and the values of the parameters")));
    setLayout(column({panes}));

    setFocusProxy(editor);

    const auto showOpenSkill = [=, &workbench] {
        skillArea->setCurrentWidget(workbench.skills().current() ? skillPanes : nothingOpen);
    };
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, showOpenSkill);
    connect(&workbench.services().library(), &Library::scanFinished, this, showOpenSkill);
    connect(m_sideTabs, &QTabBar::currentChanged, this, &EditPage::showSideTab);
    connect(editor, &EditorPane::statusChanged, this, &Page::statusChanged);
    connect(editor, &EditorPane::scrolledTo, preview, &PreviewPane::scrollToLine);
    connect(editor, &EditorPane::valuesRequested, preview, &QWidget::show);
    connect(chat, &ChatPane::messageChanged, this,
            [this] { preview->setMessage(chat->message()); });
}

void EditPage::showChat()
{
    m_sideTabs->setCurrentIndex(ChatTab);
    side->show();
}

void EditPage::askAssistant(const QString &message, const QString &material)
{
    m_sideTabs->setCurrentIndex(AssistantTab);
    side->show();
    m_assistant->setFocus();
    m_assistant->ask(message, material);
}

void EditPage::showSideTab(int tab)
{
    if (!m_assistant) {
        m_assistant = new AssistantPane(m_workbench, [this] { return editor->selection(); });
        m_sidePanes->addWidget(m_assistant);
    }
    m_sidePanes->setCurrentIndex(tab);
    side->setFocusProxy(m_sidePanes->currentWidget());
}

QList<QAction *> EditPage::commands() const
{
    return chat->commands();
}

QString EditPage::statusText() const
{
    return editor->statusText();
}

void EditPage::stop()
{
    chat->stop();
    editor->stopScript();
    if (m_assistant)
        m_assistant->stop();
}

void EditPage::storeWork(QSettings &settings) const
{
    chat->store(settings);
    editor->store(settings);
}

void EditPage::restoreWork(const QSettings &settings)
{
    chat->restore(settings);
    editor->restore(settings);
}

} // namespace sw::ui
