#pragma once

#include <QAbstractButton>

namespace sw::ui {

/// The line of a tool call. It paints itself, since a run may have hundreds.
class ToolHeading final : public QAbstractButton
{
    Q_OBJECT

public:
    ToolHeading();

    void setCall(const QString &tool, const QString &subject);
    void setStatus(const QString &status, bool isError = false);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_tool;
    QString m_subject;
    QString m_status;
    bool m_isError = false;
};

} // namespace sw::ui
