#include "core/work/workshell.h"

#include "core/base/folderlisting.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/sandbox/toolmounts.h"
#include "core/work/treewalk.h"

#include <QFile>
#include <QRegularExpression>

namespace sw {

namespace {

/// Without a sandbox, nothing is at the paths that the model knows.
QString withHostPaths(const QString &command, const QList<Sandbox::Mount> &mounts)
{
    static const QRegularExpression known(
        uR"((?<![\w/.~}-])/(?:work|workspace|skill|skills/[^/\s'";]+)(?![\w.-]))"_s);
    QList<RangeEdit> edits;
    for (const QRegularExpressionMatch &match : known.globalMatch(command)) {
        if (const auto mount = std::ranges::find(mounts, match.captured(), &Sandbox::Mount::target);
            mount != mounts.end())
            edits.append({{match.capturedStart(), match.capturedLength()}, mount->source});
    }
    return withEdits(command, edits);
}

/// Whether a link can be made at that path of the sandbox.
bool isFree(const QString &path, const Sandbox &box)
{
    static const QRegularExpression system(uR"(^/(?:usr|s?bin|lib\d*|etc|proc|dev|run)(?:/|$))"_s);
    return !path.contains(system)
           && std::ranges::none_of(box.mounts, [&](const Sandbox::Mount &mount) {
                  return liesWithin(path, mount.target) || liesWithin(mount.target, path);
              });
}

} // namespace

WorkShell workShell(const WorkView &view, const QString &command, const Toolchain &toolchain,
                    const QList<SkillInfo> &skills, bool isSandboxed,
                    QProcess::ProcessChannelMode channels)
{
    Sandbox box{view.mounts(), view.permissions.network};
    const auto path = [&](const QString &inside, const QString &outside) {
        return isSandboxed ? inside : outside;
    };
    QProcessEnvironment environment = grantedEnvironment(view.permissions);
    for (const char *name : {"HOME", "TMPDIR"})
        environment.insert(name, path("/tmp", view.tempFolder));
    if (!view.primarySkill.isEmpty()) {
        for (const char *name : {"SKILL_DIR", "CLAUDE_SKILL_DIR"})
            environment.insert(name, path(view.primarySkill, view.skills[view.primarySkill]));
    }
    if (!view.permissions.folder.isEmpty())
        environment.insert("CHOSEN_FOLDER", path("/folder", view.permissions.folder));

    for (const auto [name, value] : view.variables.asKeyValueRange())
        environment.insert(name, value);

    addToolsAndPackages(box, environment, toolchain, skills, isSandboxed);
    if (!view.standInsFolder.isEmpty()) {
        const QString target = "/run/stand-ins";
        box.mounts.append({view.standInsFolder, target});
        environment.insert("PATH",
                           path(target, view.standInsFolder) + "/bin:" + environment.value("PATH"));
    }
    // A virtual environment's programs and editable installs name the project by its own path.
    if (!view.dependencies.isEmpty() && isFree(view.project, box))
        box.links.insert(view.project, WorkView::workPath);
    const QByteArray input =
        (isSandboxed ? command : withHostPaths(command, view.mounts())).toUtf8() + '\0';
    const CommandLine inner{"/bin/bash",
                            {"--norc", "-c",
                             (channels == QProcess::MergedChannels ? "exec 2>&1; " : "")
                                 + uR"(IFS= read -r -d '' REPLY; eval "$REPLY")"_s,
                             "bash"},
                            environment,
                            path(WorkView::workPath, view.filesFolder)};
    return {isSandboxed ? box.around(inner) : inner, input};
}

void furnishHome(const QString &home)
{
    // Only in a folder that is new, since a command may have left a link of that name.
    if (createEntry(QFile::encodeName(home + "/.claude"), WalkedEntry::Kind::Folder, 0755, {}))
        QFile::link(WorkView::skillsPath, home + "/.claude/skills");
    // Git makes no commit without an author.
    std::ignore = createEntry(QFile::encodeName(home + "/.gitconfig"), WalkedEntry::Kind::File,
                              0644, "[user]\nname = Skillwright\nemail = skillwright@localhost\n");
}

} // namespace sw
