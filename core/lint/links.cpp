#include "core/lint/links.h"

#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/skill/lines.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace sw {
namespace {

struct Reference
{
    TextRange range;
    QString path;
    bool isLink = true;
};

void addReferences(QList<Reference> &references, const Line &line)
{
    // Inline code is matched first, so that a link shown as code is not taken for a link.
    static const QRegularExpression reference(
        uR"(`(?:\./)?((?:scripts|references|assets)/[^`\s]{1,200}+)`|`[^`]*+`)"
        uR"(|\]\(\s*+(?:<([^<>]{1,300}+)>|([^\s()]{1,300}+))(?:\s+"[^"]*+")?\s*+\)|^\[[^\]^]++\]:\s+(\S++)$)"_s);
    static const QRegularExpression skillFolder(uR"(^(?:\{baseDir\}|\$\{CLAUDE_SKILL_DIR\})/)"_s);
    // URLs, templates, and placeholder words such as "url".
    static const QRegularExpression notAFile(
        uR"(^[a-zA-Z][\w+.-]*:|^[/~]|^www\.|[{}<>$*\[\]]|\.\.\.|…|^[^./]*$)"_s);
    static const QRegularExpression fragment(u"[#?].*"_s);
    for (const QRegularExpressionMatch &match : reference.globalMatch(line.text.toString())) {
        const int group = match.lastCapturedIndex();
        const QString written = match.captured(group).remove(fragment);
        const QString path = QString(written).remove(skillFolder);
        if (group > 0 && !path.contains(notAFile)) {
            references.append(
                {{line.offset + match.capturedStart(group) + written.size() - path.size(),
                  path.size()},
                 QUrl::fromPercentEncoding(path.toUtf8()),
                 group > 1});
        }
    }
}

/// Looks for a file with the same name, ignoring case, in the folders that the author may have
/// meant.
QString findSimilarFile(const QDir &folder, const QString &path)
{
    const QFileInfo wanted(QString(path).replace(u'\\', u'/'));
    const QString ownFolder = path.startsWith("..") ? "." : wanted.path();
    for (const QString &place : QStringList{ownFolder, ".", "references", "scripts", "assets"}) {
        for (const QString &name : QDir(folder.filePath(place)).entryList(QDir::Files)) {
            if (name.compare(wanted.fileName(), Qt::CaseInsensitive) == 0)
                return QDir::cleanPath(place + u'/' + name);
        }
    }
    return {};
}

/// The skill's files that a bare name or a short path may mean, by that text in lower case.
QMultiHash<QString, QString> spellingsOfFiles(const Skill &skill)
{
    QStringList paths = skill.fileNames.value_or(QSet<QString>()).values();
    for (const QString &place :
         skill.fileNames || skill.form == SkillForm::Loose
             ? QStringList()
             : QStringList{"", "references/", "reference/", "scripts/", "assets/"}) {
        for (const QString &name : QDir(skill.folder() + u'/' + place).entryList(QDir::Files))
            paths.append(place + name);
    }
    QMultiHash<QString, QString> spellings;
    for (const QString &path : std::as_const(paths)) {
        spellings.insert(path.toLower(), path);
        spellings.insert(lastComponentOf(path).toLower(), lastComponentOf(path));
    }
    // These may be any project's.
    for (const char *name : {"skill.md", "readme.md"})
        spellings.remove(name);
    return spellings;
}

/// "FORMS.md" finds forms.md on macOS and Windows, and not where skills usually run.
void addWrongCases(const Skill &skill, Findings &findings)
{
    static const QRegularExpression fileName(
        uR"((?:(?<![\w./-])(?:\./)?|(?<=\}/))\K[\w-]++(?:[/.][\w-]++)++)"_s);
    const QMultiHash<QString, QString> spellings = spellingsOfFiles(skill);
    QList<RangeEdit> edits;
    for (const QRegularExpressionMatch &match :
         fileName.globalMatch(spellings.isEmpty() ? QString() : skill.text, skill.body.start)) {
        const QStringList files = spellings.values(match.captured().toLower());
        const TextRange range{match.capturedStart(), match.capturedLength()};
        if (!files.isEmpty() && !files.contains(match.captured())
            && std::ranges::count(findings, range.end(), [](const Finding &each) {
                   return each.range.end();
               }) == 0)
            edits.append({range, files.first()});
    }
    for (const auto &[range, name] : edits.mid(0, maxFindingsOfAKind)) {
        findings.append(
            findingAt(skill, range, Severity::Warning, "file-case",
                      Tr::tr("The file is called %1, and on Linux %2 does not find it.")
                          .arg(name, range.in(skill.text)),
                      Fix{Tr::tr("Use the files' names"), Fix::Kind::Choice,
                          [edits](const Skill &same) { return withEdits(same.text, edits); }}));
    }
}

} // namespace

Findings findBrokenLinks(const Skill &skill)
{
    QList<Reference> references;
    FenceTracker fence;
    for (const Line &line : splitLines(skill.text, skill.body)) {
        if (!fence.advance(line.text) && (line.text.contains(u']') || line.text.contains(u'`')))
            addReferences(references, line);
    }

    const QDir folder(skill.folder());
    const auto exists = [&](const QString &path) {
        return skill.fileNames ? skill.fileNames->contains(QDir::cleanPath(path))
                               : folder.exists(path);
    };
    Findings findings;
    for (const auto &[range, path, isLink] : std::as_const(references)) {
        if (findings.size() == maxFindingsOfAKind)
            break;
        if (exists(path) || (!isLink && !exists(path.section(u'/', 0, 0))))
            continue;
        Finding &finding =
            findings.emplace_back(findingAt(skill, range, Severity::Warning, "broken-link",
                                            Tr::tr("There is no file “%1”.").arg(path)));
        if (const QString similar = skill.fileNames ? QString() : findSimilarFile(folder, path);
            !similar.isEmpty()) {
            const RangeEdit edit{range, isLink ? QString(similar).replace(u' ', "%20") : similar};
            finding.fix = {Tr::tr("Use %1").arg(similar), Fix::Kind::Choice,
                           [edit](const Skill &same) { return edit.appliedTo(same.text); }};
        }
    }
    addWrongCases(skill, findings);
    return findings;
}

} // namespace sw
