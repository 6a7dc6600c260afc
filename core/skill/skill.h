#pragma once

#include "core/base/yamlnode.h"
#include "core/skill/parameter.h"
#include "core/skill/requirements.h"

#include <QMap>
#include <QSet>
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
    TextRange range; ///< The text at fault; empty if that is the line, or the skill as a whole.

    bool operator==(const Diagnostic &) const = default;
};

/// Why a skill with this error cannot be changed.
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

/// What decides how a skill gets into a conversation.
struct Loading
{
    QString whenToUse;
    bool modelMayLoad = true;
    bool userMayLoad = true;
    bool isAlwaysActive = false;
    qsizetype tokens = 0; ///< An estimate, for its instructions.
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
    QString deprecated; ///< Why, or what to use instead; empty if it is not.
    QStringList tags;
    QList<Parameter> parameters;
    QList<Dependency> uses;
    Requirements requirements;
    ModelHint modelHint;
    Loading loading;
    QList<Diagnostic> diagnostics; ///< In the order of their lines.
    bool statesName = false;       ///< Otherwise the name is the file's or the folder's.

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

    /// In a draft, the texts that lie over its other files, by their paths from its folder.
    QMap<QString, QString> unsavedFiles;

    /// For a skill that is not on disk: the relative paths of its files and folders.
    std::optional<QSet<QString>> fileNames;

    YamlNode yaml;                      ///< Its positions count from the start of `yamlRange`.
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
    /// Of the text and any unsaved files.
    QString contentHash() const;

    /// Where `filePath` leads from the skill's folder, with links followed.
    QString pathWithin(const QString &filePath) const;
    std::optional<QString> unsavedText(const QString &filePath) const;

    void report(Severity severity, const QString &code, int line, const QString &message,
                TextRange range = {});
};

} // namespace sw
