#pragma once

#include "tests/support/scratch.h"

#include <QDir>
#include <QProcess>

namespace sw::test {

/// A real repository in the folder "repo" of a scratch home.
class GitRepository final
{
public:
    explicit GitRepository(const Scratch &scratch)
        : m_scratch(scratch)
    {
        scratch.write("repo/README.md", "Skills");
        git({"init", "-q", "-b", "main"});
    }

    QString url() const { return "file://" + m_scratch.path("repo"); }

    /// What it printed.
    QString git(const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path("repo"));
        process.start("git",
                      QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"}
                          + arguments);
        if (!process.waitForFinished() || process.exitCode() != 0)
            qFatal("git: %s", process.readAllStandardError().constData());
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    /// Has git take an address on a server for this repository, and returns that address.
    QString publishAs(const QString &name) const
    {
        const QString address = "https://git.invalid/" + name;
        git({"config", "--global", "url." + url() + ".insteadOf", address});
        return address;
    }

    /// For the next commit.
    void addSubmodule(const QString &path, const QString &address, const QString &commit) const
    {
        git({"config", "--file", ".gitmodules", "submodule." + path + ".path", path});
        git({"config", "--file", ".gitmodules", "submodule." + path + ".url", address});
        QDir().mkpath(m_scratch.path("repo/" + path));
        git({"update-index", "--add", "--cacheinfo", "160000," + commit + u',' + path});
    }

    /// Returns the commit.
    QString commit() const
    {
        git({"add", "-A"});
        git({"commit", "-q", "-m", "Change"});
        return git({"rev-parse", "HEAD"});
    }

    QString commitSkill(const QString &name, const QString &body, const QString &fields = {}) const
    {
        m_scratch.write("repo/skills/" + name + "/SKILL.md",
                        skillText(name, body, fields).toUtf8());
        return commit();
    }

private:
    const Scratch &m_scratch;
};

} // namespace sw::test
