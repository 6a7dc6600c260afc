#include "ui/edit/previewpane.h"

#include "core/markdown/source.h"
#include "core/route/router.h"
#include "core/services/services.h"
#include "core/skill/outline.h"
#include "core/tools/skillloader.h"
#include "ui/setup/parameterform.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {
namespace {

enum Tab { PreviewTab, ModelTab };

} // namespace

PreviewPane::PreviewPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_tabs(makeTabs({tr("Preview"), tr("What the model sees")}, "previewTabs"))
    , m_preview(named(new MarkdownView, "preview", tr("Preview")))
    , m_promptCaption(named(makeLabel({}, "hint"), "promptCaption"))
    , m_promptProblem(new Notice("promptNotice"))
    , m_prompt(withRole(named(new TextEdit, "prompt", tr("What the model sees")), "bare"))
    , m_form(named(new ParameterForm, "parameters"))
    , m_formArea(makeScrollArea(column({m_form, Stretch()}, 0)))
    , m_formSection(makeFrame(
          "footer", column({makeLabel(tr("PARAMETERS"), "section"), m_formArea}, gap, padding)))
    , m_compose(std::bind_front(&PreviewPane::showPrompt, this))
{
    withRole(this, "pane");
    setFocusProxy(m_tabs);
    m_preview->document()->setDocumentMargin(padding);
    m_prompt->setReadOnly(true);
    m_prompt->setFont(codeFont());
    m_prompt->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_formArea->widget()->installEventFilter(this);
    installEventFilter(this);

    auto *views = new QStackedWidget;
    views->addWidget(m_preview);
    views->addWidget(makeFrame(
        "bare", column({m_promptCaption, m_promptProblem, Grow{m_prompt}}, gap, padding)));
    setLayout(column({makeHeader({m_tabs, Stretch()}), Grow{views}, m_formSection}, 0));

    connect(m_tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &PreviewPane::refresh);
    connect(m_form, &ParameterForm::edited, &workbench, &Workbench::setChoice);
    connect(&workbench, &Workbench::skillsChanged, this, &PreviewPane::refresh);
    connect(&workbench.skills(), &OpenSkills::currentFileChanged, this, &PreviewPane::refresh);
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, [this] {
        m_preview->setLiteralText({});
        m_compose.discard();
        m_prompt->clear();
    });
}

void PreviewPane::setMessage(const QString &message)
{
    m_message = message.trimmed().isEmpty() ? UserMessage() : message;
    const SkillDocument *document = m_workbench.skills().current();
    if (m_tabs->currentIndex() == ModelTab || !m_form->choice().fromMessage.isEmpty()
        || (document
            && std::ranges::any_of(document->skill().parameters, &Parameter::takesMessage))) {
        refresh();
    }
}

void PreviewPane::showModelView(bool shown)
{
    m_tabs->setCurrentIndex(shown ? ModelTab : PreviewTab);
}

void PreviewPane::scrollToLine(int line)
{
    const OpenSkills &skills = m_workbench.skills();
    if (!skills.current() || !m_preview->isVisible())
        return;
    if (markdownInView())
        m_preview->scrollToLine(line);
    else if (!skills.currentFile())
        m_preview->scrollToLine(line - lineOfField(skills.current()->skill(), {"instructions"})
                                + 1);
}

/// Null while the skill's own file, or code, is in the editor.
const FileDocument *PreviewPane::markdownInView() const
{
    const FileDocument *file = m_workbench.skills().currentFile();
    return file && md::isMarkdownFileName(file->path()) ? file : nullptr;
}

void PreviewPane::showEvent(QShowEvent *)
{
    refresh();
}

bool PreviewPane::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        fitForm();
    return false;
}

void PreviewPane::refresh()
{
    const SkillDocument *document = m_workbench.skills().current();
    if (!document || !isVisible())
        return;
    Skill skill = document->skill();
    const SkillChoice choice = m_workbench.choiceFor(m_workbench.skills().currentReference());

    // Most edits break the YAML for a moment. Keep the form and its values until it parses again.
    if (!skill.firstError() || choice.reference != m_form->choice().reference) {
        m_form->showValues(skill.parameters, choice);
        m_formSection->setVisible(!skill.parameters.isEmpty());
    }
    skill.parameters = m_form->parameters();
    if (const FileDocument *file = markdownInView(); file && m_tabs->currentIndex() == PreviewTab)
        m_preview->setSourceText(file->text());
    else if (m_tabs->currentIndex() == PreviewTab)
        m_preview->setSourceText(
            markedInstructions(skill, choice, m_message, marks::highlighted, marks::end));
    else
        m_compose.start(std::bind_front(systemPromptFor, m_workbench.setupForCurrentSkill(),
                                        m_workbench.skills().skillSet(), m_message,
                                        m_workbench.services().router().wordRanker()));
}

void PreviewPane::showPrompt(const Result<QString> &prompt)
{
    m_promptCaption->setText(
        m_workbench.isCurrentSkillInChat()
            ? tr("The system prompt that the chat sends with your next message.")
            : tr("This skill is not in the chat. Alone, it makes this system prompt."));
    m_promptProblem->tellError(prompt ? QString()
                                      : tr("Nothing can be sent. %1").arg(prompt.error().message));

    if (const QString text = prompt.value_or(QString()); text != m_prompt->text()) {
        const int scrolled = m_prompt->verticalScrollBar()->value();
        m_prompt->setPlainText(text);
        m_prompt->verticalScrollBar()->setValue(scrolled);
    }
}

/// Sizes the form to its fields, up to two fifths of the pane's height.
void PreviewPane::fitForm()
{
    const QWidget *content = m_formArea->widget();
    const int wanted = content->hasHeightForWidth() ? content->heightForWidth(m_formArea->width())
                                                    : content->sizeHint().height();
    m_formArea->setFixedHeight(std::clamp(wanted, 0, height() * 2 / 5));
}

} // namespace sw::ui
