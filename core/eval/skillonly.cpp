#include "core/eval/skillonly.h"

#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/tools/skilltext.h"

#include <QRegularExpression>

namespace sw {

namespace {

/// With the dots and hyphens that the name of a file may hold.
QStringList namesIn(const QString &text)
{
    static const QRegularExpression name(uR"(\w(?:[\w.-]*\w)?)"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : name.globalMatch(text))
        names.append(match.captured());
    return names;
}

} // namespace

SkillOnlyRule::SkillOnlyRule(const QString &skillName, const QStringList &files)
    : m_fileNames{u"SKILL.md"_s}
    , m_skillName(skillName)
{
    for (const QString &file : files)
        m_fileNames.insert(lastComponentOf(file));
}

TestCase SkillOnlyRule::marked(TestCase test) const
{
    // Every arm gets the case's own files, even if the skill has one of the same name.
    QString given = test.files.join(u' ');
    for (const InlineFile &file : std::as_const(test.inlineFiles))
        given += u' ' + file.path;
    mark(test.expectations, test.checks, given);
    for (FollowUp &followUp : test.followUps)
        mark(followUp.expectations, followUp.checks, given);
    return test;
}

bool SkillOnlyRule::hasFileLike(const QString &path) const
{
    return m_fileNames.contains(lastComponentOf(path));
}

void SkillOnlyRule::mark(QStringList &expectations, QList<Check> &checks,
                         const QString &given) const
{
    for (QString &sentence : expectations) {
        if (sentence.startsWith(bothArmsMark))
            sentence.remove(0, bothArmsMark.size());
        else if (!sentence.startsWith(skillOnlyMark) && holdsFor(sentence, given))
            sentence.prepend(skillOnlyMark);
    }
    for (Check &check : checks) {
        if (!check.isSkillOnly)
            check.isSkillOnly = holdsFor(check, given);
    }
}

bool SkillOnlyRule::holdsFor(const Check &check, const QString &given) const
{
    static const QStringList skillTools = {"Skill", activateSkillTool, readSkillFileTool,
                                           runSkillScriptTool};
    if (check.isNegated || check.leastCount() == 0)
        return false;
    if (check.type == Check::Type::ScriptRun)
        return hasFileLike(check.value.toString());
    return check.type == Check::Type::SkillUsed
           || std::ranges::any_of(check.calls(), [&](Check::CallPattern call) {
                  const QString input = call.input.replace("[.]", ".").remove(u'\\');
                  const bool writes = call.tool == "Write" || call.tool == "Edit";
                  return skillTools.contains(call.tool, Qt::CaseInsensitive)
                         || input.contains("/skills/") || (!writes && namesFile(input, given));
              });
}

/// A sentence qualifies if it asks for an act, and its object is the skill or one of its files.
bool SkillOnlyRule::holdsFor(const QString &sentence, const QString &given) const
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression act(
        uR"(\b(?:read|load|open|consult|run|ran|execut|call|invok|us(?:e|ing)|select|activat|trigger|cho(?:o?s)|pick|identif|rout)(?:e|es|s|ed|en|ing|ning|y|ies|ied)?\b)"
        u"|读取|阅读|加载|运行|执行|调用|使用|选择|选用|触发|激活"_s,
        anyCase);
    static const QRegularExpression refraining(
        uR"(\b(?:not|never|no|without|avoids?|nor)\b|n['’]t\b|不|没|未|无需|禁止|避免)"_s, anyCase);
    // Not "the missing skill", which may be a person's.
    static const QRegularExpression theSkill(
        uR"(\b(?:(?:the|this|that)(?: (?:correct|right|appropriate|expected|relevant|target))?|[\w`*]+-[\w`*-]+) skill\b(?!['’]s|\.md))"
        u"|(?:该|此|本|这个|正确的|[了\\w] ?)技能(?!的)"_s,
        anyCase);
    static const QRegularExpression passive(
        uR"(\b(?:is|are|was|were|be|gets?) (?:\w+ly )?$|被$)"_s);
    static const QRegularExpression clauseEnd(uR"([;；，。]|[,.:]\s)"_s);
    const auto asksForAct = [&](const QString &clause) {
        const qsizetype acts = clause.indexOf(act);
        const qsizetype refrains = clause.indexOf(refraining);
        if (acts < 0 || (refrains >= 0 && refrains < acts))
            return false;
        const QString object = clause.first(acts).contains(passive) ? clause : clause.sliced(acts);
        return object.contains(theSkill) || namesFile(object, given)
               || object.contains(m_skillName + " skill")
               || (m_skillName.contains(u'-') && namesIn(object).contains(m_skillName));
    };
    return !sentence.startsWith(prohibition)
           && std::ranges::any_of(sentence.split(clauseEnd), asksForAct);
}

bool SkillOnlyRule::namesFile(const QString &text, const QString &given) const
{
    return std::ranges::any_of(namesIn(text), [&](const QString &word) {
        return word.contains(u'.') && m_fileNames.contains(word) && !given.contains(word);
    });
}

} // namespace sw
