#pragma once

#include "core/skill/parameter.h"

#include <QStringList>

namespace sw {

/// A hint is advice, a warning means that the skill loads but perhaps not as its author meant or
/// not in other tools, and an error means that it cannot run.
enum class Severity { Hint, Warning, Error };

QString severityName(Severity severity);

struct Diagnostic
{
    Severity severity = Severity::Error;
    QString code;
    int line = 1;
    QString message;

    bool operator==(const Diagnostic &) const = default;
};

/// The ways to write a skill; see docs/skill-format.md.
enum class SkillForm { Standard, Sectioned, Plain, Loose };

struct TextRange
{
    qsizetype start = 0;
    qsizetype length = 0;
};

struct Example
{
    QString title;
    QString input;
    QString output;
};

struct Dependency
{
    QString name;
    QString versionRange;
    bool optional = false;
};

struct ModelHint
{
    QString name;
    std::optional<double> temperature;
    std::optional<int> maxTokens;
};

/// What a list of skills needs: small enough to keep for thousands.
struct SkillInfo
{
    QString path; ///< Absolute path of the skill's file.
    SkillForm form = SkillForm::Standard;
    QString name;
    QString title;
    QString description;
    QString version;
    QStringList tags;
    QList<Parameter> parameters;
    ModelHint modelHint;
    QList<Diagnostic> diagnostics;      ///< In the order of their lines.
    std::optional<TextRange> nameRange; ///< Absent where the name is the file's or the folder's.

    QString displayName() const { return title.isEmpty() ? name : title; }
    const Parameter *parameter(const QString &parameterName) const;
    const Diagnostic *firstError() const;
    qsizetype problemCount() const; ///< Warnings and errors.
};

/// A value parsed from text. To change a skill, edit the text and parse it again.
struct Skill : SkillInfo
{
    QString text;
    QString instructions;
    QList<Example> examples;
    QList<Dependency> uses;

    /// SHA-256 of the text, in hex.
    QString contentHash() const;

    void report(Severity severity, const QString &code, int line, const QString &message);
};

} // namespace sw
