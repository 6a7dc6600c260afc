#pragma once

#include <QPushButton>

namespace sw::ui {

/// A button that shows the current choice and opens a picker. It elides its caption to fit.
class Dropdown : public QPushButton
{
    Q_OBJECT

public:
    Dropdown();

    void setCaption(const QString &caption);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_caption;
};

} // namespace sw::ui
