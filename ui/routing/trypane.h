#pragma once

#include "core/base/delay.h"
#include "core/cases/triggerfile.h"
#include "core/route/ranking.h"
#include "core/run/activerun.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QStandardItemModel;
class QTableView;

namespace sw::ui {

class ChooserBar;
class MessageEdit;
class Notice;
class Workbench;

/// Ranks the skills as a request is typed, says why, and asks the model for its choice.
class TryPane final : public QWidget
{
    Q_OBJECT

public:
    TryPane(Workbench &workbench, ChooserBar &chooser,
            std::function<Result<>(const TriggerCase &)> keep);

    void tryRequest(const QString &request);
    void ask();
    void keepAsCase(bool shouldTrigger);
    void stop();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void rankSoon();
    void rank();
    void showRanking(const Ranking &ranking);
    void showReasons();
    QString describeOpenSkillRank(qsizetype position) const;
    void showChoice();

    Workbench &m_workbench;
    ChooserBar &m_chooser;
    const std::function<Result<>(const TriggerCase &)> m_keep;
    MessageEdit *m_request;
    Notice *m_notes;
    Notice *m_choice;
    QStackedWidget *m_body;
    QStandardItemModel *m_rows;
    QTableView *m_table;
    QLabel *m_reasons;
    QLabel *m_openSkillRank;
    QWidget *m_footer = nullptr;
    Delay m_rankDelay;
    std::unique_ptr<QObject> m_ranking; ///< Replacing this context drops a stale ranking.
    std::unique_ptr<ActiveRun> m_asking;
};

} // namespace sw::ui
