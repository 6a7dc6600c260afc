#pragma once

#include "core/base/latestjob.h"
#include "core/base/textsearch.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace sw::ui {

class Editor;

/// A button for an option of a search.
QPushButton *makeSearchToggle(const QString &caption, const QString &description,
                              const QString &name);

/// Finds and replaces in one editor. Hidden until it is asked for; Escape hides it again.
class FindBar final : public QFrame
{
    Q_OBJECT

public:
    FindBar();

    /// Call it again when the editor shows another file.
    void setEditor(Editor *editor);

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

    Editor *m_editor = nullptr;
    QMetaObject::Connection m_edits;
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
