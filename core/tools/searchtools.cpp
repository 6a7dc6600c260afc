#include "core/tools/searchtools.h"

#include "core/base/folderlisting.h"
#include "core/base/glob.h"
#include "core/base/pattern.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/work/treewalk.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace sw {

namespace {

constexpr qsizetype mostResults = 200;
constexpr qint64 largestSearchedFile = 32 * limits::MiB;

struct FoundFile
{
    QString path; ///< In the sandbox.
    QString hostPath;
    bool mayBeOpened = true; ///< A link, or a name that decodes to another, could lead outside.
};

/// The files at or below the call's place whose path from there matches. Links are not followed,
/// and `.git` is not entered.
Result<QList<FoundFile>> filesMatching(const FileCall &call, const QString &pattern,
                                       bool isNegated = false)
{
    const QRegularExpression glob = globExpression(pattern);
    if (!glob.isValid())
        return fail("The glob is not valid: " + glob.errorString());
    const WorkView::Place &place = call.place;
    if (QFileInfo(place.hostPath).isFile())
        return QList<FoundFile>{{place.path, place.hostPath}};
    if (!place.hostPath.isEmpty() && !QFileInfo(place.hostPath).isDir())
        return fail("There is no folder " + place.path + u'.');

    QList<FoundFile> found;
    const QMap<QString, QString> roots = place.hostPath.isEmpty()
                                             ? call.view.skills
                                             : QMap<QString, QString>{{place.path, place.hostPath}};
    for (const auto [root, hostRoot] : roots.asKeyValueRange()) {
        const Result<> walked =
            walkTree(hostRoot, Locked::Fail, [&](const WalkedEntry &entry) -> Result<WalkStep> {
                const QString below = u'/' + QString::fromUtf8(entry.path);
                const bool isLink = entry.kind == WalkedEntry::Kind::Link;
                if ((isLink || entry.kind == WalkedEntry::Kind::File)
                    && QString(root + below).sliced(place.path.size() + 1).contains(glob)
                           != isNegated)
                    found.append(
                        {root + below, hostRoot + below, !isLink && isExactName(entry.path)});
                return below.endsWith("/.git") || call.stop.stop_requested() ? WalkStep::Skip
                                                                             : WalkStep::Enter;
            });
        if (!walked)
            return fail(QString(walked.error().message).replace(hostRoot, root));
    }
    std::ranges::sort(found, {}, &FoundFile::path);
    return found;
}

Result<ToolResult> globIn(const QString &pattern, const FileCall &call)
{
    return filesMatching(call, pattern).map([&](const QList<FoundFile> &files) {
        QStringList lines;
        for (const FoundFile &file : files.mid(0, mostResults))
            lines.append(file.path);
        if (files.size() > mostResults)
            lines.append(u"[And %1 more.]"_s.arg(files.size() - mostResults));
        return ToolResult{.text = files.isEmpty() ? u"[No file matches.]"_s : lines.join(u'\n'),
                          .subject = firstCodePoints(call.arguments["pattern"].toString(), 300)};
    });
}

Result<ToolResult> grepIn(const FileCall &call)
{
    const QString pattern = call.arguments["pattern"].toString();
    const Result<QRegularExpression> expression = compilePattern(pattern);
    if (!expression)
        return fail("The pattern is not valid: " + expression.error().message);
    const bool isNegated = call.arguments["glob"].toString().startsWith(u'!');
    const QString glob = call.arguments["glob"].toString().sliced(isNegated);
    const Result<QList<FoundFile>> files = filesMatching(
        call, glob.contains(u'/') ? glob : "**/" + (glob.isEmpty() ? "*" : glob), isNegated);
    if (!files)
        return fail(files.error());

    const QDeadlineTimer deadline{std::chrono::seconds(limits::commandSeconds)};
    QStringList lines;
    int unsearched = 0;
    for (const FoundFile &file : *files) {
        const Result<TextFile> text =
            file.mayBeOpened ? TextFile::read(file.hostPath, largestSearchedFile) : fail(QString());
        unsearched += !text;
        const QString contents = text ? text->text() : QString();
        int number = 0;
        for (const QStringView line :
             contents.isEmpty() ? QList<QStringView>() : QStringView(contents).split(u'\n')) {
            const QRegularExpressionMatch match = expression->match(line.toString());
            ++number;
            if (!match.isValid() || deadline.hasExpired() || call.stop.stop_requested())
                return fail("The pattern takes too long to match, in " + file.path + u'.');
            if (match.hasMatch() && lines.size() <= mostResults)
                lines.append(u"%1:%2:%3"_s.arg(
                    file.path, QString::number(number),
                    abridged(withSecretsReplaced(line.toString(), call.view.permissions), 300)));
        }
        if (lines.size() > mostResults) {
            lines.last() = "[There are more. Narrow the search.]";
            break;
        }
    }
    if (lines.isEmpty())
        lines.append("[No line matches.]");
    if (unsearched > 0)
        lines.append(u"[Files not searched, being links, too large or not Unicode text: %1.]"_s.arg(
            unsearched));
    return ToolResult{.text = lines.join(u'\n'), .subject = firstCodePoints(pattern, 300)};
}

QString folderIn(const QJsonObject &arguments)
{
    const QString path = arguments["path"].toString();
    return path.isEmpty() ? WorkView::workPath : path;
}

} // namespace

QString GlobTool::description() const
{
    return "Lists the files whose path matches a pattern.";
}

QJsonObject GlobTool::parameters() const
{
    return objectSchema({{"pattern", described("string", "Such as **/*.py.")},
                         {"path", described("string", "The folder to look in; /work by default.")}},
                        {"pattern"});
}

std::unique_ptr<ToolJob> GlobTool::startWith(const QJsonObject &arguments)
{
    // The folders that the pattern starts with are a path like any other.
    static const QRegularExpression folders(
        uR"(^(?:\{baseDir\}|\$\{CLAUDE_SKILL_DIR\})?[^*?[{\\]*/)"_s);
    const QString pattern = arguments["pattern"].toString();
    const QString start = folders.match(pattern).captured();
    const bool isAbsolute = !start.isEmpty() && QStringView(u"/~{$").contains(start.front());
    return fileJob(m_context, name(), isAbsolute ? start : joinedPath(folderIn(arguments), start),
                   arguments, std::bind_front(globIn, pattern.sliced(start.size())));
}

QString GrepTool::description() const
{
    return "Finds the lines of files that match a regular expression.";
}

QJsonObject GrepTool::parameters() const
{
    return objectSchema({{"pattern", described("string", "Start it with (?i) to ignore case.")},
                         {"path", described("string", "A file or folder; /work by default.")},
                         {"glob", described("string", "Only such files, as in *.py.")}},
                        {"pattern"});
}

std::unique_ptr<ToolJob> GrepTool::startWith(const QJsonObject &arguments)
{
    return fileJob(m_context, name(), folderIn(arguments), arguments, grepIn);
}

} // namespace sw
