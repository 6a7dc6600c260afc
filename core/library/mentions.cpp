#include "core/library/mentions.h"

#include "core/base/folderlisting.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace sw {

namespace {

QString seenFrom(const QString &textPath, const QString &path)
{
    return QDir(u'/' + parentOf(textPath)).relativeFilePath(u'/' + path);
}

/// Whether `mention` is a whole path. It may follow one of the names for the skill's folder.
bool standsAlone(const QString &text, TextRange mention)
{
    static const QRegularExpression lead(
        uR"((?:\A|[^\w./-]|(?<![\w./-])\./|(?:\}|_DIR"?|/skill|/skills/[\w-]+)/)\z)"_s);
    static const QRegularExpression more(uR"(\A(?:[\w-]|\.\w))"_s);
    const qsizetype start = std::max<qsizetype>(mention.start - 100, 0);
    return text.sliced(start, mention.start - start).contains(lead)
           && (text[mention.end() - 1] == u'/' || !text.mid(mention.end(), 2).contains(more));
}

} // namespace

QString FileMove::applyTo(const QString &path) const
{
    return liesWithin(path, from) ? to + path.sliced(from.size()) : path;
}

QString FileMove::updateMentions(const QString &text, const QString &textPath,
                                 const QStringList &files) const
{
    QHash<QString, qsizetype> namesakes;
    for (const QString &file : files)
        ++namesakes[lastComponentOf(file)];
    // Files that stay are here too, so that 使用说明.md is not taken for a mention of 说明.md.
    QMap<QString, QString> spellings;
    const auto add = [&](const QString &before, const QString &after) {
        const bool looksLikePath = before.contains(u'.') || before.contains(u'/');
        for (const auto &[old, now] :
             {std::pair(before, after),
              std::pair<QString, QString>(QUrl::toPercentEncoding(before, "/"),
                                          QUrl::toPercentEncoding(after, "/")),
              std::pair(QString(before).replace(u' ', "%20"),
                        QString(after).replace(u' ', "%20"))}) {
            if (looksLikePath && !spellings.contains(old) && text.contains(old))
                spellings.insert(old, now);
        }
    };
    for (const QString &file : files)
        add(seenFrom(textPath, file), seenFrom(applyTo(textPath), applyTo(file)));
    for (const QString &file : files) {
        add(file, applyTo(file));
        if (namesakes[lastComponentOf(file)] == 1)
            add(lastComponentOf(file), lastComponentOf(applyTo(file)));
    }
    if (!files.contains(from))
        add(from + u'/', to + u'/');

    QList<RangeEdit> found;
    for (const auto [before, after] : spellings.asKeyValueRange()) {
        for (qsizetype at = text.indexOf(before); at >= 0; at = text.indexOf(before, at + 1)) {
            // In a link, a space would end the target.
            const bool isTarget = QStringView(text).first(at).endsWith(u"](")
                                  || QStringView(text).first(at).endsWith(u"](./");
            if (const TextRange range{at, before.size()}; standsAlone(text, range))
                found.append({range, isTarget && before != after
                                         ? QString(after).replace(u' ', "%20")
                                         : after});
        }
    }
    std::ranges::sort(found, {}, [](const RangeEdit &edit) {
        return std::pair(edit.range.start, -edit.range.length);
    });
    QList<RangeEdit> edits;
    for (const RangeEdit &edit : std::as_const(found)) {
        if (edits.isEmpty() || edits.last().range.end() <= edit.range.start)
            edits.append(edit);
    }
    return withEdits(text, edits);
}

} // namespace sw
