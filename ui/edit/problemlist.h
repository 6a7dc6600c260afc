#pragma once

#include "core/lint/review.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace sw::ui {

class ProblemDelegate;

/// A skill's lint findings with their fixes, and a chip for each client. Clicking a chip shows that
/// client's findings. Findings that are not errors stay folded until the user asks, which leaves
/// the room to the text.
class ProblemList final : public QFrame
{
    Q_OBJECT

public:
    ProblemList();

    void showReview(const Review &review);

    /// Deselects the client. Takes effect at the next showReview().
    void showGeneralFindings() { m_client = nullptr; }

    /// The chosen client's findings, or the general ones if no client is chosen.
    const Findings &findings() const { return m_findings; }

    bool isUnfolded() const { return m_isUnfolded; }
    void setUnfolded(bool unfolds);
    /// While another file is in view, a heading names the skill's own.
    void setFileName(const QString &name);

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
    QLabel *m_noProblems;
    QListWidget *m_list;
    ProblemDelegate *m_delegate;
    QLayout *m_chips;
    Review m_review;
    Findings m_findings;
    QStringList m_chipStates;
    QString m_fileName;
    const Client *m_client = nullptr;
    bool m_showsAllClients = false;
    bool m_isUnfolded = false;
};

} // namespace sw::ui
