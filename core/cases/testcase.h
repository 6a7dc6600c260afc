#pragma once

#include "core/cases/check.h"
#include "core/cases/standins.h"
#include "core/skill/skill.h"

namespace sw {

// Prefixes of expectations that supplement the expected output instead of replacing it.
inline const QString prohibition = QStringLiteral("Must not: ");
inline const QString inclusion = QStringLiteral("Includes: ");
inline const QString fileReading = QStringLiteral("Reads the skill's file ");
inline const QString workflowGoal = QStringLiteral("Serves the purpose of the workflow: ");
inline const QString referenceTests =
    QStringLiteral("Writes tests that cover in substance the same as ");

/// Starts an expectation that only an arm with the skill can meet. The judge does not see it.
inline const QString skillOnlyMark = QStringLiteral("Skill only: ");
/// Starts one that counts in both arms, whatever it seems to say.
inline const QString bothArmsMark = QStringLiteral("Both arms: ");

/// A further message of a case, with what its own answer must do.
struct FollowUp
{
    QString prompt;
    QStringList expectations;
    QList<Check> checks;

    bool operator==(const FollowUp &) const = default;
};

/// A file whose text is in the case itself.
struct InlineFile
{
    QString path; ///< From the work folder.
    QString content;

    /// Fails for a path that leads outside.
    static Result<InlineFile> create(const QString &path, const QString &content);

    bool operator==(const InlineFile &) const = default;
};

/// How the skill under test comes into a case.
enum class Loading {
    Pinned,
    Offered,  ///< The model may load it.
    Expected, ///< It is on offer, and the model must load it.
    Unwanted, ///< It is on offer, and the model must not.
};

/// What only a case in another tool's format can ask for.
struct CaseSettings
{
    QString systemPrompt;
    QString sharedSetup; ///< Of the whole suite. It runs before the case's own.
    std::optional<int> maxRounds;
    std::optional<int> seconds;
    int repeats = 0; ///< The least, unless the user chooses.
    QMap<QString, QString> variables;
    QList<std::pair<QString, QString>> history; ///< Earlier messages, with their answers.
    QStringList expectedScripts; ///< Authors also name scripts there that are not to be run.
    bool wantsWorkFolder = false;
    bool isReadOnly = false;    ///< The model gets no tool that changes anything.
    QStringList sentFiles;      ///< From `evals`: those whose text is in the history or a stand-in.
    bool takesAllFiles = false; ///< It lists no files, and so gets all of `evals/files`.
    bool setupReadsEvals = false;

    bool operator==(const CaseSettings &) const = default;
};

struct TestCase
{
    QJsonValue id;
    QString name;
    QString prompt;
    QString expectedOutput;
    QStringList expectations; ///< Sentences for a judge.
    QList<Check> checks;
    QJsonObject parameters;
    QStringList files; ///< Files and folders, from the skill's folder or from `evals`.
    QList<InlineFile> inlineFiles;
    QString setup; ///< A shell command that prepares the work folder.
    QList<FollowUp> followUps;
    StandIns standIns;
    Loading loading = Loading::Pinned;
    QStringList otherSkills; ///< On offer too, and as good a choice as the one under test.
    CaseSettings settings;

    QString source;      ///< Its file, unless that is the skill's own file of cases.
    QString suiteFolder; ///< What stands for `evals`, if that is not the skill's own.
    int line = 0;
    QString problem;         ///< Why it cannot be run; else empty.
    QStringList unusedKeys;  ///< Keys in the file that have no effect on a run.
    QStringList limitations; ///< A sentence on each other thing that is not honoured.

    bool isNegative() const { return loading == Loading::Unwanted; }
    bool needsWorkFolder() const;
    /// All that prepares the work folder.
    QString setupCommand() const;

    /// The name, or else the start of the prompt.
    QString title() const;

    /// Its own, and then those of its follow-ups.
    QList<Check> allChecks() const;

    /// What a judge is asked: the expectations, plus agreement with the expected output unless an
    /// expectation replaces that (see `prohibition`).
    QStringList judgedExpectations() const;
    /// The requests to a judge that one answer takes.
    qsizetype judgementCount() const;

    bool operator==(const TestCase &) const = default;
};

QList<TestCase> casesFromExamples(const Skill &skill);

} // namespace sw
