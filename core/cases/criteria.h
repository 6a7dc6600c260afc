#pragma once

#include "core/cases/testcase.h"

/// A test case's criteria for an answer, in our format and in those of other tools.
namespace sw {

/// One item of a case's criteria: a sentence for the judge, or a check. It is empty if it is in
/// another tool's format and cannot be read.
struct Criterion
{
    QString sentence;
    std::optional<Check> check;
    QStringList unusedKeys;
    bool saysNothing = false; ///< It is empty, but not for being unreadable.

    bool isEmpty() const { return !check && sentence.isEmpty(); }

    /// A canonical form: equal for criteria that ask the same, however they are written.
    QJsonValue meaning() const { return check ? QJsonValue(check->toJson()) : sentence; }
};

/// The first key of each list is ours. Items under the expectation keys may be typed checks too.
const QStringList &checkKeys();
const QStringList &expectationKeys();

/// The keys above, plus those such as `must_not` whose name says how to read their items.
const QStringList &criterionKeys();

/// `value` as a list, without empty items. A single item counts as a list of one.
QJsonArray itemsOf(const QJsonValue &value);
QStringList textsIn(const QJsonValue &value);

/// The keys of `json` that hold something and are not `known`, each after `lead`.
QStringList otherKeysOf(const QJsonValue &json, const QStringList &known, const QString &lead = {});

Result<Criterion> readCriterion(const QString &key, const QJsonValue &item);

/// Rewrites `item`, from the list `key`, so that its Criterion::meaning() is `meaning`, and keeps
/// its other keys. Returns nullopt if no item of that list can express it.
std::optional<QJsonValue> reworded(const QString &key, const QJsonValue &item,
                                   const QJsonValue &meaning);

/// Whether `value` is present and not empty.
bool isGiven(const QJsonValue &value);

} // namespace sw
