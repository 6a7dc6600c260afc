#pragma once

#include <QFrame>

#include <functional>

class QBoxLayout;
class QPushButton;

namespace sw::ui {

class ElidedLabel;

/// A collapsible section with a heading. Its content is built when it is first opened.
class Fold final : public QFrame
{
    Q_OBJECT

public:
    Fold(const QString &title, std::function<QLayout *()> buildContent);

    void setOpen(bool isOpen);

    /// Sets a short summary of the content, shown beside the title.
    void setSummary(const QString &summary);
    void addButton(QWidget *button);

signals:
    void opened();

private:
    std::function<QLayout *()> m_buildContent;
    QPushButton *m_heading;
    ElidedLabel *m_summary;
    QBoxLayout *m_headRow;
    QWidget *m_content = nullptr;
};

} // namespace sw::ui
