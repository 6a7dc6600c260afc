#include "core/cases/testcase.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QDir>

namespace sw {

Result<InlineFile> InlineFile::create(const QString &path, const QString &content)
{
    QString relative = QDir::cleanPath(path.trimmed().replace(u'\\', u'/'));
    if (relative.startsWith("/work/"))
        relative = relative.section(u'/', 2);
    const QStringList steps = relative.split(u'/');
    if (steps.contains("") || steps.contains(".") || steps.contains("..")
        || relative.contains(QChar::Null))
        return fail(Tr::tr("“%1” is not the path of a file within the work folder.")
                        .arg(firstCodePoints(path, 200)));
    return InlineFile{relative, content};
}

bool TestCase::needsWorkFolder() const
{
    return settings.wantsWorkFolder || !setupCommand().isEmpty() || !standIns.programs.isEmpty()
           || std::ranges::any_of(allChecks(), &Check::needsWorkFolder);
}

QString TestCase::setupCommand() const
{
    const QString shared = settings.sharedSetup.trimmed();
    const QString own = setup.trimmed();
    return shared.isEmpty() || own.isEmpty() ? shared + own
                                             : u"{\n%1\n} || exit\n%2"_s.arg(shared, own);
}

QString TestCase::title() const
{
    constexpr int maxLength = 80;
    const QString words =
        firstCodePoints((name.trimmed().isEmpty() ? prompt : name), 10 * maxLength).simplified();
    return firstCodePoints(words, maxLength);
}

QList<Check> TestCase::allChecks() const
{
    QList<Check> all = checks;
    for (const FollowUp &followUp : followUps)
        all += followUp.checks;
    return all;
}

QStringList TestCase::judgedExpectations() const
{
    static const QStringList supplements = {prohibition, inclusion, fileReading, workflowGoal,
                                            referenceTests};
    const bool onlyAdd = std::ranges::all_of(expectations, [](const QString &sentence) {
        return std::ranges::any_of(supplements,
                                   [&](const QString &lead) { return sentence.startsWith(lead); });
    });
    if (!onlyAdd || expectedOutput.trimmed().isEmpty())
        return expectations;
    return QStringList{u"The answer agrees in substance with the expected output."_s}
           + expectations;
}

qsizetype TestCase::judgementCount() const
{
    return (judgedExpectations().isEmpty() ? 0 : 1)
           + std::ranges::count_if(
               followUps, [](const FollowUp &each) { return !each.expectations.isEmpty(); });
}

QList<TestCase> casesFromExamples(const Skill &skill)
{
    QList<TestCase> cases;
    for (const Example &example : skill.examples) {
        if (!example.input.trimmed().isEmpty())
            cases.append({.name = example.title,
                          .prompt = example.input.trimmed(),
                          .expectedOutput = example.output.trimmed()});
    }
    return cases;
}

} // namespace sw
