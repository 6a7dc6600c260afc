#include "ui/workbench/unsenttext.h"

#include "core/base/delay.h"
#include "core/base/log.h"
#include "ui/widgets/textedit.h"

#include <QEvent>

namespace sw::ui {
namespace {

class Keeper final : public QObject
{
public:
    Keeper(TextEdit *editor, std::function<void()> store)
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
        // As when the window closes.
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
    new Keeper(editor, [editor, &store, box] {
        logIfFailed(lcApp, "store unsent text",
                    store.setUnsentText(box, editor->text())); // It is still on screen.
    });
}

} // namespace sw::ui
