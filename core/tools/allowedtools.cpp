#include "core/tools/allowedtools.h"

#include "core/base/glob.h"
#include "core/base/shellwords.h"
#include "core/base/tr.h"
#include "core/cases/check.h"
#include "core/tools/skilltext.h"
#include "core/work/workview.h"

#include <QDir>
#include <QJsonArray>

namespace sw {

namespace {

/// Skills also name their files by where a client would have installed them.
QString withOurSkillsFolder(QString text)
{
    static const QRegularExpression installed(
        uR"((?<![\w/.-])(?:(?:~|\.|\$HOME)/)?\.(?:claude|agents|codex)/skills(?=/))"_s);
    return text.replace(installed, WorkView::skillsPath);
}

/// `git add:*` and `git add *` match that command with any arguments or none.
bool matchesCommand(QString scope, const QString &command)
{
    scope = scope.remove(u'"').remove(u'\'').simplified();
    const bool takesArguments = scope.endsWith(":*") || scope.endsWith(" *");
    QStringList literals = scope.chopped(takesArguments ? 2 : 0).split(u'*');
    for (QString &literal : literals)
        literal = QRegularExpression::escape(literal);
    const QString arguments = !takesArguments                   ? ""
                              : scope.chopped(2).endsWith(u'/') ? ".*"
                                                                : "(?: .*)?";
    return command.contains(
        QRegularExpression(QRegularExpression::anchoredPattern(literals.join(".*") + arguments)));
}

} // namespace

AllowedTools::AllowedTools(const Skill &skill)
{
    static const QRegularExpression entry(uR"(([\w*.:-]+)(?:\(((?:[^()]|\([^()]*\))*)\))?)"_s);
    const QJsonValue given = skill.yaml["allowed-tools"].toJsonText();
    m_text = given.isArray() ? given.toVariant().toStringList().join(", ") : formatValue(given);
    for (const QRegularExpressionMatch &match : entry.globalMatch(m_text)) {
        const QString scopes = match.captured(2).trimmed();
        // Authors also list several in one pair of brackets.
        static const QRegularExpression separator(uR"((?<=\*),\s*|(?<=:\*)\s+)"_s);
        for (const QString &scope : scopes.split(separator))
            m_scopes.insert(match.captured(1).toLower(), scopes.isEmpty() ? "*" : scope);
    }
}

bool AllowedTools::allows(const QString &tool) const
{
    if (m_scopes.isEmpty() || names(tool) || names("*"))
        return true;
    if (const QString server = tool.section("__", 0, 1);
        tool.startsWith("mcp__") && (names(server) || names(server + "__*")))
        return true;
    // Lists are written for other programs, which have the work tools but not our skill tools.
    return !workToolNames().contains(tool) && !names(activateSkillTool) && !names(readSkillFileTool)
           && !names(runSkillScriptTool);
}

bool AllowedTools::allowsCommand(const QString &command, const QString &skillFolder) const
{
    const QStringList scopes = scopesOf("Bash", skillFolder);
    if (scopes.contains("*"))
        return true;
    const std::optional<QStringList> parts = simpleCommandsOf(command);
    return parts && std::ranges::all_of(*parts, [&](const QString &part) {
               return part.section(u' ', 0, 0) == "cd"
                      || std::ranges::any_of(scopes, [&](const QString &scope) {
                             return matchesCommand(withOurSkillsFolder(scope),
                                                   withOurSkillsFolder(part));
                         });
           });
}

bool AllowedTools::allowsPath(const QString &tool, const QString &path,
                              const QString &skillFolder) const
{
    return std::ranges::any_of(scopesOf(tool, skillFolder), [&](QString scope) {
        if (path.startsWith(WorkView::skillsPath))
            scope = withOurSkillsFolder(scope);
        // As in .gitignore, a pattern without a folder matches at any depth.
        const QString pattern = QDir::cleanPath(
            scope.contains(u'/') ? QDir(WorkView::workPath).filePath(scope) : "**/" + scope);
        const QRegularExpression glob = globExpression(pattern);
        return glob.isValid() && (path.contains(glob) || QString(path + u'/').contains(glob));
    });
}

QStringList AllowedTools::scopesOf(const QString &tool, const QString &skillFolder) const
{
    QStringList scopes =
        m_scopes.isEmpty() || names("*") ? QStringList{"*"} : m_scopes.values(tool.toLower());
    for (QString &scope : scopes)
        scope = withSkillFolder(scope, skillFolder);
    return scopes;
}

bool wantsWorkFolder(const Setup &setup, const SkillSet &skills)
{
    static const QRegularExpression sign(
        uR"(^\s*```(?:bash|sh|shell|console)\b|\{baseDir\}|CLAUDE_SKILL_DIR|\b(?:python3?|node|uv run) +\S+\.(?:py|m?js)\b)"_s,
        QRegularExpression::MultilineOption);
    return std::ranges::any_of(skills.resolveOrEmpty(setup), [](const ResolvedSkill &resolved) {
        const AllowedTools tools(resolved.skill);
        return tools.names("Bash") || tools.names("Write") || tools.names("Edit")
               || resolved.skill.text.contains(sign);
    });
}

} // namespace sw
