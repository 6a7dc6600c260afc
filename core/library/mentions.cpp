#include "core/library/mentions.h"

#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/markdown/source.h"

#include <QDir>
#include <QUrl>

namespace sw {

namespace {

QString seenFrom(const QString &textPath, const QString &path)
{
    return QDir(u'/' + parentOf(textPath)).relativeFilePath(u'/' + path);
}

bool endsPath(const QString &text, qsizetype end)
{
    static const QRegularExpression more(uR"(\A(?:[\w-]|\.\w))"_s);
    return text[end - 1] == u'/' || !text.mid(end, 2).contains(more);
}

} // namespace

FileMove::FileMove(QString from, QString to, const QStringList &files,
                   const QString &skillFolderName)
    : m_from(std::move(from))
    , m_to(std::move(to))
    , m_files(files.begin(), files.end())
    , m_skillFolderBefore(
          uR"((?:\{baseDir\}|SKILL_DIR\}?"?|(?<![\w.])/skill|\bskills/%1)/\z)"_s.arg(
              QRegularExpression::escape(skillFolderName)))
{
    const QString name = lastComponentOf(m_from);
    for (const QString &file : files) {
        if (file != m_from && file.endsWith(name))
            m_longerNames.append(lastComponentOf(file));
    }
    // A name such as package.json more likely means a file of the user's.
    m_isKnownByName =
        m_longerNames.removeAll(name) == 0 && (md::isMarkdownFileName(name) || isScriptName(name));
}

QString FileMove::applyTo(const QString &path) const
{
    return liesWithin(path, m_from) ? m_to + path.sliced(m_from.size()) : path;
}

QString FileMove::updateLinks(const QString &text, const QString &textPath) const
{
    return withEdits(text, linkEdits(text, textPath));
}

QString FileMove::updateMentions(const QString &text, const QString &textPath) const
{
    static const QRegularExpression boundary(uR"((?:\A|[^\w./-]|(?<![\w./-])\./)\z)"_s);
    const bool isMarkdown = md::isMarkdownFileName(textPath);
    const QString slash = m_files.contains(m_from) ? u""_s : u"/"_s;
    QList<std::pair<QString, QString>> spellings = {{m_from + slash, m_to + slash}};
    if (slash.isEmpty() || !liesWithin(textPath, m_from))
        spellings.append(
            {seenFrom(textPath, m_from) + slash, seenFrom(applyTo(textPath), m_to) + slash});
    if (m_isKnownByName && isMarkdown)
        spellings.append({lastComponentOf(m_from), lastComponentOf(m_to)});

    QMap<qsizetype, RangeEdit> edits; // By their ends. The first that is found for a place stays.
    for (const RangeEdit &link : isMarkdown ? linkEdits(text, textPath) : QList<RangeEdit>())
        edits.insert(link.range.end(), link);
    for (const auto &[before, after] : std::as_const(spellings)) {
        const bool isPath = before.contains(u'.') || before.contains(u'/');
        for (qsizetype at = text.indexOf(before); isPath && at >= 0;
             at = text.indexOf(before, at + 1)) {
            const TextRange range{at, before.size()};
            const QString lead = QStringView(text).first(at).right(100).toString();
            const auto endsHere = [&](const QString &name) {
                return QStringView(text).first(range.end()).endsWith(name);
            };
            const auto next = edits.upperBound(at);
            if ((next == edits.end() || next->range.start >= range.end())
                && endsPath(text, range.end())
                && (lead.contains(boundary)
                    || (before == m_from + slash && lead.contains(m_skillFolderBefore)))
                && std::ranges::none_of(m_longerNames, endsHere))
                edits.insert(
                    range.end(),
                    {range, lead.endsWith("](") ? QString(after).replace(u' ', "%20") : after});
        }
    }
    return withEdits(text, edits.values());
}

bool FileMove::isImportedBy(const QString &text, const QString &textPath) const
{
    const QString module = lastComponentOf(m_from).section(u'.', 0, 0);
    return isScriptName(textPath) && (isScriptName(m_from) || !m_files.contains(m_from))
           && text.contains(module)
           && text.contains(
               QRegularExpression(uR"(\b(?:import|from|require)\b[^\n]{0,200}\b%1\b)"_s.arg(
                   QRegularExpression::escape(module))));
}

/// One for each link that leads to a file of the skill, also if it stays as it is.
QList<RangeEdit> FileMove::linkEdits(const QString &text, const QString &textPath) const
{
    static const QRegularExpression target(uR"(\]\((?:\./)?\K[^\s()#]++)"_s);
    QList<RangeEdit> edits;
    for (const QRegularExpressionMatch &match : target.globalMatch(text)) {
        const QString file =
            QDir::cleanPath(QDir(parentOf(textPath))
                                .filePath(QUrl::fromPercentEncoding(match.captured().toUtf8())));
        if (!m_files.contains(file))
            continue;
        QString now = seenFrom(applyTo(textPath), applyTo(file));
        edits.append(
            {{match.capturedStart(), match.capturedLength()},
             now == seenFrom(textPath, file) ? match.captured() : now.replace(u' ', "%20")});
    }
    return edits;
}

} // namespace sw
