#pragma once

#include "core/cases/testcase.h"

#include <QJsonArray>

namespace sw {

/// The items to write under each of criterionKeys() for a case or a follow-up whose JSON was `old`.
/// An unchanged criterion keeps its item. A changed one takes over the list and the other keys of
/// the item that it replaces.
QMap<QString, QJsonArray> criterionListsOf(const QStringList &expectations,
                                           const QList<Check> &checks, const QJsonValue &old);

} // namespace sw
