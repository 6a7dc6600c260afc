#include "core/base/textsearch.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

QString expanded(const QString &replacement, const QRegularExpressionMatch &match)
{
    QString text;
    for (qsizetype i = 0; i < replacement.size(); ++i) {
        const bool isEscape = replacement[i] == u'\\' && i + 1 < replacement.size();
        const QChar c = replacement[isEscape ? ++i : i];
        if (isEscape && c.isDigit())
            text += match.captured(c.digitValue());
        else
            text += isEscape && c == u'n' ? u'\n' : c;
    }
    return text;
}

} // namespace

Result<QList<RangeEdit>> TextSearch::matchesIn(const QString &text,
                                               const QString &replacement) const
{
    QList<RangeEdit> matches;
    if (query.isEmpty())
        return matches;
    QRegularExpression::PatternOptions options =
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !matchesCase);
    const QRegularExpression pattern("(*LIMIT_MATCH=1000000)"
                                         + (isPattern ? query : QRegularExpression::escape(query)),
                                     options);
    if (!pattern.isValid())
        return fail(Tr::tr("This is no regular expression: %1.").arg(pattern.errorString()));
    QRegularExpressionMatchIterator found = pattern.globalMatch(text);
    while (found.hasNext()) {
        const QRegularExpressionMatch match = found.next();
        matches.append({{match.capturedStart(), match.capturedLength()},
                        isPattern ? expanded(replacement, match) : replacement});
    }
    if (!found.isValid())
        return fail(Tr::tr("This pattern takes too long."));
    return matches;
}

} // namespace sw
