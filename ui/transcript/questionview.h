#pragma once

#include "core/run/attachment.h"

class QWidget;

namespace sw::ui {

/// A user's message as it was typed, with its attachments.
QWidget *makeQuestionView(const Question &question);

} // namespace sw::ui
