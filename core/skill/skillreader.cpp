#include "core/skill/skillreader.h"

#include "core/base/inputlimits.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/skill/frontmatter.h"
#include "core/skill/sectionreader.h"
#include "core/skill/yamlfields.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace sw {
namespace {

QString fileNameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

Skill emptySkill(const QString &path)
{
    Skill skill;
    skill.path = path;
    skill.form = isSkillFileName(fileNameOf(path)) ? SkillForm::Plain : SkillForm::Loose;
    skill.name =
        skill.form == SkillForm::Loose ? QFileInfo(path).completeBaseName() : skill.folderName();
    return skill;
}

void readFrontMatter(Skill &skill, const QList<Line> &lines, const FrontMatter &frontMatter)
{
    const int fenceLine = lines[frontMatter.openingFence].number;
    if (!skill.text.startsWith(u"---")) {
        skill.report(Severity::Warning, "late-front-matter", 1,
                     Tr::tr("The front matter must start on the first line, or other tools do not "
                            "find it. What stands before it is ignored."));
    }
    if (!frontMatter.isClosed) {
        skill.report(Severity::Warning, "unclosed-front-matter", fenceLine,
                     Tr::tr("The front matter has no closing “---” line, so other tools skip this "
                            "skill."));
    }
    skill.yamlRange = frontMatter.yamlRange(lines);
    if (skill.yamlText().toUtf8().size() > limits::frontMatterBytes) {
        skill.report(Severity::Error, "too-large", fenceLine,
                     Tr::tr("The front matter is larger than the limit of %1 KiB.")
                         .arg(limits::frontMatterBytes / limits::KiB));
        return;
    }
    readYamlFields(skill, fenceLine + 1);
}

/// A code fence that opened before the front matter closes right after it, or at the end.
Lines withoutClosingFence(Lines body)
{
    if (!body.empty() && body.front().text == u"```")
        return body.subspan(1);
    const auto last = std::find_if_not(body.rbegin(), body.rend(), std::mem_fn(&Line::isBlank));
    return last != body.rend() && last->text == u"```" ? body.first(body.rend() - last - 1) : body;
}

void readMarkdown(Skill &skill)
{
    const QList<Line> lines = splitLines(skill.text);
    const std::optional<FrontMatter> frontMatter = findFrontMatter(lines);
    auto body = Lines(lines).subspan(frontMatter ? frontMatter->firstBodyLine : 0);
    if (frontMatter && frontMatter->isInCodeFence(lines))
        body = withoutClosingFence(body);
    skill.body = body.empty() ? TextRange{skill.text.size()}
                              : TextRange::between(body.front().offset, body.back().end());

    skill.hasSections = readSectioned(skill, body);
    if (!skill.hasSections)
        skill.instructions = trimBlankLines(skill.body.in(skill.text));
    if (skill.form != SkillForm::Loose && (skill.hasSections || frontMatter))
        skill.form = skill.hasSections ? SkillForm::Sectioned : SkillForm::Standard;

    if (frontMatter) {
        readFrontMatter(skill, lines, *frontMatter);
    } else if (!skill.hasSections) {
        skill.report(Severity::Warning, "no-front-matter", 1,
                     Tr::tr("There is no front matter with a name and a description, so this skill "
                            "is called “%1” and most tools skip it.")
                         .arg(skill.name));
    }
}

void reportWhatIsMissing(Skill &skill)
{
    if (skill.firstError())
        return;
    if (skill.instructions.isEmpty()) {
        skill.report(Severity::Warning, "no-instructions",
                     lineNumberAt(skill.text, skill.text.size()),
                     Tr::tr("The skill has no instructions."));
    }
    if (skill.form == SkillForm::Plain)
        return;
    if (!skill.statesName) {
        skill.report(Severity::Warning, "no-name", 1,
                     Tr::tr("The skill has no name, so it is called “%1”.").arg(skill.name));
    }
    if (skill.description.isEmpty()) {
        skill.report(
            Severity::Warning, "no-description", 1,
            Tr::tr("The skill has no description, so a model cannot tell when to use it."));
    }
}

bool hasTopLevelKey(QStringView yaml, const QString &keyPattern)
{
    return yaml.contains(QRegularExpression(uR"(^["']?(?:%1)["']?[ \t]*:)"_s.arg(keyPattern),
                                            QRegularExpression::MultilineOption));
}

} // namespace

Skill parseSkill(const QString &text, const QString &path)
{
    Skill skill = emptySkill(path);
    skill.text = text;
    if (isYamlFileName(path)) {
        skill.yamlRange = {0, text.size()};
        readYamlFields(skill, 1);
    } else {
        readMarkdown(skill);
    }

    if (const QString fileName = fileNameOf(path);
        skill.form != SkillForm::Loose && fileName != "SKILL.md") {
        skill.report(Severity::Warning, "file-name", 1,
                     Tr::tr("Most tools look for SKILL.md and do not find %1.").arg(fileName));
    }
    skill.loading.tokens = estimateTokens(skill.instructions);
    reportWhatIsMissing(skill);
    std::ranges::stable_sort(skill.diagnostics, {}, &Diagnostic::line);
    return skill;
}

Result<TextFile> readSkillFile(const QString &path)
{
    if (const QFileInfo file(path);
        file.isSymLink() && file.isFile() && !isSkillFile(file.canonicalFilePath()))
        return fail(
            Tr::tr("This is a link to %1, which is not a skill.").arg(file.canonicalFilePath()),
            "link");
    return TextFile::read(path, limits::skillFileBytes);
}

Skill loadSkill(const QString &path)
{
    const Result<TextFile> file = readSkillFile(path);
    if (file)
        return parseSkill(file->text(), path);
    Skill skill = emptySkill(path);
    skill.report(Severity::Error, file.error().code, file.error().line, file.error().message);
    return skill;
}

bool isSkillFileName(const QString &fileName)
{
    return fileName.compare("SKILL.md"_L1, Qt::CaseInsensitive) == 0;
}

bool isYamlFileName(const QString &fileName)
{
    return fileName.endsWith(".yaml"_L1, Qt::CaseInsensitive)
           || fileName.endsWith(".yml"_L1, Qt::CaseInsensitive);
}

bool hasSkillSuffix(const QString &fileName)
{
    return fileName.endsWith(".md"_L1, Qt::CaseInsensitive) || isYamlFileName(fileName);
}

bool isSkillFile(const QString &path)
{
    return isSkillFileName(fileNameOf(path)) || isLooseSkillFile(path);
}

bool isLooseSkillFile(const QString &path)
{
    if (!hasSkillSuffix(path))
        return false;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;

    // Decoding errors are left for loadSkill() to report.
    QString head =
        QTextStream(file.read(std::min(file.size(), limits::frontMatterBytes))).readAll();
    head.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    if (isYamlFileName(path))
        return hasTopLevelKey(head, "skill_name|name") && hasTopLevelKey(head, "instructions");

    const QList<Line> lines = splitLines(head);
    const std::optional<FrontMatter> frontMatter = findFrontMatter(lines);
    if (!frontMatter)
        return false;
    const QStringView yaml = frontMatter->yamlRange(lines).in(head);
    return hasTopLevelKey(yaml, "name") && hasTopLevelKey(yaml, "description");
}

} // namespace sw
