#pragma once

#include "core/run/setup.h"

class QWidget;

namespace sw::ui {

class Workbench;

using SetupReceiver = std::function<void(const Result<Setup> &)>;

/// Gives the chat's model with the open skill as it was in that commit, unless `context` is gone by
/// then.
void makeSetupAtCommit(Workbench &workbench, const QString &commit, QObject *context,
                       const SetupReceiver &receive);

/// The same, for one of the open skill's commits, or for any branch or tag that the user types.
void pickSetupAtCommit(Workbench &workbench, QWidget *anchor, const SetupReceiver &receive);

} // namespace sw::ui
