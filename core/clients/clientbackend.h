#pragma once

#include "core/clients/clientadapter.h"
#include "core/run/backend.h"

class QSettings;

namespace sw {

/// `programOf` gets a client's id, and gives its program or an empty text.
BackendFactory clientBackend(const std::function<QString(const QString &)> &programOf);

/// The one that the user named, or else the one on the PATH; empty if there is neither.
QString clientProgram(const QSettings &settings, const QString &clientId);
[[nodiscard]] Result<> setClientProgram(QSettings &settings, const QString &clientId,
                                        const QString &program);

} // namespace sw
