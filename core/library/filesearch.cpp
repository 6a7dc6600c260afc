#include "core/library/filesearch.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/library/folderwalk.h"

#include <QByteArrayMatcher>
#include <QFile>
#include <QtConcurrentMap>

namespace sw {

namespace {

/// Searches one skill after another, from any number of threads.
class SkillSearcher final
{
public:
    SkillSearcher(const QHash<QString, QString> &drafts, const TextSearch &search,
                  const std::stop_token &stop)
        : m_drafts(drafts)
        , m_search(search)
        , m_stop(stop)
    {
        const auto hasOtherCase = [](QChar c) {
            return c.unicode() > 0x7F && (c.isSurrogate() || c.toLower() != c.toUpper());
        };
        if (!search.isPattern
            && (search.matchesCase || std::ranges::none_of(search.query, hasOtherCase)))
            m_needle.setPattern(search.matchesCase ? search.query.toUtf8()
                                                   : search.query.toUtf8().toLower());
    }

    Result<SearchOutcome> searchIn(const SkillInfo &skill)
    {
        SearchOutcome outcome;
        if (m_stop.stop_requested() || m_found > SearchOutcome::mostMatches)
            return outcome;
        bool hasTooMany = false;
        for (const QString &name : filesInSkill(skill, &hasTooMany)) {
            const QString path = skill.folder() + u'/' + name;
            const Result<QString> text =
                m_drafts.contains(path) ? m_drafts[path] : textThatMayMatch(path);
            if (!text)
                outcome.unsearched.append(path);
            if (!text || text->isEmpty())
                continue;
            const Result<QList<RangeEdit>> found = m_search.matchesIn(*text);
            if (!found)
                return fail(found.error());
            if (!found->isEmpty())
                outcome.files.append({skill.path, path, describe(*text, *found)});
            m_found += found->size();
        }
        if (hasTooMany)
            outcome.unsearched.append(skill.folder());
        return outcome;
    }

private:
    /// Empty for a binary file, and for one whose bytes show that it has no match. Most files are
    /// so never decoded.
    Result<QString> textThatMayMatch(const QString &path) const
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return fail(file.errorString());
        const qint64 size = file.size();
        QByteArray bytes = file.read(std::min(size, limits::caseFileBytes));
        const bool isUtf16 =
            QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)
            != QStringConverter::Utf8;
        if (!isUtf16 && bytes.contains('\0'))
            return QString();
        if (size > limits::caseFileBytes)
            return fail(Tr::tr("The file is too large."));
        if (!isUtf16 && bytes.isValidUtf8()
            && m_needle.indexIn(m_search.matchesCase ? bytes : bytes.toLower()) < 0)
            return QString();
        return TextFile::decode(bytes).map(&TextFile::text);
    }

    static QList<FileMatches::Match> describe(const QString &text, const QList<RangeEdit> &found)
    {
        constexpr qsizetype before = 30;
        constexpr qsizetype length = 160;
        QList<FileMatches::Match> matches;
        int line = 1;
        qsizetype counted = 0;
        for (const auto &[range, replacement] : found.mid(0, SearchOutcome::mostMatches + 1)) {
            line += int(TextRange::between(std::exchange(counted, range.start), range.start)
                            .in(text)
                            .count(u'\n'));
            const QStringView lead = QStringView(text).first(range.start).right(before);
            const QStringView around = QStringView(text).mid(
                range.start - lead.size() + lineStart(lead, lead.size()), length);
            matches.append({range, line, around.first(lineEnd(around, 0)).trimmed().toString()});
        }
        return matches;
    }

    const QHash<QString, QString> &m_drafts;
    const TextSearch &m_search;
    const std::stop_token m_stop;
    QByteArrayMatcher m_needle; ///< An empty one is found in anything.
    std::atomic<qsizetype> m_found = 0;
};

} // namespace

QStringList filesInSkill(const SkillInfo &skill, bool *isCut)
{
    if (skill.form == SkillForm::Loose)
        return {lastComponentOf(skill.path)};
    QStringList files;
    for (QStringList ahead = {QString()}; !ahead.isEmpty();) {
        const QString folder = ahead.takeFirst();
        const QList<FolderEntry> entries =
            entriesOf(joinedPath(skill.folder(), folder)).value_or(QList<FolderEntry>());
        if (!folder.isEmpty() && std::ranges::count(entries, "SKILL.md", &FolderEntry::name) > 0)
            continue;
        for (const FolderEntry &entry : entries) {
            if (entry.kind == FolderEntry::Kind::File)
                files.append(joinedPath(folder, entry.name));
            else if (entry.kind == FolderEntry::Kind::Folder && !isToolingName(entry.name))
                ahead.append(joinedPath(folder, entry.name));
        }
        if (files.size() + ahead.size() > limits::skillFolderEntries) {
            if (isCut)
                *isCut = true;
            break;
        }
    }
    return files;
}

Result<SearchOutcome> searchFiles(const QList<SkillInfo> &skills,
                                  const QHash<QString, QString> &drafts, const TextSearch &search,
                                  const std::stop_token &stop)
{
    if (const auto valid = search.matchesIn({}); !valid)
        return fail(valid.error());
    SkillSearcher searcher(drafts, search, stop);
    // Not the global pool, or the parse of what is being typed would wait.
    QThreadPool pool;
    const auto parts = QtConcurrent::blockingMapped<QList<Result<SearchOutcome>>>(
        &pool, skills, [&](const SkillInfo &skill) { return searcher.searchIn(skill); });
    SearchOutcome all;
    qsizetype room = SearchOutcome::mostMatches;
    for (const Result<SearchOutcome> &part : parts) {
        if (!part)
            return part;
        all.unsearched += part->unsearched;
        for (FileMatches file : part->files) {
            if (file.matches.size() > room)
                all.isCut = true;
            file.matches = file.matches.mid(0, room);
            room -= file.matches.size();
            if (!file.matches.isEmpty())
                all.files.append(file);
        }
    }
    return all;
}

} // namespace sw
