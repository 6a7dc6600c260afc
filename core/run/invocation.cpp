#include "core/run/invocation.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QProcess>
#include <QRegularExpression>

namespace sw {
namespace {

/// By its name, or by the title that the library shows.
std::optional<SkillInfo> skillCalled(const QString &word, const Setup &setup,
                                     const SkillSet &skills)
{
    const auto named = choiceNamed(word, setup, skills).and_then([&](const SkillChoice &choice) {
        return skills.peek(choice);
    });
    if (named)
        return named->skill;
    const QList<CatalogEntry> &entries = skills.catalog.entries();
    const auto titled = std::ranges::find_if(entries, [&](const CatalogEntry &entry) {
        return entry.skill.title == word && entry.shadowedBy.isEmpty();
    });
    return titled == entries.end() ? std::nullopt : std::optional(titled->skill);
}

} // namespace

std::optional<Invocation> findInvocation(const QString &message, const Setup &setup,
                                         const SkillSet &skills)
{
    // A Chinese input method types the slash and the space at full width, or no space at all.
    static const QRegularExpression command(
        uR"(\A\s*+[/／](?=(\S{1,200}+))([!-~]++(?=\p{Han}))?)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match =
        command.match(skills.answersToSlash ? message : QString());
    for (const int word : {1, 2}) {
        const auto named = match.hasCaptured(word)
                               ? skillCalled(match.captured(word), setup, skills)
                               : std::nullopt;
        if (named && named->loading.userMayLoad)
            return Invocation{named->name, message.sliced(match.capturedEnd(word)).trimmed()};
    }
    return {};
}

QString unknownCommand(const QString &message, const Setup &setup, const SkillSet &skills)
{
    static const QRegularExpression command(uR"(\A\s*+[/／]([\w-]{1,64}+)(?:\s|$))"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    return !skills.answersToSlash || findInvocation(message, setup, skills)
               ? QString()
               : command.match(message).captured(1);
}

Result<SkillChoice> choiceNamed(const QString &name, const Setup &setup, const SkillSet &skills)
{
    for (const SkillChoice &choice : setup.skills + skills.offered) {
        if (const Result<ResolvedSkill> chosen = skills.peek(choice);
            chosen && chosen->skill.name == name)
            return choice;
    }
    return skills.catalog.locateByName(name, {}).map(
        [](const QString &path) { return SkillChoice{path, true}; });
}

QString fillArguments(const QString &text, const QString &arguments,
                      const std::function<QString(const QString &)> &fillRest)
{
    static const QRegularExpression placeholder(uR"((?<!\\)\$ARGUMENTS\b(?:\[(\d{1,4})\])?)"_s);
    const QStringList words = QProcess::splitCommand(arguments);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        if (filled.size() > limits::messageBytes)
            break; // The caller refuses it.
        filled += fillRest(text.sliced(done, match.capturedStart() - done));
        filled += match.hasCaptured(1) ? words.value(match.captured(1).toInt()) : arguments;
        done = match.capturedEnd();
    }
    return filled + fillRest(text.sliced(done));
}

} // namespace sw
