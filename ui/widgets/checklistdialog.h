#pragma once

#include "core/base/result.h"

#include <QDialog>

#include <functional>

namespace sw::ui {

/// Lets the user tick items in a list, and calls `apply` with their indexes. If that fails, the
/// dialog stays open and shows the error.
class ChecklistDialog final : public QDialog
{
    Q_OBJECT

public:
    struct Options
    {
        QString title;
        QString action; ///< The confirm button's caption.
        QString hint;
        QStringList items;
        bool startsTicked = false;
    };

    ChecklistDialog(QWidget *parent, const Options &options,
                    const std::function<Result<>(const QList<int> &)> &apply);
};

} // namespace sw::ui
