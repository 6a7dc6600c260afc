#pragma once

#include "core/eval/workload.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

/// What the run of one skill and that of all have in common.
namespace sw::ui {

/// Has the button say "Run 96 answers", with the requests in its tooltip and any cost in
/// `estimate`.
void showWorkload(const Workload &workload, QPushButton &run, QLabel &estimate);

/// "This skill" and "All skills". The current one stays, and the other calls `leave`.
QTabBar *makeScopeTabs(bool isForAll, const std::function<void()> &leave);

/// Asks for a branch, a tag or a commit.
void askForCommit(QWidget *parent, const std::function<void(const QString &)> &chosen);

} // namespace sw::ui
