#include "core/skill/placeholders.h"

namespace sw {

QList<TextRange> findPlaceholders(QStringView text)
{
    QList<TextRange> ranges;
    qsizetype opening = -1;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == u'{') {
            opening = i;
        } else if (text[i] == u'}' && opening >= 0) {
            ranges.append({opening, i + 1 - opening});
            opening = -1;
        }
    }
    return ranges;
}

QString fillPlaceholders(const QString &text,
                         const std::function<std::optional<QString>(const QString &)> &valueOf)
{
    QList<RangeEdit> edits;
    for (const auto [start, length] : findPlaceholders(text)) {
        if (const std::optional<QString> value = valueOf(text.sliced(start + 1, length - 2)))
            edits.append({{start, length}, *value});
    }
    return withEdits(text, edits);
}

} // namespace sw
