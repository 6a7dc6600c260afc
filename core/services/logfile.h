#pragma once

#include "core/store/home.h"

namespace sw {

/// From now on our categories are logged to the home's log file. A full log is rotated to `.old`.
/// Other messages, such as Qt's, may hold any text and do not go there.
void startLogFile(const Home &home);

/// The end of the log, without the name of the user's home folder.
QString readLog(const Home &home);

} // namespace sw
