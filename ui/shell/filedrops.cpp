#include "ui/shell/filedrops.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWidget>
#include <QWindow>

namespace sw::ui {

FileDrops::FileDrops(QWidget *window, std::function<bool(const QString &)> isWanted,
                     std::function<void(const QString &)> take)
    : QObject(window)
    , m_window(window)
    , m_isWanted(std::move(isWanted))
    , m_take(std::move(take))
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool FileDrops::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    // The window's handle gets a drag before any widget does, and exists once it is shown.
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
    for (const QUrl &url : type == QEvent::Drop ? urls : QList<QUrl>())
        m_take(url.toLocalFile());
    return true;
}

} // namespace sw::ui
