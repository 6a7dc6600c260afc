#pragma once

#include "core/store/home.h"

#include <QDialog>

namespace sw::ui {

/// The end of the log, to read and to copy into a bug report.
class LogDialog final : public QDialog
{
    Q_OBJECT

public:
    LogDialog(const Home &home, QWidget *parent);
};

} // namespace sw::ui
