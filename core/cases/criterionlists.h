#pragma once

#include "core/cases/testcase.h"

#include <QJsonArray>

namespace sw {

/// The items under each of criterionKeys(), for a case that was `old` in its file and is now
/// `test`. A criterion that is the same keeps its item. One that was changed takes over the list
/// and the further keys of the one that it replaces.
QMap<QString, QJsonArray> criterionListsOf(const TestCase &test, const QJsonValue &old);

} // namespace sw
