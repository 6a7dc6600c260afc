#pragma once

#include "core/skill/skill.h"

#include <QJsonObject>

namespace sw {

struct Check
{
    enum class Type { Contains, NotContains, Equals, Regex, JsonSchema, MaxTokens, SkillUsed };

    Type type = Type::Contains;
    QJsonValue value;

    /// Fails for an unknown type, and for a value that the type cannot use.
    static Result<Check> create(const QString &typeName, const QJsonValue &value);

    QString typeName() const;
    QJsonObject toJson() const { return {{"type", typeName()}, {"value", value}}; }

    /// Such as "Contains “total”".
    QString describe() const;
};

/// "contains", "not-contains" and so on, in the order of the enumeration.
const QStringList &checkTypeNames();

struct TestCase
{
    QJsonValue id;
    QString name;
    QString prompt;
    QString expectedOutput;
    QStringList expectations; ///< Sentences for a judge.
    QList<Check> checks;
    QJsonObject parameters;
    QStringList files; ///< Relative to the skill's folder.
    int line = 0;

    /// Its name, or else the start of its prompt.
    QString title() const;

    /// What a judge is asked: the expectations or, with none, agreement with the expected output.
    QStringList judgedExpectations() const;
};

QList<TestCase> casesFromExamples(const Skill &skill);

} // namespace sw
