#pragma once

#include "ui/workbench/workbench.h"

#include <QFrame>

namespace sw::ui {

class ElidedLabel;
class LibraryActions;
class Notice;
class ProblemList;
class SourceEditor;

/// The open skill's source, its problems, and saving it.
class SourcePane final : public QFrame
{
    Q_OBJECT

public:
    SourcePane(OpenSkills &skills, LibraryActions &library);

    QAction *const saveAction;
    QAction *const saveAllAction;
    QAction *const revertAction;

    /// Stops at a draft that cannot be saved, opens it with the reason, and returns false.
    bool saveAll();

    /// Such as "Line 19 · UTF-8 · LF"; empty if no skill is open.
    QString statusText() const;

signals:
    void statusChanged();
    void saveFailed();

private:
    bool save(SkillDocument &document, bool overwrite = false);
    void revert();
    void showSkill();
    void showStanding();
    void showState();

    OpenSkills &m_skills;
    LibraryActions &m_library;
    ElidedLabel *m_title;
    Notice *m_standing;
    Notice *m_saveProblem;
    SourceEditor *m_editor;
    ProblemList *m_problems;
};

} // namespace sw::ui
