#pragma once

#include "core/run/runstore.h"

#include <QDialog>

namespace sw::ui {

/// All that is known of one answer: its figures, what made up its prompt, its tool calls, its
/// reasoning, and the requests as they were sent.
class InspectDialog final : public QDialog
{
    Q_OBJECT

public:
    InspectDialog(const Run &run, const RunStore &store, QWidget *parent);
};

} // namespace sw::ui
