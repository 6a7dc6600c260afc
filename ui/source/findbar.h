#pragma once

#include "core/base/latestjob.h"
#include "core/base/textsearch.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace sw::ui {

class SourceEditor;

/// Finds and replaces in one editor. Hidden until it is asked for; Escape hides it again.
class FindBar final : public QFrame
{
    Q_OBJECT

public:
    explicit FindBar(SourceEditor *editor);

    void open(bool replaces);
    void step(bool backward);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Matches = Result<QList<RangeEdit>>;

    TextSearch search() const;
    Matches matchesNow() const;
    void searchInBackground();
    void showMatches(const Matches &matches);
    void selectNext(const Matches &matches, qsizetype from, bool backward);
    void replace(bool all);
    void dismiss();

    SourceEditor *m_editor;
    QLineEdit *m_query;
    QPushButton *m_matchCase;
    QPushButton *m_usePattern;
    QLineEdit *m_replacement;
    QWidget *m_replaceRow;
    QLabel *m_count;
    bool m_jumpsToMatch = false;
    LatestJob<Matches> m_search;
};

} // namespace sw::ui
