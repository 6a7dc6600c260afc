#pragma once

#include <QTextEdit>

namespace sw::ui {

/// Two texts side by side: the lines that differ, with a few around them.
class DiffView final : public QTextEdit
{
    Q_OBJECT

public:
    struct Side
    {
        QString title;
        QString text;
    };

    DiffView();

    void showDifferences(const Side &before, const Side &after);
    void showRemark(const QString &remark);

protected:
    void changeEvent(QEvent *event) override;

private:
    void write();

    std::optional<std::pair<Side, Side>> m_sides;
};

} // namespace sw::ui
