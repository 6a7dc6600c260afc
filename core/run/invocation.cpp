#include "core/run/invocation.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QProcess>
#include <QRegularExpression>

namespace sw {

std::optional<Invocation> findInvocation(const QString &message, const Setup &setup,
                                         const SkillSet &skills)
{
    // A Chinese input method types the slash and the space at full width.
    static const QRegularExpression command(uR"(\A\s*+[/／](\S{1,200}+)\s*+)"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = command.match(message);
    if (!match.hasMatch())
        return {};
    const auto named =
        choiceNamed(match.captured(1), setup, skills).and_then([&](const SkillChoice &choice) {
            return skills.peek(choice);
        });
    if (!named || !named->skill.loading.userMayLoad)
        return {};
    return Invocation{match.captured(1), message.sliced(match.capturedEnd()).trimmed()};
}

Result<SkillChoice> choiceNamed(const QString &name, const Setup &setup, const SkillSet &skills)
{
    for (const SkillChoice &choice : setup.skills) {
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
