#pragma once

#include <QStringList>

namespace sw {

/// The statements that lead from each schema version to the next; the first creates version 1.
/// Users' databases have been through the released ones, so add to the end and change none.
const QList<QStringList> &migrations();

} // namespace sw
