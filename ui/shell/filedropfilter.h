#pragma once

#include <QObject>

#include <functional>

class QWidget;

namespace sw::ui {

/// Intercepts drops of the wanted files anywhere on a window, even on an editor that would insert
/// them as text.
class FileDropFilter final : public QObject
{
    Q_OBJECT

public:
    FileDropFilter(QWidget *window, std::function<bool(const QString &)> isWanted,
                   std::function<void(const QString &)> onDrop);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_window;
    std::function<bool(const QString &)> m_isWanted;
    std::function<void(const QString &)> m_onDrop;
};

} // namespace sw::ui
