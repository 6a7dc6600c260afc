#include "core/route/profile.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/pattern.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/cases/triggerfile.h"
#include "core/route/terms.h"
#include "core/skill/fields.h"
#include "core/skill/lines.h"

#include <QJsonArray>

namespace sw {
namespace {

/// PCRE's match limit restarts at each start position, so the pattern is anchored to have just one.
/// The limit is enough for any sensible pattern, and stops a runaway one in milliseconds.
QRegularExpression withEffortLimit(QString pattern)
{
    static const QRegularExpression leadingAnything(uR"(\A\.\*\??(?!\+))"_s);
    return QRegularExpression(uR"((*LIMIT_MATCH=200000)\A(?s:.*?)(?:%1\E))"_s.arg(
                                  toPcre(pattern.remove(leadingAnything))),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

QStringList rulesIn(const Skill &skill, const QString &key)
{
    QStringList rules = fieldValue(skill, {"route", key}).toVariant().toStringList();
    rules.removeIf([](const QString &rule) { return rule.trimmed().isEmpty(); });
    return rules.mid(0, limits::routeRules);
}

/// Without code, which says little about what a skill is for.
QByteArray openingOf(const QString &instructions)
{
    constexpr qsizetype length = 2700;
    QString prose;
    FenceTracker fences;
    for (const QStringView line : qTokenize(instructions, u'\n')) {
        if (prose.size() >= length)
            break;
        if (!fences.advance(line))
            prose.append(line).append(u' ');
    }
    return firstCodePoints(prose, length).toUtf8();
}

} // namespace

RouteDocument RouteDocument::of(const Skill &skill)
{
    RouteDocument document{skill};
    const TriggerFile file = TriggerFile::read(skill).value_or(TriggerFile());
    for (const TriggerCase &trigger : file.cases()) {
        if (trigger.shouldTrigger)
            document.triggers.append(trigger.query);
    }
    return document;
}

size_t routeStamp(const SkillInfo &skill)
{
    return fileStamp(skill.path, fileStamp(triggersPathOf(skill)));
}

Profile profileOf(const RouteDocument &document, TermReader &reader)
{
    const Skill &skill = document.skill;
    Profile profile{skill.path, skill.name,
                    (skill.description + u' ' + skill.loading.whenToUse).simplified(),
                    document.stamp};

    QStringList requests = document.triggers;
    for (const Example &example : skill.examples)
        requests.append(example.input);
    QSet<QString> seen = {reader.phrase({})};
    for (const QString &request : std::as_const(requests)) {
        const Profile::Phrase phrase{gistOf(request), reader.phrase(gistOf(request))};
        if (!seen.contains(phrase.key))
            profile.requests.append(phrase);
        seen.insert(phrase.key);
    }

    profile.heading = skill.displayName().replace(u'-', u' ');
    profile.opening = openingOf(skill.instructions);

    // Tokenised, "C++" and ".pdf" would lose their symbols, so such keywords are matched literally.
    static const QRegularExpression symbol(uR"([^\w\s-])"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    for (const QString &keyword : rulesIn(skill, "keywords")) {
        const QString key = reader.phrase(keyword);
        profile.keywords.append(
            {keyword, keyword.contains(symbol) || key.size() == 1 ? QString() : key});
    }
    for (const QString &pattern : rulesIn(skill, "patterns")) {
        if (const QRegularExpression compiled = withEffortLimit(pattern);
            compilePattern(pattern) && compiled.isValid())
            profile.patterns.append({pattern, compiled});
    }
    profile.namespacedTags = skill.tags.filter(u":"_s);
    return profile;
}

std::array<QString, routeFieldCount> fieldTexts(const Skill &skill, const Profile &profile)
{
    QStringList about = {profile.description};
    for (const QString &tag : skill.tags)
        about.append(tag.section(u':', -1));
    for (const Profile::Phrase &keyword : profile.keywords)
        about.append(keyword.text);
    QStringList requests;
    for (const Profile::Phrase &request : profile.requests)
        requests.append(request.text);
    return {skill.name + u'\n' + skill.title, about.join(u'\n'), requests.join(u'\n'),
            skill.instructions};
}

} // namespace sw
