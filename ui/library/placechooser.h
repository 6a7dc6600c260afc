#pragma once

#include "ui/workbench/workbench.h"

#include <QComboBox>

namespace sw::ui {

/// Chooses the folder for a new skill or flow. It starts beside the open skill, if the user added
/// that one's folder; else with the last choice.
class PlaceChooser final : public QComboBox
{
    Q_OBJECT

public:
    explicit PlaceChooser(Workbench &workbench);

    /// A dialog that asks only where to move something. If `move` fails, it stays open.
    static void ask(Workbench &workbench, QWidget *window, const QString &title,
                    const std::function<Result<>(const QString &folder)> &move);

    /// Under its caption, for a dialog.
    QWidget *withCaption();

    /// Calls `make` with the folder. If that succeeds, the library reads the folder from then on.
    Result<> use(const std::function<Result<>(const QString &folder)> &make);

private:
    void choose(const QString &folder);

    Workbench &m_workbench;
};

} // namespace sw::ui
