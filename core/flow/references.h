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

/// Whether a reference can name it.
bool isStepName(const QString &name);
[[nodiscard]] Result<> checkStepName(const QString &name);

QList<Reference> referencesIn(const QString &text);

/// The reference, if `text` is one and nothing else. Its value then keeps its type.
std::optional<Reference> wholeReference(const QString &text);

/// Gives each reference to `source` that `newSource` or, if that is empty, removes it.
QString withSourceChanged(QString text, const QString &source, const QString &newSource);

/// `text` written so that it holds no reference.
QString withReferencesEscaped(QString text);

/// `value` with each text in it, however deep, replaced. Undefined takes it out.
QJsonValue withTextsChanged(const QJsonValue &value,
                            const std::function<QJsonValue(const QString &)> &change);
QList<Reference> referencesWithin(const QJsonValue &value);

using ValueOfReference = std::function<Result<QJsonValue>(const Reference &)>;

/// In one pass, so that what a step wrote is never read as a reference.
Result<QString> fillReferences(const QString &text, const ValueOfReference &valueOf);

} // namespace sw
