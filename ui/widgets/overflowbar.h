#pragma once

#include <QWidget>

namespace sw::ui {

/// A row of buttons. Those that do not fit give way to `overflow`, whose menu has their commands.
class OverflowBar final : public QWidget
{
    Q_OBJECT

public:
    OverflowBar(QWidgetList buttons, QWidget *overflow);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    const QWidgetList m_buttons;
    QWidget *m_overflow;
};

} // namespace sw::ui
