#include "core/assist/skilltexts.h"

#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/cases/casejson.h"
#include "core/cases/triggerfile.h"
#include "core/library/companions.h"
#include "core/library/readablefiles.h"
#include "core/lint/review.h"
#include "core/skill/skillreader.h"

namespace sw {

namespace {

QString nameIn(const SkillInfo &skill, const QString &path)
{
    return path.sliced(skill.folder().size() + 1);
}

template<typename File, typename KeyOf>
void markNewCases(const SkillTexts &before, SkillTexts &after, const SkillInfo &skill,
                  const QString &path, KeyOf keyOf)
{
    const QString name = nameIn(skill, path);
    if (before.value(name) == after.value(name))
        return;
    const Result<File> file = File::readAs(skill, after.value(name));
    const File old =
        before.contains(name) ? File::readAs(skill, before[name]).value_or(File()) : File();
    QList<qsizetype> fresh;
    for (qsizetype i = 0; file && i < file->cases().size(); ++i) {
        const auto same = std::ranges::find(old.cases(), keyOf(file->cases()[i]), keyOf);
        if (same == old.cases().end() || old.modelWritten().contains(same - old.cases().begin()))
            fresh.append(i);
    }
    if (file)
        after[name] = file->withModelWritten(fresh, true);
}

} // namespace

SkillTexts textsOf(const Skill &skill)
{
    constexpr qsizetype mostCharacters = 4'000'000;
    SkillTexts texts = {{mainFileName, skill.text}};
    qsizetype size = 0;
    for (const QString &name : readableFiles(skill)) {
        if (const Result<QString> text = readFileOfSkill(skill, name);
            text && !texts.contains(name) && (size += text->size()) <= mostCharacters)
            texts.insert(name, *text);
    }
    for (const QString &path : {casesPathOf(skill), triggersPathOf(skill)}) {
        if (const std::optional<QString> draft = skill.unsavedText(path))
            texts.insert(nameIn(skill, path), *draft);
        else if (const Result<TextFile> file =
                     readCompanion(skill.path, path, limits::caseFileBytes))
            texts.insert(nameIn(skill, path), file->text());
    }
    return texts;
}

TextProblems TextProblems::of(const SkillTexts &texts, const QString &path,
                              const QStringList &otherFiles)
{
    Skill skill = parseSkill(texts[mainFileName], path);
    QSet<QString> &names = skill.fileNames.emplace();
    for (const QString &file : texts.keys() + otherFiles) {
        for (QString name = file; !name.isEmpty(); name = name.section(u'/', 0, -2))
            names.insert(name);
    }
    TextProblems problems;
    for (const Finding &finding : reviewSkill(skill).findings) {
        if (finding.severity != Severity::Hint)
            (finding.severity == Severity::Error ? problems.errors : problems.warnings)
                .append(mainFileName + ": " + finding.message);
    }
    const auto add = [&](QString message) {
        problems.errors.append(message.remove(skill.folder() + u'/'));
    };
    if (const QString name = nameIn(skill, casesPathOf(skill)); texts.contains(name)) {
        const Result<CaseFile> file = CaseFile::readAs(skill, texts[name]);
        if (!file)
            add(file.error().message);
        for (const TestCase &test : file ? file->cases() : QList<TestCase>()) {
            if (!test.problem.isEmpty() && test.source.isEmpty())
                add(name + ": " + test.problem);
        }
    }
    if (const QString name = nameIn(skill, triggersPathOf(skill)); texts.contains(name)) {
        if (const Result<TriggerFile> file = TriggerFile::readAs(skill, texts[name]); !file)
            add(file.error().message);
    }
    return problems;
}

qsizetype lostCaseCount(const SkillTexts &before, const SkillTexts &after, const SkillInfo &skill)
{
    const QString name = nameIn(skill, casesPathOf(skill));
    if (!before.contains(name) || before[name] == after[name])
        return 0;
    const QList<TestCase> old = CaseFile::readAs(skill, before[name]).value_or(CaseFile()).cases();
    const QList<TestCase> now = CaseFile::readAs(skill, after[name]).value_or(CaseFile()).cases();
    return std::ranges::count_if(old, [&](const TestCase &test) {
        return std::ranges::find(now, caseToJson(test), caseToJson) == now.end();
    });
}

SkillTexts withNewCasesMarked(const SkillTexts &before, SkillTexts after, const SkillInfo &skill)
{
    markNewCases<CaseFile>(before, after, skill, casesPathOf(skill),
                           [](const TestCase &test) { return caseToJson(test); });
    markNewCases<TriggerFile>(before, after, skill, triggersPathOf(skill), std::identity());
    return after;
}

} // namespace sw
