#include "core/base/jsonsearch.h"

#include "core/base/exactjson.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// Just past the bracket that closes the one at `start`, or else where the text stops looking like
/// JSON. The limit on depth keeps a search through nested brackets linear.
qsizetype endOfContainer(QStringView text, qsizetype start)
{
    int depth = 0;
    bool isInString = false;
    for (qsizetype i = start; i < text.size(); ++i) {
        const QChar c = text[i];
        if (isInString && c == u'\\')
            ++i;
        else if (c == u'"')
            isInString = !isInString;
        else if (!isInString && (c == u'{' || c == u'['))
            ++depth;
        else if (!isInString && (c == u'}' || c == u']'))
            --depth;
        if (depth == 0 || depth > limits::nestingLevels || (!isInString && c == u'\\'))
            return i + 1;
    }
    return text.size();
}

} // namespace

QList<QJsonValue> jsonValuesIn(const QString &prose)
{
    static const QRegularExpression opening(uR"(\[\s*+\{|\{\s*+")"_s);
    QList<QJsonValue> values;
    qsizetype searched = 0;
    for (const QRegularExpressionMatch &match : opening.globalMatch(prose)) {
        // A malformed array may still begin with a complete object.
        for (const qsizetype start : {match.capturedStart(), match.capturedEnd() - 1}) {
            if (start < searched || prose[start] == u'"')
                continue;
            const qsizetype end = endOfContainer(prose, start);
            if (const auto json = parseExactJson(prose.sliced(start, end - start).toUtf8())) {
                values.append(*json);
                searched = end;
            }
        }
    }
    return values;
}

} // namespace sw
