#pragma once

#include "core/cases/casejson.h"
#include "core/cases/foreigncases.h"
#include "core/cases/listfile.h"
#include "core/cases/testcase.h"

namespace sw {

/// `evals/evals.json`, or `x.evals.json` beside the loose skill `x`.
QString casesPathOf(const SkillInfo &skill);
QString looseCasesPath(const QString &skillPath);

/// A skill's file of test cases, and the cases that it has in other tools' files. Those come last,
/// and are not edited here.
class CaseFile final : public ListFile
{
public:
    /// A missing file has no cases. An error's message starts with the file's path and line.
    static Result<CaseFile> read(const SkillInfo &skill) { return readAs(skill, {}); }

    /// Like read(), but parses `draft`, if given, instead of the file's text.
    static Result<CaseFile> readAs(const SkillInfo &skill, const std::optional<QString> &draft);

    static Result<CaseFile> readWithDraft(const Skill &skill);

    /// A malformed one is among them, with its `problem`.
    const QList<TestCase> &cases() const { return m_cases; }

    /// Such as "evals.json:12: `message`".
    Error errorIn(const TestCase &test, const QString &message) const;

    /// Notes to show before a run: what is not honoured and for which cases, and how negative cases
    /// are run.
    QStringList remarks(bool isForFlow) const { return remarks(isForFlow, m_cases); }
    /// The same, for `cases` in place of its own.
    QStringList remarks(bool isForFlow, const QList<TestCase> &cases) const;

    /// Each returns the new text. An added case gets the next free number as its id, unless its
    /// fields start with one.
    QString withAdded(const QList<TestCase> &cases) const;
    QString withAddedFields(const QList<CaseFields> &cases) const;
    QString withChanged(qsizetype index, const TestCase &changed) const;

    /// Fails if `text` is invalid. Nothing is written.
    Result<CaseFile> withText(const QString &text) const;
    /// Writes `text`, unless it is invalid or another program has changed the file since it was
    /// read.
    [[nodiscard]] Result<CaseFile> save(const QString &text) const;

private:
    QStringList m_skillNames;
    ForeignCases m_foreign;
    QList<TestCase> m_cases;
};

} // namespace sw
