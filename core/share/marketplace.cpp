#include "core/share/marketplace.h"

#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>

namespace sw {
namespace {

Result<Source> sourceOfPlugin(const QJsonValue &json, const Source &marketplace)
{
    const QString kind = json["source"].toString();
    if (kind != "github" && kind != "url" && kind != "git-subdir" && kind != "git")
        return fail(Tr::tr("It comes from “%1”, which is no git repository.")
                        .arg(firstCodePoints(kind, 60)));
    QString address = json[kind == "github" ? "repo" : "url"].toString();
    if (address.count(u'/') == 1 && !address.contains(u':') && address.front().isLetterOrNumber())
        address.prepend("https://github.com/");
    // Prefer the commit, which is what the marketplace's maintainers reviewed.
    const QString ref = json["sha"].toString(json["ref"].toString());
    return checkRef(ref)
        .and_then([&] { return marketplace.addressNamed(address); })
        .map([&](const QString &location) {
            return Source{location, true, ref,
                          QDir::cleanPath(u'/' + json["path"].toString()).sliced(1)};
        });
}

} // namespace

Marketplace Marketplace::read(const FileData &file, const QString &root, const Source &source)
{
    if (file.size() == 0)
        return {};
    const Result<QJsonValue> json = parseJson(textOf(file).value_or(QString()).toUtf8());
    if (!json)
        return {
            .notes = {Tr::tr("%1 cannot be read: %2.").arg(marketplaceFile, json.error().message)}};
    Marketplace marketplace;
    for (const QJsonValue plugin : (*json)["plugins"].toArray()) {
        const QJsonValue origin = plugin["source"];
        if (origin.isString()) {
            const QString base = origin.toString().startsWith("./")
                                     ? QString()
                                     : (*json)["metadata"]["pluginRoot"].toString();
            marketplace.folders.insert(
                QDir::cleanPath(joinedPath(root, joinedPath(base, origin.toString()))));
        } else {
            marketplace.externalSources.append({firstCodePoints(plugin["name"].toString(), 120),
                                                plugin["description"].toString(),
                                                sourceOfPlugin(origin, source)});
        }
    }
    return marketplace;
}

} // namespace sw
