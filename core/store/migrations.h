#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace sw {

class Database;

struct Migration
{
    QStringList statements;
    /// Runs after `statements`, for rows that SQL cannot convert.
    Result<> (*convert)(Database &) = nullptr;
};

/// One migration for each schema version; the first creates version 1. Released migrations have
/// already run on users' databases, so only append to this list.
const QList<Migration> &migrations();

} // namespace sw
