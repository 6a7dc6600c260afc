#include "core/base/json.h"

#include "core/base/digest.h"
#include "core/base/exactjson.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sw {
namespace {

bool nestsDeeperThan(const QJsonValue &value, int levels)
{
    if (!value.isArray() && !value.isObject())
        return false;
    const auto tooDeep = [levels](const QJsonValue &child) {
        return nestsDeeperThan(child, levels - 1);
    };
    const QJsonArray array = value.toArray();
    const QJsonObject object = value.toObject();
    return levels == 0 || std::any_of(array.begin(), array.end(), tooDeep)
           || std::any_of(object.begin(), object.end(), tooDeep);
}

} // namespace

Result<QJsonValue> parseJson(const QByteArray &json)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    const QJsonValue value = document.isArray() ? QJsonValue(document.array()) : document.object();
    if (error.error == QJsonParseError::DeepNesting
        || nestsDeeperThan(value, limits::nestingLevels)) {
        return fail(Tr::tr("nested deeper than the limit of %1 levels").arg(limits::nestingLevels));
    }
    if (error.error != QJsonParseError::NoError)
        return fail(error.errorString());
    return value;
}

QByteArray compactJson(const QJsonValue &value)
{
    // QJsonDocument writes containers only.
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return withNumbersUnmarked(wrapped.sliced(1, wrapped.size() - 2));
}

QByteArray indentedJson(const QJsonObject &object)
{
    return withNumbersUnmarked(QJsonDocument(object).toJson());
}

QString hashOf(const QJsonValue &value)
{
    return sha256Of(compactJson(value)).toHex();
}

} // namespace sw
