#pragma once

#include "core/assist/skilltexts.h"
#include "core/run/runner.h"

namespace sw {

/// One request to the assistant. A model edits a copy of the skill in a work folder, and is asked
/// to mend what lint then finds. The skill itself is not touched.
class AssistantRun final : public Job
{
    Q_OBJECT

public:
    /// The skill with its instructions. One of the user's with that name replaces the bundled one.
    static constexpr QLatin1StringView skillName{"skill-assistant"};

    struct Request
    {
        Arm model;
        SkillSet library;
        Skill skill; ///< It need not be on disk.
        QString message;
        QList<Turn> history; ///< Only the texts are sent.
    };

    /// The name or path by which `library` has the assistant's own skill.
    static QString ownSkillIn(const SkillSet &library);
    static Result<std::unique_ptr<AssistantRun>> start(const Request &request, Runner &runner);

    /// The answer under way, or else the last one.
    ActiveRun &latest() const { return *m_run; }
    const SkillTexts &before() const { return m_before; }
    /// Once it has finished: the files as the model left them, or why they cannot be used.
    const Result<SkillTexts> &after() const { return m_after; }
    /// What is still wrong with them.
    const QStringList &warnings() const { return m_warnings; }
    /// All that the model said to the user.
    QString reply() const { return m_replies.join("\n\n"); }

signals:
    /// latest() is now an attempt to mend.
    void advanced();

private:
    AssistantRun(const Request &request, Runner &runner);

    Result<> ask(const QString &message);
    Result<> takeFiles(const Run &run);
    void takeAnswer();
    TextProblems newProblems() const;
    void settle();
    void onStop() override;

    Runner &m_runner;
    const Skill m_skill;
    const QStringList m_otherFiles;
    const SkillTexts m_before;
    RunRequest m_request;
    ActiveRun *m_run = nullptr;
    int m_repairs = 0;
    Result<SkillTexts> m_after;
    QStringList m_warnings;
    QStringList m_replies;
};

/// A conversation as text, for the assistant to learn from.
QString transcriptOf(const QList<Turn> &turns);

} // namespace sw
