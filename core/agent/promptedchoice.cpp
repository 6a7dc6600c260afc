#include "core/agent/promptedchoice.h"

#include "core/base/json.h"
#include "core/base/jsonsearch.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype maxRequestLength = 4000;

/// The choice that a reply names first. Small models wrap it in a sentence, or add a plural s.
QString firstNamed(const QString &reply, const QStringList &choices)
{
    QString first;
    qsizetype position = reply.size();
    for (const QString &choice : choices + QStringList{"none"}) {
        const QRegularExpression word(
            uR"((?<![A-Za-z0-9-])%1s?(?![A-Za-z0-9-]))"_s.arg(QRegularExpression::escape(choice)),
            QRegularExpression::CaseInsensitiveOption);
        const qsizetype found = reply.indexOf(word);
        if (found >= 0
            && (found < position || (found == position && choice.size() > first.size()))) {
            first = choice;
            position = found;
        }
    }
    return choices.contains(first) ? first : QString();
}

QJsonObject objectIn(const QString &reply)
{
    const QList<QJsonValue> values = jsonValuesIn(reply);
    return values.isEmpty() ? QJsonObject() : values.last().toObject();
}

} // namespace

std::optional<QString> PromptedChoice::skillQuestion(const SkillLoader &loader,
                                                     const QString &message)
{
    const QString request = "Request: " + firstCodePoints(message, maxRequestLength);
    if (m_step == Step::Skill && !loader.listed().isEmpty() && !loader.hasChoice()
        && loader.allows(activateSkillTool)) {
        QStringList lines = {"Skills:"};
        for (const Offer &offer : loader.listed())
            lines.append(
                u"- %1: %2%3"_s.arg(offer.name, offer.summary(),
                                    offer.missing.isEmpty() ? "" : " (not available here)"));
        return lines.join(u'\n') + "\n\n" + request
               + "\n\nWhich one of these skills fits the request? Reply with its name only, or "
                 "\"none\".";
    }
    if (m_step == Step::Values) {
        return u"%1\n\nThe skill \"%2\" needs values. %3\n\nReply with only a JSON object that gives them, taken from the request."_s
            .arg(request, m_skill, m_lastError);
    }
    return {};
}

std::optional<QString> PromptedChoice::fileQuestion(const SkillLoader &loader,
                                                    const QString &message)
{
    const QString request = "Request: " + firstCodePoints(message, maxRequestLength);
    const Skill *skill = loader.primarySkill();
    if (m_step > Step::File)
        return {};
    m_files = skill && loader.allows(readSkillFileTool) ? readableFiles(*skill) : QStringList();
    if (loader.mayRunScripts())
        m_files.removeIf(isScriptName); // scriptQuestion() covers the scripts.
    m_step = m_files.isEmpty() ? Step::Script : Step::File;
    if (m_files.isEmpty())
        return {};
    m_skill = skill->name;
    return u"Instructions:\n%1\n\nFiles:\n%2\n\n%3\n\nWhich one of these files must be read to answer the request? Reply with its path only, or \"none\"."_s
        .arg(skill->instructions, m_files.join(u'\n'), request);
}

std::optional<QString> PromptedChoice::scriptQuestion(const SkillLoader &loader,
                                                      const Question &question)
{
    const Skill *skill = loader.primarySkill();
    m_files = m_step == Step::Script && skill && loader.mayRunScripts()
                  ? scriptsAmong(readableFiles(*skill))
                  : QStringList();
    if (m_files.isEmpty()) {
        m_step = Step::Done;
        return {};
    }
    m_skill = skill->name;
    QStringList parts = {"Instructions:\n" + skill->instructions,
                         "Scripts:\n" + m_files.join(u'\n'),
                         "Request: " + firstCodePoints(question.text, maxRequestLength)};
    for (const ScriptFile &file : asScriptFiles(question.attachments))
        parts.append("Attached file: " + file.name);
    return parts.join("\n\n") + "\n\n"
           + R"(Which one of these scripts must be run to answer the request? Reply with only {"script": "its path", "arguments": ["each argument"]}, or "none".)";
}

std::optional<ToolCall> PromptedChoice::takeReply(const SkillLoader &loader, const QString &reply)
{
    switch (m_step) {
    case Step::Skill:
    case Step::Values:
        return skillCall(loader, reply);
    case Step::File:
        return fileCall(reply);
    case Step::Script:
        return scriptCall(reply);
    case Step::Done:
        break;
    }
    return {};
}

void PromptedChoice::takeResult(const ToolResult &result)
{
    const bool wasSkillCall = m_step == Step::File;
    if (wasSkillCall && result.isError && m_triesLeft > 0) {
        --m_triesLeft;
        m_step = Step::Values;
        m_lastError = result.text;
    }
}

std::optional<ToolCall> PromptedChoice::skillCall(const SkillLoader &loader, const QString &reply)
{
    QJsonObject arguments;
    if (m_step == Step::Skill) {
        QStringList names;
        for (const Offer &offer : loader.listed())
            names.append(offer.name);
        m_skill = firstNamed(reply, names);
    } else {
        arguments.insert("parameters", objectIn(reply));
    }
    m_step = Step::File;
    if (m_skill.isEmpty())
        return {};
    arguments.insert("name", m_skill);
    return ToolCall{{}, activateSkillTool, compactJson(arguments)};
}

std::optional<ToolCall> PromptedChoice::fileCall(const QString &reply)
{
    m_step = Step::Script;
    const QString file = firstNamed(reply, m_files);
    if (file.isEmpty())
        return {};
    return ToolCall{
        {}, readSkillFileTool, compactJson(QJsonObject{{"skill", m_skill}, {"path", file}})};
}

std::optional<ToolCall> PromptedChoice::scriptCall(const QString &reply)
{
    m_step = Step::Done;
    const QString script = firstNamed(reply, m_files);
    if (script.isEmpty())
        return {};
    const QJsonObject arguments{
        {"skill", m_skill}, {"script", script}, {"arguments", objectIn(reply).value("arguments")}};
    return ToolCall{{}, runSkillScriptTool, compactJson(arguments)};
}

} // namespace sw
