#pragma once

#include "core/base/yamlnode.h"
#include "core/skill/parameter.h"
#include "core/skill/requirements.h"

#include <QMap>
#include <QSet>
#include <QStringList>

namespace sw {

/// A hint is advice. A warning means that the skill loads, but perhaps not as intended or not in
/// other tools. An error means that it cannot run.
enum class Severity { Hint, Warning, Error };

QString severityName(Severity severity);

struct Diagnostic
{
    Severity severity = Severity::Error;
    QString code;
    int line = 1;
    QString message;
    TextRange range; ///< The text at fault; empty if that is the line, or the skill as a whole.

    bool operator==(const Diagnostic &) const = default;
};

/// The error for a refused edit: it asks the user to repair `error` first.
Error repairFirst(const Diagnostic &error);

/// The ways to write a skill; see docs/skill-format.md.
enum class SkillForm { Standard, Sectioned, Plain, Loose };

struct Example
{
    QString title;
    QString input;
    QString output;

    bool operator==(const Example &) const = default;
};

struct Dependency
{
    QString name;
    QString versionRange;
    bool optional = false;

    bool operator==(const Dependency &) const = default;
};

struct ModelHint
{
    QString name;
    std::optional<double> temperature;
    std::optional<int> maxTokens;
    QStringList compatible; ///< The models that can use its tools; empty for all.
};

/// The settings that decide how a skill is loaded into a conversation.
struct LoadPolicy
{
    QString whenToUse;
    bool modelMayLoad = true;
    bool userMayLoad = true;
    bool isAlwaysActive = false;
    qsizetype tokens = 0; ///< The estimated size of the instructions.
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
    QString deprecated; ///< The reason, or what to use instead; empty if not deprecated.
    QStringList tags;
    QList<Parameter> parameters;
    QList<Dependency> uses;
    Requirements requirements;
    ModelHint modelHint;
    LoadPolicy loading;
    QList<Diagnostic> diagnostics; ///< Sorted by line.
    bool statesName = false;       ///< If false, the name comes from the file or folder.

    QString displayName() const { return title.isEmpty() ? name : title; }
    QString folder() const { return path.left(path.lastIndexOf(u'/')); }
    QString folderName() const;
    const Parameter *parameter(const QString &parameterName) const;
    const Diagnostic *firstError() const;
    qsizetype problemCount() const; ///< Warnings and errors.
};

/// A value parsed from text. To change a skill, edit the text and parse it again.
struct Skill : SkillInfo
{
    QString text;
    QString instructions;
    QString author;
    QString updated;
    QList<Example> examples;

    /// In a draft, the unsaved texts of the skill's other files, by path relative to its folder.
    QMap<QString, QString> unsavedFiles;

    /// For a skill that is not on disk: the relative paths of its files and folders.
    std::optional<QSet<QString>> fileNames;

    YamlNode yaml;                      ///< Positions are relative to `yamlRange`.
    std::optional<TextRange> yamlRange; ///< The front matter within its fences, or a YAML file.
    TextRange body;                     ///< The Markdown after the front matter.
    bool hasSections = false;           ///< A loose file can have them too.

    bool isYamlFile() const { return yamlRange == TextRange{0, text.size()}; }

    /// The text in `yamlRange`; empty without one.
    QStringView yamlText() const { return yamlRange.value_or(TextRange()).in(text); }

    /// Where a node of `yaml` lies in the text.
    TextRange rangeOf(const YamlNode &node) const;

    /// SHA-256 of the text, in hex.
    static QString contentHashOf(const QString &content);
    /// The hash of the text together with any unsaved files.
    QString contentHash() const;

    /// `filePath` relative to the skill's folder, with symlinks resolved.
    QString pathWithin(const QString &filePath) const;
    std::optional<QString> unsavedText(const QString &filePath) const;

    void report(Severity severity, const QString &code, int line, const QString &message,
                TextRange range = {});
};

} // namespace sw
