#pragma once

#include "core/skill/skill.h"

#include <QFrame>

class QListWidget;

namespace sw::ui {

/// A skill's diagnostics, below its source. Hidden while there are none.
class ProblemList final : public QFrame
{
    Q_OBJECT

public:
    ProblemList();

    void showDiagnostics(const QList<Diagnostic> &diagnostics);

signals:
    void lineChosen(int line);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitHeight();

    QListWidget *m_list;
    QList<Diagnostic> m_diagnostics;
};

} // namespace sw::ui
