#pragma once

#include "core/skill/skill.h"

#include <QJsonObject>

namespace sw {

/// An assertion on an answer that needs no judge.
struct Check
{
    enum class Type { Contains, NotContains, Equals, Regex, JsonSchema, MaxTokens, SkillUsed };

    Type type = Type::Contains;
    QJsonValue value;
    bool ignoresCase = false;
    bool isNegated = false;
    QString label; ///< The author's own words for it, if there are any.

    /// Fails for an unknown type, and for a value that the type cannot use.
    static Result<Check> create(const QString &typeName, const QJsonValue &value);

    QString typeName() const;
    bool isOnText() const
    {
        return type == Type::Contains || type == Type::NotContains || type == Type::Equals
               || type == Type::Regex;
    }

    /// Without the label.
    QJsonObject toJson() const;

    /// Such as "Contains “total”".
    QString describe() const;
};

/// "contains", "not-contains" and so on, in the order of the enumeration.
const QStringList &checkTypeNames();

// Prefixes of expectations that supplement the expected output instead of replacing it.
inline const QString prohibition = QStringLiteral("Must not: ");
inline const QString inclusion = QStringLiteral("Includes: ");

struct TestCase
{
    QJsonValue id;
    QString name;
    QString prompt;
    QString expectedOutput;
    QStringList expectations; ///< Sentences for a judge.
    QList<Check> checks;
    QJsonObject parameters;
    QStringList files;       ///< Relative to the skill's folder.
    bool isNegative = false; ///< Must not trigger the skill, so the skill is offered, not pinned.
    QStringList unusedKeys;  ///< Keys in the file that have no effect on a run.
    int line = 0;

    /// The name, or else the start of the prompt.
    QString title() const;

    /// What a judge is asked: the expectations, plus agreement with the expected output unless an
    /// expectation replaces that (see `prohibition`).
    QStringList judgedExpectations() const;
};

QList<TestCase> casesFromExamples(const Skill &skill);

} // namespace sw
