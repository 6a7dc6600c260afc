#include "ui/chat/composer.h"

#include "core/base/log.h"
#include "core/chat/chatsession.h"
#include "core/chat/conversationstore.h"
#include "core/services/services.h"
#include "ui/transcript/attachmentbar.h"
#include "ui/widgets/completionlist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"

#include <QScrollBar>

namespace sw::ui {

Composer::Composer(Workbench &workbench)
    : m_workbench(workbench)
    , m_editNotice(new Notice("editNotice"))
    , m_message(named(new MessageEdit, "chatMessage", tr("Message")))
    , m_attachments(new AttachmentBar(m_message,
                                      [&workbench] {
                                          const Setup &setup = workbench.chat().setup();
                                          return setup.usesWorkFolder
                                                 || workbench.skills().skillSet().hasScripts(setup);
                                      }))
    , m_completions(new CompletionList(m_message))
    , m_storeDelay(1s, [this] { storeUnsent(); })
{
    m_message->setPlaceholderText(tr("Message, or / for a skill. Shift+Enter adds a line."));
    m_message->installEventFilter(this);
    setFocusProxy(m_message);
    setLayout(column({m_editNotice, m_attachments, m_message}));

    connect(m_message, &MessageEdit::submitted, this, &Composer::submitted);
    connect(m_message, &MessageEdit::textChanged, this, &Composer::textChanged);
    connect(m_attachments, &AttachmentBar::changed, &m_storeDelay, &Delay::restart);
    // Queued, because the cursor moves after the text changes, and that hides the completion list.
    connect(m_message, &MessageEdit::textChanged, this, &Composer::offerSkills,
            Qt::QueuedConnection);
    connect(&workbench.chat(), &ChatSession::conversationReplaced, this,
            [this] { endEdit(unsent()); });

    connect(m_message, &MessageEdit::textChanged, &m_storeDelay, &Delay::restart);
}

Question Composer::question() const
{
    return {m_message->text(), m_attachments->attachments()};
}

void Composer::setQuestion(const Question &question)
{
    m_message->setPlainText(question.text);
    m_message->moveCursor(QTextCursor::End);
    m_attachments->setAttachments(question.attachments);
}

void Composer::edit(const ConversationTurn &turn)
{
    m_setAside = unsent();
    m_editedTurn = turn.id;
    setQuestion(turn.question);
    m_textBeforeEdit = m_message->text();
    m_editNotice->tell(
        Notice::Kind::Info,
        tr("You are editing an earlier message. Its old version stays, with what followed it."),
        {{tr("Cancel"), [this] { endEdit(m_setAside); }}});
    setFocus();
}

void Composer::restoreUnsent()
{
    setQuestion(m_workbench.services().conversations().unsent().value_or(Question()));
    m_storeDelay.stop();
}

void Composer::storeUnsent()
{
    m_storeDelay.stop();
    // A failure is only logged: the message is still on screen, and sending it would report the
    // same failure.
    logIfFailed(lcApp, "store the unsent message",
                m_workbench.services().conversations().setUnsent(unsent()));
}

Question Composer::unsent() const
{
    if (m_editedTurn == 0)
        return question();
    if (m_message->text() == m_textBeforeEdit)
        return m_setAside;
    return {(m_setAside.text + "\n\n" + m_message->text()).trimmed(),
            m_setAside.attachments + m_attachments->attachments()};
}

void Composer::endEdit(const Question &kept)
{
    if (m_editedTurn != 0) {
        m_editedTurn = 0;
        setQuestion(kept);
    }
    m_editNotice->clear();
}

void Composer::clear()
{
    setQuestion({});
    endEdit(m_setAside);
    storeUnsent();
}

void Composer::askForAttachment()
{
    m_attachments->askForFile();
}

bool Composer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool turnsPage = (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown)
                           && m_message->verticalScrollBar()->maximum() == 0;
    if (turnsPage)
        emit pageRequested(key.key() == Qt::Key_PageUp ? QAbstractSlider::SliderPageStepSub
                                                       : QAbstractSlider::SliderPageStepAdd);
    return turnsPage || m_completions->takes(key);
}

void Composer::offerSkills()
{
    constexpr qsizetype maxNameLength = 100;
    constexpr qsizetype maxChoices = 50;
    const QString text =
        m_message->document()->characterCount() < maxNameLength ? m_message->text() : QString();
    if (!m_message->hasFocus() || !m_message->textCursor().atEnd()
        || !(text.startsWith(u'/') || text.startsWith(u'／')))
        return;
    const QString typed = text.sliced(1);
    Completions completions{typed.size()};
    for (const CatalogEntry &entry : m_workbench.catalog().entries()) {
        const SkillInfo &skill = entry.skill;
        if (skill.name == typed) {
            // The name is complete. Hide the list, so that Enter sends the message.
            m_completions->offer({}, false);
            return;
        }
        if (completions.choices.size() < maxChoices
            && (skill.name + u'\n' + skill.title).contains(typed, Qt::CaseInsensitive)
            && !skill.name.contains(u' ') && entry.shadowedBy.isEmpty() && skill.loading.userMayLoad
            && !skill.firstError())
            completions.choices.append(skill.name + u' ');
    }
    m_completions->offer(completions, true);
}

} // namespace sw::ui
