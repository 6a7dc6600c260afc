#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scratch.h"

#include <QFileInfo>

using namespace sw;
using namespace sw::test;

/// What `cmake --install` makes.
class InstalledTest final : public QObject
{
    Q_OBJECT

    Scratch scratch;
    const QString program = scratch.path("usr/bin/skillwright-cli");

    static QString outputOf(const QString &command, const QStringList &arguments)
    {
        QProcess process;
        process.start(command, arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError());
    }

    QStringList completionsOf(const QStringList &words) const
    {
        const QString script =
            "source $0; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1));"
            " _skillwright_cli $1 \"${@: -1}\" \"${@: -2:1}\"; echo ${COMPREPLY[*]}";
        const QString file = scratch.path("usr/share/bash-completion/completions/skillwright-cli");
        return outputOf("bash", QStringList{"-c", script, file, program} + words)
            .trimmed()
            .split(u' ');
    }

private slots:
    void initTestCase()
    {
        const QString build = QFileInfo(CLI_PROGRAM).path() + "/..";
        VERIFY_CONTAINS(outputOf("cmake", {"--install", build, "--prefix", scratch.path("usr")}),
                        program);
    }

    void itFindsItsBundledSkills()
    {
        VERIFY_CONTAINS(outputOf(program, {"list", "--json"}),
                        scratch.path("usr/share/skillwright/skills/summary/SKILL.md"));
    }

    void commandsOptionsAndSkillsAreCompleted()
    {
        QCOMPARE(completionsOf({"re"}), (QStringList{"release", "restore"}));
        QCOMPARE(completionsOf({"eval", "--mi"}), QStringList{"--min-pass"});
        QCOMPARE(completionsOf({"chat", "--skill", "sql-"}),
                 (QStringList{"sql-reviewer", "sql-writer"}));
    }

    void theManualPageHasEveryCommandsOptions()
    {
        const QString page =
            outputOf("zcat", {scratch.path("usr/share/man/man1/skillwright-cli.1.gz")});
        VERIFY_CONTAINS(page, ".SS import-cases");
        VERIFY_CONTAINS(page, ".B \\-\\-shorter");
    }
};

SW_SUITE(InstalledTest)
#include "installed_test.moc"
