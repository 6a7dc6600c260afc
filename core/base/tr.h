#pragma once

#include <QCoreApplication>

namespace sw {

using namespace Qt::StringLiterals;

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Skillwright)
};

} // namespace sw
