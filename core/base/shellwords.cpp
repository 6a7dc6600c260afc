#include "core/base/shellwords.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {

QString shellQuoted(QString word)
{
    return u'\'' + word.replace(u'\'', R"('\'')"_L1) + u'\'';
}

std::optional<QStringList> simpleCommandsOf(const QString &command)
{
    // The text of a quoted here-document is only data.
    static const QRegularExpression hereDocument(
        uR"(\A([^\n'"#\\<]*)<<\s*(['"])(\w+)\2[ \t]*\n(?:.*\n)*?\3(?=\n|\z))"_s);
    const QString line = QString(command).replace(hereDocument, "\\1");
    QStringList parts = {QString()};
    QChar quote;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar next = line[i];
        const QStringView rest = QStringView(line).sliced(i);
        const bool isBare = quote.isNull();
        if (quote != u'\''
            && (next == u'`' || rest.startsWith(u"$(") || rest.startsWith(u"$'")
                || (isBare && (next == u'(' || rest.startsWith(u"<<")))))
            return {};
        if (next == u'\\' && quote != u'\'') {
            parts.last() += line.mid(i++, 2);
        } else if (isBare && next == u'#'
                   && (parts.last().isEmpty() || parts.last().back().isSpace())) {
            i = (line + u'\n').indexOf(u'\n', i) - 1;
        } else if (isBare && (rest.startsWith(u">&") || rest.startsWith(u"&>"))) {
            parts.last() += line.mid(i++, 2);
        } else if (isBare && QStringView(u";&|\n").contains(next)) {
            parts.append(QString());
        } else if (next == quote || (isBare && (next == u'"' || next == u'\''))) {
            quote = isBare ? next : QChar();
        } else {
            parts.last() += next;
        }
    }
    for (QString &part : parts)
        part = part.simplified();
    parts.removeAll(QString());
    return parts;
}

} // namespace sw
