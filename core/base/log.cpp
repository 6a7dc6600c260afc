#include "core/base/log.h"

#include <QSysInfo>

namespace sw {

Q_LOGGING_CATEGORY(lcStore, "skillwright.store", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcLibrary, "skillwright.library", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcVersions, "skillwright.versions", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcLlm, "skillwright.llm", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcRoute, "skillwright.route", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcSandbox, "skillwright.sandbox", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcRun, "skillwright.run", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcShare, "skillwright.share", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcApp, "skillwright.app", QtCriticalMsg)

void enableLogging()
{
    QLoggingCategory::setFilterRules("skillwright.*=true");
    qSetMessagePattern("%{time} %{type} %{category}: %{message}");
    qCInfo(lcApp).noquote() << "Skillwright " SKILLWRIGHT_VERSION ", with Qt" << qVersion() << "on"
                            << QSysInfo::prettyProductName();
}

} // namespace sw
