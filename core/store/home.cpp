#include "core/store/home.h"

#include "core/base/tr.h"

#include <QDir>
#include <QStandardPaths>

namespace sw {
namespace {

constexpr int settingsFormat = 2;

} // namespace

Home Home::standard()
{
    if (const QString chosen = qEnvironmentVariable("SKILLWRIGHT_HOME"); !chosen.isEmpty()) {
        const QString folder = QDir::cleanPath(QDir(chosen).absolutePath());
        return {folder, folder};
    }
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                + "/skillwright",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/skillwright"};
}

Result<std::unique_ptr<QSettings>> Home::openSettings() const
{
    auto settings = std::make_unique<QSettings>(settingsFile(), QSettings::IniFormat);
    settings->allKeys(); // Sections are parsed, and found faulty, only when they are read.
    if (settings->status() != QSettings::NoError) {
        return fail(Tr::tr("The settings in %1 cannot be read. Mend the file, or move it away to "
                           "start afresh.")
                        .arg(settingsFile()));
    }
    if (settings->value("format").toInt() > settingsFormat) {
        return fail(
            Tr::tr("%1 was written by a newer Skillwright. Update to use it.").arg(settingsFile()));
    }
    return settings;
}

Result<> commitSettings(QSettings &settings)
{
    settings.setValue("format", settingsFormat);
    settings.sync();
    // A QSettings object keeps its first error for ever. A new one retries the pending writes and
    // reports the current status.
    QSettings check(settings.fileName(), settings.format());
    check.sync();
    if (check.status() != QSettings::NoError)
        return fail(Tr::tr("The settings cannot be written to %1.").arg(settings.fileName()));
    return {};
}

} // namespace sw
