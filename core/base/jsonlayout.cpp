#include "core/base/jsonlayout.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw {
namespace {

constexpr auto step = "  "_L1;

TextRange trimmed(const QString &text, qsizetype start, qsizetype end)
{
    const QStringView view = QStringView(text).sliced(start, end - start).trimmed();
    return {view.begin() - text.constData(), view.size()};
}

QString indentAt(const QString &text, qsizetype position)
{
    const qsizetype start = lineStart(text, position);
    return text.sliced(start, trimmed(text, start, position + 1).start - start);
}

} // namespace

Result<QJsonValue> parseJsonText(const QString &text)
{
    // Qt would drop the backslash of "\d", which changes a pattern or a path.
    static const QRegularExpression badEscape(uR"(\\["\\/bfnrtu](*SKIP)(*FAIL)|\\.)"_s);
    if (const QRegularExpressionMatch match = badEscape.match(text); match.hasMatch())
        return fail(Tr::tr("write %1 with two backslashes").arg(match.captured()), {},
                    lineNumberAt(text, match.capturedStart()));
    const QByteArray bytes = text.toUtf8();
    return parseExactJson(bytes).map_error([&](Error error) {
        QJsonParseError place;
        QJsonDocument::fromJson(bytes, &place);
        const qsizetype offset = std::max(place.offset - 1, 0);
        error.line = 1 + int(bytes.left(offset).count('\n'));
        if (const QString found = QString::fromUtf8(bytes.mid(offset, 3));
            found.size() == 1 && u"，：“”｛｝［］"_s.contains(found))
            error.message = Tr::tr("%1 is not the ASCII mark that JSON needs").arg(found);
        return error;
    });
}

QString compactJsonText(const QString &text)
{
    static const QRegularExpression spaceOrString(uR"(\s++|"(?:[^"\\]++|\\.)*+")"_s);
    if (!parseJson(text.toUtf8()))
        return QString::fromUtf8(compactJson(text));
    QList<RangeEdit> edits;
    for (const QRegularExpressionMatch &match : spaceOrString.globalMatch(text)) {
        const QByteArray token = match.captured().toUtf8().trimmed();
        edits.append({{match.capturedStart(), match.capturedLength()},
                      token.isEmpty() ? QString()
                                      : QString::fromUtf8(compactJson(
                                            QJsonDocument::fromJson('[' + token + ']')[0]))});
    }
    return withEdits(text, edits);
}

JsonContainer::JsonContainer(const QString &text, qsizetype position)
    : m_text(text)
{
    while (text[position] != u'[' && text[position] != u'{')
        ++position;
    const qsizetype open = ++position;
    qsizetype start = open;
    qsizetype afterColon = open;
    for (int depth = 1; depth > 0; ++position) {
        const QChar c = text[position];
        if (c == u'"') {
            while (text[++position] != u'"')
                position += text[position] == u'\\' ? 1 : 0;
        }
        depth += int(c == u'[' || c == u'{') - int(c == u']' || c == u'}');
        if (depth == 1 && c == u':')
            afterColon = position + 1;
        if (depth > 0 && (depth > 1 || c != u','))
            continue;
        const QByteArray key =
            text.sliced(start, std::max<qsizetype>(afterColon - 1 - start, 0)).toUtf8();
        if (const TextRange whole = trimmed(text, start, position); whole.length > 0)
            m_parts.append({QJsonDocument::fromJson('[' + key + ']')[0].toString(), whole,
                            trimmed(text, afterColon, position)});
        start = afterColon = position + 1;
    }
    m_inside = TextRange::between(open, position - 1);
}

QStringList JsonContainer::partTexts() const
{
    QStringList texts;
    for (const JsonPart &part : m_parts)
        texts.append(part.whole.in(m_text).toString());
    return texts;
}

QString JsonContainer::indent() const
{
    return m_parts.isEmpty() ? indentAt(m_text, m_inside.start - 1) + step
                             : indentAt(m_text, m_parts.first().whole.start);
}

RangeEdit JsonContainer::withParts(const QStringList &texts) const
{
    if (texts.isEmpty())
        return {m_inside, {}};
    QString lead = u'\n' + indent();
    QString tail = lead.chopped(std::min(step.size(), lead.size()));
    if (!m_parts.isEmpty()) {
        lead =
            TextRange::between(m_inside.start, m_parts.first().whole.start).in(m_text).toString();
        tail = TextRange::between(m_parts.last().whole.end(), m_inside.end()).in(m_text).toString();
    }
    return {m_inside, lead + texts.join(u',' + (lead.isEmpty() ? u" "_s : lead)) + tail};
}

QString jsonMember(const QString &key, const QJsonValue &value, const QString &indent)
{
    QStringList items;
    for (const QJsonValue item : value.toArray())
        items.append(indent + step + QString::fromUtf8(compactJson(item)));
    return QString::fromUtf8(compactJson(key)) + ": "
           + (items.isEmpty() ? QString::fromUtf8(compactJson(value))
                              : "[\n" + items.join(",\n") + u'\n' + indent + u']');
}

} // namespace sw
