#include "core/share/merge.h"

#include "core/base/linediff.h"
#include "core/base/textfile.h"

namespace sw {
namespace {

/// A cursor over one side's hunks.
class HunkCursor final
{
public:
    HunkCursor(const QString &base, const QString &text)
        : m_text(text)
        , m_differences(differingLines(base, text))
    {
    }

    bool isDone() const { return m_next == m_differences.size(); }
    qsizetype nextStart() const
    {
        return isDone() ? std::numeric_limits<qsizetype>::max()
                        : m_differences[m_next].before.start;
    }

    /// Maps a position in the base to this side's text, given the hunks taken so far.
    qsizetype mapFromBase(qsizetype position) const { return position + m_shift; }
    QString between(qsizetype start, qsizetype end) const
    {
        return m_text.sliced(start, end - start);
    }

    /// Takes the next hunk, and returns where it ends in the base.
    qsizetype take()
    {
        const Difference &difference = m_differences[m_next++];
        m_shift = difference.after.end() - difference.before.end();
        return difference.before.end();
    }

private:
    const QString &m_text;
    const QList<Difference> m_differences;
    qsizetype m_next = 0;
    qsizetype m_shift = 0;
};

/// Returns two merges: one with my side of each conflict, and one with theirs.
std::pair<QString, QString> mergeText(const QString &base, const QString &myText,
                                      const QString &theirText)
{
    HunkCursor mine(base, myText);
    HunkCursor theirs(base, theirText);
    std::pair<QString, QString> merged;
    qsizetype end = 0;
    while (!mine.isDone() || !theirs.isDone()) {
        const qsizetype start = std::min(mine.nextStart(), theirs.nextStart());
        const QString common = base.sliced(end, start - end);
        const qsizetype myStart = mine.mapFromBase(start);
        const qsizetype theirStart = theirs.mapFromBase(start);
        // Adjacent hunks count as one, as in git, since nothing says which should come first.
        for (end = start; std::min(mine.nextStart(), theirs.nextStart()) <= end;)
            end = std::max(end, (mine.nextStart() <= end ? mine : theirs).take());
        const QString old = base.sliced(start, end - start);
        const QString myPart = mine.between(myStart, mine.mapFromBase(end));
        const QString theirPart = theirs.between(theirStart, theirs.mapFromBase(end));
        merged.first += common + (myPart == old ? theirPart : myPart);
        merged.second += common + (theirPart == old ? myPart : theirPart);
    }
    return {merged.first + base.sliced(end), merged.second + base.sliced(end)};
}

std::pair<FileData, FileData> mergeFile(const FileData &base, const FileData &mine,
                                        const FileData &theirs)
{
    if (mine == theirs)
        return {mine, mine};
    if (mine == base)
        return {theirs, theirs};
    if (theirs == base)
        return {mine, mine};
    const Result<TextFile> myFile = TextFile::decode(mine.bytes());
    const std::optional<QString> baseText = textOf(base);
    const std::optional<QString> theirText = textOf(theirs);
    if (mine == FileData() || theirs == FileData() || mine.isLarge() || !myFile || !baseText
        || !theirText)
        return {mine, theirs};
    const bool isExecutable =
        (mine.isExecutable() == base.isExecutable() ? theirs : mine).isExecutable();
    const auto [withMine, withTheirs] = mergeText(*baseText, myFile->text(), *theirText);
    return {FileData(myFile->encode(withMine), isExecutable),
            FileData(myFile->encode(withTheirs), isExecutable)};
}

} // namespace

Merge Merge::of(const FileSet &base, const FileSet &mine, const FileSet &theirs)
{
    Merge merge{mine, mine};
    const auto put = [](FileSet &files, const QString &name, const FileData &file) {
        if (file == FileData())
            files.remove(name);
        else
            files.insert(name, file);
    };
    for (const QString &name : changedNames(base, theirs)) {
        const auto [withMine, withTheirs] =
            mergeFile(base.value(name), mine.value(name), theirs.value(name));
        put(merge.preferringMine, name, withMine);
        put(merge.preferringTheirs, name, withTheirs);
    }
    // One side may have a file where the other has a folder.
    const auto dropClashes = [](FileSet &files, const FileSet &preferred) {
        for (const QString &name : files.keys()) {
            for (QString above = name; !(above = above.section(u'/', 0, -2)).isEmpty();) {
                if (files.contains(above) && files.contains(name))
                    files.remove(preferred.contains(name) ? above : name);
            }
        }
    };
    dropClashes(merge.preferringMine, mine);
    dropClashes(merge.preferringTheirs, theirs);
    return merge;
}

} // namespace sw
