#pragma once

#include "core/cases/casejson.h"

namespace sw {

/// Cases that are yet to be added to a skill, and the files that they need.
struct NewCases
{
    QList<CaseFields> cases;
    QMap<QString, QByteArray> inputs; ///< By their paths from the skill's folder.
    QStringList notes;                ///< For the user.
};

} // namespace sw
