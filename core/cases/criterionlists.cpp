#include "core/cases/criterionlists.h"

#include "core/base/json.h"
#include "core/cases/criteria.h"

namespace sw {
namespace {

/// An item in one of a case's lists.
struct Slot
{
    QString key;
    QJsonValue item;
    Criterion criterion;
    bool isKept = false;
};

QList<Slot> slotsOf(const QJsonValue &json)
{
    QList<Slot> found;
    for (const QString &key : criterionKeys()) {
        for (const QJsonValue item : itemsOf(json[key])) {
            const Criterion criterion = readCriterion(key, item).value_or(Criterion());
            found.append({key, item, criterion, criterion.isEmpty()});
        }
    }
    return found;
}

/// Marks as kept the slot that matches each of `meanings`, and returns the meanings without a
/// match.
QList<QJsonValue> keepUnchanged(QList<Slot> &places, const QList<QJsonValue> &meanings)
{
    QHash<QByteArray, QList<Slot *>> byMeaning;
    for (Slot &slot : places)
        byMeaning[compactJson(slot.criterion.meaning())].append(&slot);
    QList<QJsonValue> others;
    for (const QJsonValue &meaning : meanings) {
        if (QList<Slot *> &same = byMeaning[compactJson(meaning)]; same.isEmpty())
            others.append(meaning);
        else
            same.takeFirst()->isKept = true;
    }
    return others;
}

/// Rewrites the first unused slot that can express `meaning`. Returns false if there is none.
bool replaceOne(QList<Slot> &places, const QJsonValue &meaning)
{
    for (Slot &slot : places) {
        if (slot.isKept || slot.criterion.check.has_value() != meaning.isObject())
            continue;
        if (const std::optional<QJsonValue> item = reworded(slot.key, slot.item, meaning)) {
            slot.item = *item;
            slot.isKept = true;
            return true;
        }
    }
    return false;
}

/// The first of `keys` that is in use, else ours.
QString keyToAddTo(const QJsonValue &json, const QStringList &keys)
{
    const auto used =
        std::ranges::find_if(keys, [&](const QString &key) { return !json[key].isUndefined(); });
    return used == keys.end() ? keys.first() : *used;
}

} // namespace

QMap<QString, QJsonArray> criterionListsOf(const QStringList &expectations,
                                           const QList<Check> &checks, const QJsonValue &old)
{
    QList<QJsonValue> meanings(expectations.begin(), expectations.end());
    for (const Check &check : checks)
        meanings.append(check.toJson());

    QList<Slot> places = slotsOf(old);
    for (const QJsonValue &meaning : keepUnchanged(places, meanings)) {
        if (!replaceOne(places, meaning))
            places.append({keyToAddTo(old, meaning.isObject() ? checkKeys() : expectationKeys()),
                           meaning,
                           {},
                           true});
    }
    QMap<QString, QJsonArray> lists;
    for (const Slot &slot : std::as_const(places)) {
        if (slot.isKept)
            lists[slot.key].append(slot.item);
    }
    return lists;
}

} // namespace sw
