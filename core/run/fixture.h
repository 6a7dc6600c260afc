#pragma once

#include "core/cases/standins.h"
#include "core/sandbox/scratchfolder.h"
#include "core/sandbox/scriptfile.h"

#include <memory>

namespace sw {

/// What a test case puts around a run. Every arm gets the same.
struct Fixture
{
    QList<ScriptFile> files; ///< A new work folder starts with these, and the attachments.
    QString setup;           ///< The shell command that then prepares it.
    std::shared_ptr<const ScratchFolder> evalsForSetup; ///< Usually null.
    StandIns standIns;
    QMap<QString, QString> variables;
    bool usesWorkspacePath = false; ///< See WorkView::isAlsoWorkspace.
    QStringList withheldTools;
};

} // namespace sw
