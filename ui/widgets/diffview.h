#pragma once

#include <QTextEdit>

namespace sw::ui {

class DiffColours;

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

    /// `fileName` tells the language, by which code is coloured.
    void showDifferences(const Side &before, const Side &after, const QString &fileName = {});
    void showRemark(const QString &remark);

protected:
    void changeEvent(QEvent *event) override;

private:
    void write();

    std::optional<std::pair<Side, Side>> m_sides;
    DiffColours *m_colours;
};

} // namespace sw::ui
