#pragma once

#include "ui/workbench/workbench.h"

#include <QAbstractSlider>
#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QPushButton;
class QScrollArea;

namespace sw::ui {

class TurnView;

/// The messages and answers of a session's branch. It follows a growing answer only while it is
/// scrolled to the end.
class Transcript final : public QWidget
{
    Q_OBJECT

public:
    explicit Transcript(Workbench &workbench);

    void scrollToTurn(qint64 turnId);
    void scrollBy(QAbstractSlider::SliderAction step);

signals:
    void retryRequested(qint64 turnId);
    void skillSuggested(qint64 turnId, const QString &name);
    void editRequested(qint64 turnId);
    void failed(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void replaceFrom(qsizetype index);
    void appendSome();
    void prepend(qsizetype count);
    void insertView(qsizetype index);
    void showVersion(const TurnView *view, qint64 turnId);
    void offerRetry();
    void holdInPlace(QWidget *view, int offset);

    ChatSession &m_session;
    Workbench &m_workbench;
    QPushButton *m_earlier;
    QPushButton *m_later;
    QBoxLayout *m_rows;
    QScrollArea *m_area;
    /// The views of the session's first turns. Those of later turns are created on demand.
    QList<TurnView *> m_views;
    /// Text is laid out in the background, so heights change for a while. Until the user scrolls,
    /// this view stays `m_heldOffset` below the top.
    QPointer<QWidget> m_held;
    int m_heldOffset = 0;
};

} // namespace sw::ui
