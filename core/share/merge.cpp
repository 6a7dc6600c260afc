#include "core/share/merge.h"

#include "core/base/linediff.h"
#include "core/base/textfile.h"

namespace sw {
namespace {

/// One side's changes, taken from the first on.
class Changes final
{
public:
    Changes(const QString &base, const QString &text)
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

    /// Where a position of the base lies in this text, with the changes taken so far.
    qsizetype place(qsizetype position) const { return position + m_shift; }
    QString between(qsizetype start, qsizetype end) const
    {
        return m_text.sliced(start, end - start);
    }

    /// Returns where it ends in the base.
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

/// With my side of each conflict, and with theirs.
std::pair<QString, QString> mergeText(const QString &base, const QString &myText,
                                      const QString &theirText)
{
    Changes mine(base, myText);
    Changes theirs(base, theirText);
    std::pair<QString, QString> merged;
    qsizetype end = 0;
    while (!mine.isDone() || !theirs.isDone()) {
        const qsizetype start = std::min(mine.nextStart(), theirs.nextStart());
        const QString common = base.sliced(end, start - end);
        const qsizetype myStart = mine.place(start);
        const qsizetype theirStart = theirs.place(start);
        // Changes that touch count as one, as in git: nothing says which should come first.
        for (end = start; std::min(mine.nextStart(), theirs.nextStart()) <= end;)
            end = std::max(end, (mine.nextStart() <= end ? mine : theirs).take());
        const QString old = base.sliced(start, end - start);
        const QString myPart = mine.between(myStart, mine.place(end));
        const QString theirPart = theirs.between(theirStart, theirs.place(end));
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
