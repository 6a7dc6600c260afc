#pragma once

#include "core/cases/listfile.h"
#include "core/skill/skill.h"

namespace sw {

/// A request for which a skill should be chosen, or a near miss for which it should not.
struct TriggerCase
{
    QString query;
    bool shouldTrigger = true;

    bool operator==(const TriggerCase &) const = default;
};

/// `evals/triggers.json`, unless only a file with another tool's name for it exists.
QString triggersPathOf(const SkillInfo &skill);
QString looseTriggersPath(const QString &skillPath);

/// A skill's file of trigger cases.
class TriggerFile final : public ListFile
{
public:
    /// A missing file has no cases. An error's message starts with the file's path and line.
    static Result<TriggerFile> read(const SkillInfo &skill) { return readAs(skill, {}); }
    /// With `draft`, if there is one, in place of the text of the file.
    static Result<TriggerFile> readAs(const SkillInfo &skill, const std::optional<QString> &draft);

    const QList<TriggerCase> &cases() const { return m_cases; }

    /// Each returns the new text. Merging a query that is already a case only updates that case.
    QString withMerged(const QList<TriggerCase> &cases) const;
    QString withChanged(qsizetype index, const TriggerCase &changed) const;

    /// Fails if `text` is invalid. Nothing is written.
    Result<TriggerFile> withText(const QString &text) const;
    /// Writes `text`, unless it is invalid or another program has changed the file.
    [[nodiscard]] Result<TriggerFile> save(const QString &text) const;

private:
    QList<TriggerCase> m_cases;
};

/// The test cases that say whether the skill should be chosen, without those whose message is among
/// `known`. Nothing if they cannot be read, which the test cases' own page reports.
QList<TriggerCase> triggersAmongTestCases(const SkillInfo &skill,
                                          const std::optional<QString> &draft,
                                          const QList<TriggerCase> &known);

Result<TriggerCase> triggerFromJson(const QJsonValue &json);

/// One query a line, with yes or no in an optional second column. The default is yes.
Result<QList<TriggerCase>> triggersFromSpreadsheet(const QString &text);

} // namespace sw
