#pragma once

#include <QDialog>
#include <QUrl>

namespace sw::ui {

class MarkdownView;

/// Shows the manual that was installed with the program.
class ManualDialog final : public QDialog
{
    Q_OBJECT

public:
    explicit ManualDialog(QWidget *parent);

private:
    void follow(const QString &target);
    void showPage();

    MarkdownView *m_view;
    QPushButton *m_back;
    QList<QUrl> m_visited; ///< The last is in view.
    int m_line = 1;        ///< Of the heading that its address names.
};

} // namespace sw::ui
