#include "core/route/routesettings.h"

#include "core/store/home.h"

#include <QSettings>

namespace sw {
namespace {

constexpr std::pair<const char *, QString RouteSettings::*> keys[] = {
    {"routing/synonyms", &RouteSettings::synonyms},
    {"routing/embeddingFile", &RouteSettings::embeddingFile},
    {"routing/embeddingProvider", &RouteSettings::embeddingProviderId},
    {"routing/embeddingModel", &RouteSettings::embeddingModel}};

} // namespace

RouteSettings RouteSettings::read(const QSettings &settings)
{
    RouteSettings read;
    // In a hand-written file, QSettings reads text with commas as a list.
    for (const auto &[key, member] : keys)
        read.*member = settings.value(key).toStringList().join(", ");
    return read;
}

Result<> RouteSettings::write(QSettings &settings) const
{
    for (const auto &[key, member] : keys)
        settings.setValue(key, this->*member);
    return commitSettings(settings);
}

} // namespace sw
