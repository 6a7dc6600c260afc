#pragma once

#include "core/base/delay.h"
#include "core/improve/coverage.h"

class QMenu;

namespace sw::ui {

class Notice;
class Workbench;

/// Keeps the last coverage in the margin of the open skill, and offers what to do about each
/// section. A mark goes when its section is edited.
class CoverageMarks final : public QObject
{
    Q_OBJECT

public:
    CoverageMarks(Workbench &workbench, QObject *parent);

    /// Offers to test a skill that was shortened.
    Notice *const notice;

    /// Adds the actions for the section at that position of the open skill, if it has a mark.
    void fillMenuAt(QMenu &menu, qsizetype position);

signals:
    /// That part of the open skill is to go to a reference file.
    void moveRequested(sw::TextRange range);
    void testRequested();

private:
    CoverageReport report() const;
    void refresh();
    void fillMenu(QMenu &menu, const QString &hash);

    Workbench &m_workbench;
    Delay m_refresh;
    QString m_leaving; ///< The hash of the section that the user has begun to take out.
};

} // namespace sw::ui
