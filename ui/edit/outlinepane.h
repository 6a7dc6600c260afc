#pragma once

#include "core/base/delay.h"
#include "core/markdown/headings.h"

#include <QFrame>
#include <QPointer>

class QListWidget;

namespace sw::ui {

class DocumentView;

/// The headings of the file in view. A click goes to one, and dragging it moves its section.
class OutlinePane final : public QFrame
{
    Q_OBJECT

public:
    explicit OutlinePane(DocumentView &view);

    /// Soon; call it whenever the file or its text may be another.
    void refresh();

signals:
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showHeadings();
    void move(qsizetype from, qsizetype to);
    void updateEnabled();

    DocumentView &m_view;
    QListWidget *m_list;
    QAction *m_up;
    QAction *m_down;
    QList<md::Heading> m_headings;
    Delay m_pause;
};

} // namespace sw::ui
