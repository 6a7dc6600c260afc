#pragma once

#include "core/base/result.h"

#include <QLoggingCategory>

namespace sw {

/// Users attach the log to bug reports. So log ids, counts, times and the failures of files and of
/// the database; never a key, or text from a message, a skill, a model or a server.
Q_DECLARE_LOGGING_CATEGORY(lcStore)
Q_DECLARE_LOGGING_CATEGORY(lcLibrary)
Q_DECLARE_LOGGING_CATEGORY(lcVersions)
Q_DECLARE_LOGGING_CATEGORY(lcLlm)
Q_DECLARE_LOGGING_CATEGORY(lcRoute)
Q_DECLARE_LOGGING_CATEGORY(lcSandbox)
Q_DECLARE_LOGGING_CATEGORY(lcRun)
Q_DECLARE_LOGGING_CATEGORY(lcShare)
Q_DECLARE_LOGGING_CATEGORY(lcApp)

/// The categories are silent until this is called, or `QT_LOGGING_RULES` names them.
void enableLogging();

/// For a failure that the program carries on after. `what` is a verb phrase, such as "save the
/// settings".
template<typename T>
void logIfFailed(const QLoggingCategory &(*category)(), const char *what, const Result<T> &result)
{
    if (!result)
        qCWarning(category).nospace().noquote()
            << "Could not " << what << ": " << result.error().message;
}

} // namespace sw
