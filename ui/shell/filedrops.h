#pragma once

#include <QObject>

#include <functional>

class QWidget;

namespace sw::ui {

/// Takes some files wherever they are dropped on a window, also on an editor that would take them
/// as text.
class FileDrops final : public QObject
{
    Q_OBJECT

public:
    FileDrops(QWidget *window, std::function<bool(const QString &)> isWanted,
              std::function<void(const QString &)> take);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_window;
    std::function<bool(const QString &)> m_isWanted;
    std::function<void(const QString &)> m_take;
};

} // namespace sw::ui
