#include "core/base/glob.h"

#include "core/base/tr.h"

namespace sw {

QRegularExpression globExpression(QStringView pattern)
{
    QString expression;
    int openBraces = 0;
    while (!pattern.isEmpty()) {
        const QChar next = pattern.front();
        qsizetype length = 1;
        if (pattern.startsWith(u"**/")) {
            expression += "(?:.*/)?"_L1;
            length = 3;
        } else if (pattern.startsWith(u"**")) {
            expression += ".*"_L1;
            length = 2;
        } else if (next == u'*' || next == u'?') {
            expression += next == u'*' ? "[^/]*"_L1 : "[^/]"_L1;
        } else if (next == u'[') {
            const qsizetype end = pattern.indexOf(u']', 2);
            length = end < 0 ? pattern.size() : end + 1;
            expression += pattern.first(length).toString().replace("[!"_L1, "[^"_L1);
        } else if (next == u'{') {
            ++openBraces;
            expression += "(?:"_L1;
        } else if (openBraces > 0 && (next == u',' || next == u'}')) {
            openBraces -= next == u'}';
            expression += next == u',' ? u'|' : u')';
        } else {
            length = next.isHighSurrogate() || next == u'\\'
                         ? std::min<qsizetype>(2, pattern.size())
                         : 1;
            expression += QRegularExpression::escape(pattern.first(length).sliced(next == u'\\'));
        }
        pattern = pattern.sliced(length);
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::DotMatchesEverythingOption);
}

} // namespace sw
