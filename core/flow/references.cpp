#include "core/flow/references.h"

#include "core/base/exactjson.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/skill/parameter.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace sw {
namespace {

const QString namePattern = uR"([\p{L}_][\p{L}\p{N}_-]*+)"_s;

const QString referencePattern = namePattern + uR"((?:\.[^\n{}.:\x22\[\]]++)*+)"_s;

/// The first group is an escaped reference, and the second a real one.
const QRegularExpression &braces()
{
    static const QRegularExpression pattern(uR"(\{\{(%1)\}\}|\{(%1)\})"_s.arg(referencePattern));
    return pattern;
}

Reference referenceOf(const QRegularExpressionMatch &match)
{
    QStringList path = match.captured(2).split(u'.');
    const QString source = path.takeFirst();
    return {source, path, {match.capturedStart(), match.capturedLength()}};
}

} // namespace

bool isStepName(const QString &name)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(namePattern));
    return name.contains(pattern) && name != messageSource;
}

Result<> checkStepName(const QString &name)
{
    if (!isStepName(name))
        return fail(
            Tr::tr("A step's name is one word of letters, digits and hyphens, and not “message”."));
    return {};
}

QList<Reference> referencesIn(const QString &text)
{
    QList<Reference> references;
    for (const QRegularExpressionMatch &match : braces().globalMatch(text)) {
        if (match.hasCaptured(2))
            references.append(referenceOf(match));
    }
    return references;
}

std::optional<Reference> wholeReference(const QString &text)
{
    const QList<Reference> references = referencesIn(text);
    if (references.size() == 1 && references.first().text() == text.trimmed())
        return references.first();
    return {};
}

QString withSourceChanged(QString text, const QString &source, const QString &newSource)
{
    QList<Reference> references = referencesIn(text);
    std::ranges::reverse(references);
    for (Reference &reference : references) {
        if (reference.source != source)
            continue;
        reference.source = newSource;
        text.replace(reference.range.start, reference.range.length,
                     newSource.isEmpty() ? QString() : reference.text());
    }
    return text;
}

QString withReferencesEscaped(QString text)
{
    return text.replace(QRegularExpression(uR"((\{%1\}))"_s.arg(referencePattern)), "{\\1}");
}

QJsonValue withTextsChanged(const QJsonValue &value,
                            const std::function<QJsonValue(const QString &)> &change)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray()) {
            if (const QJsonValue changed = withTextsChanged(item, change); !changed.isUndefined())
                items.append(changed);
        }
        return items;
    }
    if (!value.isObject())
        return isText(value) ? change(value.toString()) : value;
    QJsonObject fields = value.toObject();
    for (const QString &key : fields.keys())
        fields.insert(key, withTextsChanged(fields.value(key), change));
    return fields;
}

QList<Reference> referencesWithin(const QJsonValue &value)
{
    QList<Reference> found;
    withTextsChanged(value, [&](const QString &text) {
        found += referencesIn(text);
        return text;
    });
    return found;
}

Result<QString> fillReferences(const QString &text, const ValueOfReference &valueOf)
{
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : braces().globalMatch(text)) {
        const Result<QJsonValue> value = match.hasCaptured(2)
                                             ? valueOf(referenceOf(match))
                                             : QJsonValue(u'{' + match.captured(1) + u'}');
        if (!value)
            return fail(value.error());
        filled += text.sliced(copied, match.capturedStart() - copied)
                  + (value->isNull() ? u"null"_s : formatValue(*value));
        copied = match.capturedEnd();
        if (filled.size() > limits::messageBytes)
            return fail(Tr::tr("The text passes the limit of %1 MiB.")
                            .arg(limits::messageBytes / limits::MiB));
    }
    return filled + text.sliced(copied);
}

} // namespace sw
