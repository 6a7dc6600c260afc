#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace sw {

class Database;

struct Migration
{
    QStringList statements;
    Result<> (*convert)(Database &) = nullptr; ///< Then, for rows that SQL cannot convert.
};

/// What leads from each schema version to the next; the first creates version 1. Users' databases
/// have been through the released ones, so add to the end and change none.
const QList<Migration> &migrations();

} // namespace sw
