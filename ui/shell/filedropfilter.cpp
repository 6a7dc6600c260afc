#include "ui/shell/filedropfilter.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWidget>
#include <QWindow>

namespace sw::ui {

FileDropFilter::FileDropFilter(QWidget *window, std::function<bool(const QString &)> isWanted,
                               std::function<void(const QString &)> onDrop)
    : QObject(window)
    , m_window(window)
    , m_isWanted(std::move(isWanted))
    , m_onDrop(std::move(onDrop))
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool FileDropFilter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    // The QWindow gets a drag before any widget does, but exists only once the window is shown.
    if (watched == m_window && type == QEvent::Show)
        m_window->windowHandle()->installEventFilter(this);
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QList<QUrl> urls = drop->mimeData()->urls();
    const auto isWanted = [this](const QUrl &url) { return m_isWanted(url.toLocalFile()); };
    if (urls.isEmpty() || !std::ranges::all_of(urls, isWanted))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (type == QEvent::Drop) {
        for (const QUrl &url : urls)
            m_onDrop(url.toLocalFile());
    }
    return true;
}

} // namespace sw::ui
