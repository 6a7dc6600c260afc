#pragma once

#include <QJsonValue>
#include <QList>

namespace sw {

/// The objects and arrays that stand in a model's prose, outermost only and in their order. The
/// prose may have braces and quotation marks of its own. Numbers keep their text; see exactjson.h.
QList<QJsonValue> jsonValuesIn(const QString &prose);

} // namespace sw
