#pragma once

#include "ui/widgets/notice.h"

namespace sw::ui {

/// A remedy that lets the user choose one of `names`, which were held back. None if there are none.
QList<Notice::Remedy> inclusionRemedies(Notice *notice, const QStringList &names,
                                        const std::function<void(const QString &)> &include);

} // namespace sw::ui
