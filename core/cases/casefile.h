#pragma once

#include "core/base/textfile.h"
#include "core/cases/testcase.h"

namespace sw {

/// `evals/evals.json`, or `x.evals.json` beside the loose skill `x`.
QString casesPathOf(const SkillInfo &skill);
QString looseCasesPath(const QString &skillPath);

/// A skill's test cases, with the text that holds them. A change touches only what it must, so keys
/// that we do not know stay, in their order.
class CaseFile final
{
public:
    /// Without a file there are no cases. The message of an error starts with its path and line.
    static Result<CaseFile> read(const SkillInfo &skill);

    const QString &path() const { return m_path; }
    const QString &text() const { return m_text; }
    const QList<TestCase> &cases() const { return m_cases; }

    /// Such as "evals.json:12: `message`".
    Error errorAt(int line, const QString &message) const;

    /// Each returns the new text. An added case gets the next free number as its id.
    QString withAdded(const QList<TestCase> &cases) const;
    QString withChanged(qsizetype index, const TestCase &changed) const;
    QString without(const QList<qsizetype> &indexes) const;

    /// Writes `text`, unless it is invalid or another program has changed the file since it was
    /// read.
    [[nodiscard]] Result<CaseFile> save(const QString &text) const;

private:
    Result<CaseFile> withText(const QString &text) const;

    QString m_path;
    TextFile m_stored;
    QString m_text; ///< With an empty list if nothing is stored.
    qsizetype m_listStart = 0;
    QList<TestCase> m_cases;
};

/// One case in any of the spellings that other tools use.
Result<TestCase> caseFromJson(const QJsonValue &json);

} // namespace sw
