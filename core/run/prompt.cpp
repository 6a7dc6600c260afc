#include "core/run/prompt.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/skill/lines.h"
#include "core/skill/placeholders.h"
#include "core/work/workview.h"

#include <QSet>

namespace sw {
namespace {

// These words go to the model, so they are not translated: a run must not depend on the locale.
constexpr auto notSpecified = "(not specified)"_L1;

QString valueText(const QJsonValue &value)
{
    return value.isNull() ? notSpecified : formatValue(value);
}

bool takesMessage(const Parameter &parameter, const SkillChoice &choice)
{
    return choice.fromMessage.contains(parameter.name)
           || (parameter.takesMessage && !choice.values.contains(parameter.name));
}

QString examplesSection(const QList<Example> &examples)
{
    QStringList paragraphs = {"## Examples"};
    int number = 0;
    for (const Example &example : examples) {
        if (example.input.isEmpty() && example.output.isEmpty())
            continue;
        ++number;
        paragraphs.append(
            "### " + (example.title.isEmpty() ? u"Example %1"_s.arg(number) : example.title));
        if (!example.input.isEmpty())
            paragraphs.append("Input:\n" + example.input);
        if (!example.output.isEmpty())
            paragraphs.append("Output:\n" + example.output);
    }
    return number == 0 ? QString() : paragraphs.join("\n\n");
}

/// Many placeholders times a long value can outgrow any memory, so filling stops at the limit.
class FillBudget final
{
public:
    std::optional<QString> spend(const QString &value)
    {
        m_left -= value.size();
        return isExceeded() ? std::nullopt : std::optional(value);
    }

    bool isExceeded() const { return m_left < 0; }

private:
    qint64 m_left = limits::messageBytes;
};

} // namespace

Result<QString> skillSection(const ResolvedSkill &resolved, const UserMessage &message,
                             const std::optional<QString> &arguments)
{
    const Skill &skill = resolved.skill;
    QHash<QString, QString> values;
    QStringList namesWithValue;
    for (const Parameter &parameter : skill.parameters) {
        const Result<QJsonValue> value = parameterValue(parameter, resolved.choice, message);
        if (!value) {
            return fail(Tr::tr("Parameter “%1” of “%2”: %3")
                            .arg(parameter.name, skill.name, value.error().message),
                        "parameter");
        }
        values.insert(parameter.name, valueText(*value));
        if (!value->isNull())
            namesWithValue.append(parameter.name);
    }

    QSet<QString> placed;
    FillBudget budget;
    const auto fill = [&](const QString &text) {
        return fillPlaceholders(text, [&](const QString &name) {
            if (!values.contains(name))
                return std::optional<QString>();
            placed.insert(name);
            return budget.spend(values[name]);
        });
    };
    const QString folder = WorkView::pathOfSkill(skill.name);
    const QString source =
        resolved.isMounted ? withSkillFolder(skill.instructions, folder) : skill.instructions;
    const QString instructions = arguments ? fillArguments(source, *arguments, fill) : fill(source);
    if (budget.isExceeded() || (arguments && instructions.size() > limits::messageBytes)) {
        return fail(Tr::tr("The values filled into “%1” pass the limit of %2 MiB.")
                        .arg(skill.name, QString::number(limits::messageBytes / limits::MiB)));
    }

    QStringList unplaced;
    for (const QString &name : std::as_const(namesWithValue)) {
        if (!placed.contains(name))
            unplaced.append(u"- %1: %2"_s.arg(name, values[name]));
    }

    QStringList paragraphs = {"# Skill: " + skill.name, instructions};
    if (resolved.isMounted)
        paragraphs.insert(
            1, u"This skill's files are in %1. The paths of its own files count from there."_s.arg(
                   folder));
    if (!unplaced.isEmpty())
        paragraphs << "## Parameters" << unplaced.join(u'\n');
    paragraphs << examplesSection(skill.examples);
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

Result<QJsonValue> parameterValue(const Parameter &parameter, const SkillChoice &choice,
                                  const UserMessage &message)
{
    if (!takesMessage(parameter, choice))
        return parameter.resolve(choice.values[parameter.name]);
    return message ? parameter.resolve(*message) : Tr::tr("‹your message›");
}

Setup withMessageAsValue(Setup setup, const QString &message, const SkillSet &skills)
{
    for (SkillChoice &choice : setup.skills) {
        const Skill skill = skills.loadOrEmpty(choice);
        for (const Parameter &parameter : skill.parameters) {
            if (takesMessage(parameter, choice))
                choice.values.insert(parameter.name, message);
        }
        choice.fromMessage.clear();
    }
    return setup;
}

Result<Prompt> composePrompt(const Setup &setup, const SkillSet &skills, const UserMessage &message,
                             const QHash<QString, Invocation> &invocations)
{
    const Result<QList<ResolvedSkill>> resolved = skills.resolve(setup);
    if (!resolved)
        return fail(resolved.error());
    QStringList sections;
    for (const ResolvedSkill &each : *resolved) {
        const auto call = invocations.constFind(each.skill.name);
        const Result<QString> section =
            call == invocations.cend()
                ? skillSection(each, message)
                : skillSection(each, call->isEarlier ? message : call->arguments, call->arguments);
        if (!section)
            return fail(section.error());
        sections.append(*section);
    }
    const QString base = trimBlankLines(setup.basePrompt);
    return Prompt{(base.isEmpty() ? sections : QStringList{base} + sections).join(sectionRule),
                  *resolved, sections};
}

qsizetype firstSkillWithBadValue(const Setup &setup, const SkillSet &skills)
{
    const auto found = std::ranges::find_if(setup.skills, [&](const SkillChoice &choice) {
        return choice.isEnabled && !skillSection(skills.load(choice).value_or(ResolvedSkill()), {});
    });
    return found == setup.skills.end() ? -1 : found - setup.skills.begin();
}

QString markedInstructions(const Skill &skill, const SkillChoice &choice,
                           const UserMessage &message, QChar before, QChar after)
{
    QHash<QString, QString> shown;
    for (const Parameter &parameter : skill.parameters) {
        const Result<QJsonValue> value = parameterValue(parameter, choice, message);
        shown.insert(parameter.name,
                     before + (value ? valueText(*value) : u'{' + parameter.name + u'}') + after);
    }
    FillBudget budget;
    return fillPlaceholders(skill.instructions, [&](const QString &name) {
        return shown.contains(name) ? budget.spend(shown[name]) : std::nullopt;
    });
}

} // namespace sw
