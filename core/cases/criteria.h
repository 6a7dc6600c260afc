#pragma once

#include "core/cases/testcase.h"

/// What a case asks of an answer, in our spelling and in those of other tools.
namespace sw {

/// One item under one of a case's keys: a sentence for the judge, a check or, if it
/// is another tool's and cannot be read, neither.
struct Criterion
{
    QString sentence;
    std::optional<Check> check;
    QStringList unusedKeys;

    bool isEmpty() const { return !check && sentence.isEmpty(); }

    /// Equal for those that ask the same.
    QJsonValue meaning() const { return check ? QJsonValue(check->toJson()) : sentence; }
};

/// The first of each is ours. Items under the others may be typed checks too.
const QStringList &checkKeys();
const QStringList &expectationKeys();

/// Those, and keys such as `must_not`, which say by themselves how their items are meant.
const QStringList &criterionKeys();

/// One item may stand for a list of it. Empty ones are dropped.
QJsonArray itemsOf(const QJsonValue &value);

Result<Criterion> readCriterion(const QString &key, const QJsonValue &item);

/// `item` of the list `key`, changed to `meaning` with its further keys kept. Nothing if no item of
/// that list can mean it.
std::optional<QJsonValue> reworded(const QString &key, const QJsonValue &item,
                                   const QJsonValue &meaning);

/// Whether a key with this value says anything.
bool isGiven(const QJsonValue &value);

} // namespace sw
