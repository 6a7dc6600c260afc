#pragma once

#include <QLabel>

namespace sw::ui {

/// One line of plain text, elided when space is short. The tooltip has the full text.
class ElidedLabel final : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(const char *role = "");

    void setFullText(const QString &text);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace sw::ui
