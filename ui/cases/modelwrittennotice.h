#pragma once

#include "core/cases/listfile.h"

class QTableView;

namespace sw::ui {

class Notice;

/// Puts a mark before the text of a case that a model wrote.
QString withModelWrittenMark(const QString &text, const ListFile &file, qsizetype row);

/// Says in `notice` how many such cases there are, and offers to accept the selected ones or all.
void offerToAccept(Notice &notice, const ListFile &file, const QTableView &table,
                   const std::function<void(const QList<qsizetype> &)> &accept);

} // namespace sw::ui
