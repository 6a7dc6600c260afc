#pragma once

#include "core/cases/listfile.h"
#include "core/cases/testcase.h"

namespace sw {

/// `evals/evals.json`, or `x.evals.json` beside the loose skill `x`.
QString casesPathOf(const SkillInfo &skill);
QString looseCasesPath(const QString &skillPath);

class CaseFile final : public ListFile
{
public:
    /// Without a file there are no cases. The message of an error starts with its path and line.
    static Result<CaseFile> read(const SkillInfo &skill) { return readAs(skill, {}); }

    /// With `draft`, if there is one, in place of the text of the file.
    static Result<CaseFile> readAs(const SkillInfo &skill, const std::optional<QString> &draft);

    static Result<CaseFile> readWithDraft(const Skill &skill);

    const QList<TestCase> &cases() const { return m_cases; }

    /// What to know before a run: keys that have no effect, and cases that run otherwise.
    QStringList remarks(bool isForFlow) const;

    /// Each returns the new text. An added case gets the next free number as its id.
    QString withAdded(const QList<TestCase> &cases) const;
    QString withChanged(qsizetype index, const TestCase &changed) const;

    /// Writes `text`, unless it is invalid or another program has changed the file since it was
    /// read.
    [[nodiscard]] Result<CaseFile> save(const QString &text) const;

private:
    Result<CaseFile> withText(const QString &text) const;

    QStringList m_skillNames;
    QList<TestCase> m_cases;
};

/// One case in any of the spellings that other tools use. `skillNames` are those by which it may
/// expect the skill under test.
Result<TestCase> caseFromJson(const QJsonValue &json, const QStringList &skillNames = {});

} // namespace sw
