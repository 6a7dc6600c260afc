#pragma once

#include "core/cases/listfile.h"
#include "core/cases/testcase.h"

namespace sw {

/// `evals/evals.json`, or `x.evals.json` beside the loose skill `x`.
QString casesPathOf(const SkillInfo &skill);
QString looseCasesPath(const QString &skillPath);

/// A skill's file of test cases.
class CaseFile final : public ListFile
{
public:
    /// A missing file has no cases. An error's message starts with the file's path and line.
    static Result<CaseFile> read(const SkillInfo &skill) { return readAs(skill, {}); }

    /// Like read(), but parses `draft`, if given, instead of the file's text.
    static Result<CaseFile> readAs(const SkillInfo &skill, const std::optional<QString> &draft);

    static Result<CaseFile> readWithDraft(const Skill &skill);

    const QList<TestCase> &cases() const { return m_cases; }

    /// Notes to show before a run: keys that have no effect, and how negative cases are run.
    QStringList remarks(bool isForFlow) const;

    /// Each returns the new text. An added case gets the next free number as its id.
    QString withAdded(const QList<TestCase> &cases) const;
    QString withChanged(qsizetype index, const TestCase &changed) const;

    /// Fails if `text` is invalid. Nothing is written.
    Result<CaseFile> withText(const QString &text) const;
    /// Writes `text`, unless it is invalid or another program has changed the file since it was
    /// read.
    [[nodiscard]] Result<CaseFile> save(const QString &text) const;

private:
    QStringList m_skillNames;
    QList<TestCase> m_cases;
};

/// Parses one case, in our format or another tool's. `skillNames` are the names by which the case
/// may refer to the skill under test.
Result<TestCase> caseFromJson(const QJsonValue &json, const QStringList &skillNames = {});

} // namespace sw
