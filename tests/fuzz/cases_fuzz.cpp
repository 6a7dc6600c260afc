#include "core/cases/casefile.h"
#include "core/cases/casetable.h"
#include "core/cases/triggerfile.h"
#include "core/eval/caseimport.h"
#include "core/skill/skillreader.h"
#include "tests/fuzz/fuzzing.h"

using namespace sw;
using namespace sw::test;

namespace {

Skill skillIn(const QString &folder)
{
    const QByteArray text = "---\nname: s\ndescription: D\n---\n";
    return parseSkill(text, writeInput(folder + "/s/SKILL.md", text));
}

void editCases(const CaseFile &file)
{
    std::ignore = casesFromSpreadsheet(casesToSpreadsheet(file.cases()), {});
    file.remarks(false);
    if (file.cases().isEmpty())
        return;
    const Result<CaseFile> shorter = file.withText(file.without({0}));
    require(shorter && shorter->cases().size() == file.cases().size() - 1,
            "removing a case leaves the others");
    require(file.withText(file.withChanged(0, file.cases().last())).has_value(),
            "a changed file can be read");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes = bytesOf(data, size);
    const QString text = QString::fromUtf8(bytes);
    static const Skill own = skillIn("own");
    if (const Result<CaseFile> file = CaseFile::readAs(own, text))
        editCases(*file);
    if (const Result<TriggerFile> file = TriggerFile::readAs(own, text))
        require(file->withText(file->withMerged({{"new"}})).has_value(),
                "a merged file can be read");
    std::ignore = casesFromSpreadsheet(text, {});
    std::ignore = triggersFromSpreadsheet(text);
    std::ignore = checksFromLines(text);
    std::ignore = importCases(writeInput("waza/eval.yaml", bytes), own);

    static const Skill plugin = skillIn("plugin");
    for (const QString name : {"a/case.yaml", "b/prompt.md", "b/graders/g.md", "mocks/m/t.md"})
        writeInput("plugin/s/evals/" + name, bytes);
    std::ignore = CaseFile::read(plugin);
    return 0;
}
