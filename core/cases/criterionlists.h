#pragma once

#include "core/cases/testcase.h"

#include <QJsonArray>

namespace sw {

/// The items to write under each of criterionKeys() for `test`, whose JSON in the file was `old`.
/// An unchanged criterion keeps its item. A changed one takes over the list and the other keys of
/// the item that it replaces.
QMap<QString, QJsonArray> criterionListsOf(const TestCase &test, const QJsonValue &old);

} // namespace sw
