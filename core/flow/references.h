#pragma once

#include "core/base/result.h"
#include "core/base/textrange.h"

#include <QJsonValue>
#include <QStringList>

#include <functional>

/// The `{step}` and `{step.field}` by which one part of a flow takes from another. `{{word}}`
/// stands for the text `{word}`.
namespace sw {

inline const QString messageSource = QStringLiteral("message");

struct Reference
{
    QString source; ///< A step, or `messageSource`.
    QStringList path;
    TextRange range;

    QString text() const { return u'{' + (QStringList{source} + path).join(u'.') + u'}'; }
};

/// Whether `name` is valid as a step's id.
bool isStepName(const QString &name);
[[nodiscard]] Result<> checkStepName(const QString &name);

QList<Reference> referencesIn(const QString &text);

/// The reference, if `text` is one and nothing else. Its value then keeps its type.
std::optional<Reference> wholeReference(const QString &text);

/// Points each reference to `source` at `newSource`, or removes it if `newSource` is empty.
QString withSourceChanged(QString text, const QString &source, const QString &newSource);

/// `text` written so that it holds no reference.
QString withReferencesEscaped(QString text);

/// `value` with `change` applied to each string in it, recursively. An undefined result removes the
/// item.
QJsonValue withTextsChanged(const QJsonValue &value,
                            const std::function<QJsonValue(const QString &)> &change);
QList<Reference> referencesWithin(const QJsonValue &value);

using ValueOfReference = std::function<Result<QJsonValue>(const Reference &)>;

/// In one pass, so that what a step wrote is never read as a reference.
Result<QString> fillReferences(const QString &text, const ValueOfReference &valueOf);

} // namespace sw
