#pragma once

#include "ui/widgets/notice.h"

namespace sw::ui {

/// A remedy that lets the user include one of `names`, the files that were left out. Empty if
/// `names` is.
QList<Notice::Remedy> inclusionRemedies(Notice *notice, const QStringList &names,
                                        const std::function<void(const QString &)> &include);

} // namespace sw::ui
