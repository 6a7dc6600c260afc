#include "ui/workbench/unsenttext.h"

#include "core/base/delay.h"
#include "core/base/log.h"
#include "ui/widgets/textedit.h"

#include <QEvent>

namespace sw::ui {
namespace {

class UnsentTextSaver final : public QObject
{
public:
    UnsentTextSaver(TextEdit *editor, std::function<void()> store)
        : QObject(editor)
        , m_store(std::move(store))
        , m_delay(1s, m_store)
    {
        connect(editor, &TextEdit::textChanged, &m_delay, &Delay::restart);
        editor->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        // Store at once when the editor is hidden, for example as the window closes.
        if (event->type() == QEvent::Hide && m_delay.isActive()) {
            m_delay.stop();
            m_store();
        }
        return false;
    }

private:
    const std::function<void()> m_store;
    Delay m_delay;
};

} // namespace

void keepUnsentText(TextEdit *editor, ConversationStore &store, ConversationStore::Box box)
{
    if (const QString text = store.unsentText(box).value_or(QString()); !text.isEmpty())
        editor->setPlainText(text);
    new UnsentTextSaver(editor, [editor, &store, box] {
        // A failure is only logged, because the text is still on screen.
        logIfFailed(lcApp, "store unsent text", store.setUnsentText(box, editor->text()));
    });
}

} // namespace sw::ui
