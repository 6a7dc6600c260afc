#pragma once

#include "core/cases/testcase.h"
#include "core/library/readablefiles.h"
#include "core/run/attachment.h"
#include "core/run/fixture.h"

#include <QJsonArray>

#include <map>

namespace sw {

/// A case's message and surroundings, with its files read.
struct CaseInputs
{
    Question question;
    Fixture fixture;
    QList<ScriptFile> startingFiles; ///< Those that the case is about, for the judge.
    QList<ScriptFile>
        references; ///< SKILL.md and the files in `evals`, if its expectations name them.
    std::shared_ptr<const ScratchFolder> evals; ///< For its commands; null if none needs it.
    QStringList limitations;
    QJsonArray digests; ///< Of all of those files.
};

/// Reads the files of a skill's cases, unsaved ones included, and each file once.
class CaseReader final
{
public:
    enum class Room {
        Message, ///< Files can only be attached, as text or pictures.
        Scripts, ///< Any file can be attached, for a script.
        WorkFolder,
    };

    explicit CaseReader(Skill skill);

    /// Error code for a file that is neither text nor a picture, with no room for it: "needs-work".
    Result<CaseInputs> read(const TestCase &test, Room room);

    /// The path from the skill's folder, if `path` names a file among the cases; else empty.
    QString referenceAt(const TestCase &test, const QString &path);

private:
    struct Contents
    {
        QByteArray bytes;
        QString digest;
    };
    struct Suite
    {
        CaseFileFinder finder;
        QString folderName;
        QHash<QString, Contents> files;
        std::shared_ptr<const ScratchFolder> copy;
        QString copyDigest;
    };

    Suite &suiteOf(const TestCase &test);
    Result<Contents> contentsOf(Suite &suite, const QString &path);
    Result<> addFiles(const TestCase &test, const QString &written, bool isListed, Room room,
                      CaseInputs &inputs);
    Result<> addReferences(const TestCase &test, CaseInputs &inputs);
    Result<> copyEvals(Suite &suite);

    const Skill m_skill;
    std::map<QString, Suite> m_suites; ///< By TestCase::suiteFolder.
    qint64 m_bytes = 0;
};

} // namespace sw
