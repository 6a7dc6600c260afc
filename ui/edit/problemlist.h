#pragma once

#include "core/lint/review.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace sw::ui {

class ProblemDelegate;

/// What lint says of a skill, with its fixes, and a chip for each client. A click on a chip shows
/// what that client makes of the skill.
class ProblemList final : public QFrame
{
    Q_OBJECT

public:
    ProblemList();

    void showReview(const Review &review);

    /// From the next review on, in place of a client's.
    void showGeneralFindings() { m_client = nullptr; }

    /// Those of the chosen client, or else the general ones.
    const Findings &findings() const { return m_findings; }

signals:
    void findingsChanged();
    void lineChosen(int line);
    void fixChosen(const Finding &finding);

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showFindings();
    void showChips();
    void fitHeight();

    QLabel *m_heading;
    QLabel *m_allWell;
    QListWidget *m_list;
    ProblemDelegate *m_delegate;
    QLayout *m_chips;
    Review m_review;
    Findings m_findings;
    QStringList m_chipStates;
    const Client *m_client = nullptr;
    bool m_showsAllClients = false;
};

} // namespace sw::ui
