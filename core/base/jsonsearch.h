#pragma once

#include <QJsonValue>
#include <QList>

namespace sw {

/// The outermost JSON objects and arrays in a model's prose, in order. The prose may have braces
/// and quotation marks of its own. Numbers keep their text; see exactjson.h.
QList<QJsonValue> jsonValuesIn(const QString &prose);

} // namespace sw
