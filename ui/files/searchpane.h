#pragma once

#include "core/base/latestjob.h"
#include "core/library/filesearch.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace sw::ui {

/// Finds and replaces in all files of the open skill, or of the library.
class SearchPane final : public QFrame
{
    Q_OBJECT

public:
    explicit SearchPane(Workbench &workbench);
    ~SearchPane() override;

    void open(const QString &query);

signals:
    /// Its file has been opened.
    void matchChosen(sw::TextRange range);
    void closed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    TextSearch search() const;
    void start();
    void showOutcome(const Result<SearchOutcome> &outcome);
    void replaceAll();

    Workbench &m_workbench;
    QLineEdit *m_query;
    QPushButton *m_matchCase;
    QPushButton *m_usePattern;
    QComboBox *m_scope;
    QLineEdit *m_replacement;
    QPushButton *m_replace;
    QLabel *m_summary;
    QTreeWidget *m_results;
    SearchOutcome m_outcome;
    QString m_replaced; ///< What the last replacing did.
    Delay m_pause;
    std::stop_source m_stop;
    LatestJob<Result<SearchOutcome>> m_job;
};

} // namespace sw::ui
