#include "core/flow/flowedits.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

QString changedText(const QString &text, const QString &source, const QString &newSource)
{
    static const QRegularExpression emptyLines(u"\n{3,}"_s);
    QString changed = withSourceChanged(text, source, newSource);
    return changed == text || !newSource.isEmpty() ? changed
                                                   : changed.replace(emptyLines, "\n\n").trimmed();
}

void changeSource(FlowStep &step, const QString &source, const QString &newSource)
{
    step.input = changedText(step.input, source, newSource);
    for (QString &argument : step.arguments)
        argument = changedText(argument, source, newSource);
    for (SkillChoice &choice : step.setup.skills) {
        choice.values = withTextsChanged(choice.values, [&](const QString &text) {
                            const QString changed = changedText(text, source, newSource);
                            return changed.isEmpty() && !text.isEmpty() ? QJsonValue::Undefined
                                                                        : QJsonValue(changed);
                        }).toObject();
    }
    if (step.reviews == source)
        step.reviews = newSource == messageSource ? QString() : newSource;
}

Flow withSourceChanged(Flow flow, const QString &source, const QString &newSource)
{
    for (FlowStep &step : flow.steps)
        changeSource(step, source, newSource);
    flow.answer = changedText(flow.answer, source, newSource);
    return flow;
}

QString unusedId(const Flow &flow, const FlowStep &step)
{
    static const QRegularExpression invalidCharacters(uR"([^\p{L}\p{N}_-]+)"_s);
    QString stem = step.isScript() ? step.script.section(u'/', -1).section(u'.', 0, 0)
                                   : step.setup.skills.value(0).reference.section(u'@', 0, 0);
    if (!isStepName(stem.replace(invalidCharacters, "-")))
        stem = "step";
    QString id = stem;
    for (int number = 2; flow.step(id); ++number)
        id = stem + u'-' + QString::number(number);
    return id;
}

/// A step after a review wants the accepted draft, and not the verdict.
QString effectiveSource(const Flow &flow, const QString &source)
{
    const FlowStep *step = flow.step(source);
    return step && !step->reviews.isEmpty() ? step->reviews : source;
}

QString withParagraph(const QString &text, const QString &paragraph)
{
    return text.trimmed().isEmpty() ? paragraph : text.trimmed() + "\n\n" + paragraph;
}

} // namespace

Result<Flow> withStepAdded(Flow flow, FlowStep step, const QString &source, bool asReview)
{
    if (flow.steps.size() >= limits::flowSteps)
        return fail(Tr::tr("A flow has a limit of %1 steps.").arg(limits::flowSteps));
    step.id = unusedId(flow, step);
    step.reviews = asReview ? source : QString();
    const QString sourceReference = Reference{effectiveSource(flow, source)}.text();
    step.input = asReview ? step.defaultInput() : sourceReference;
    // The last step gives the answer, so a step on a side branch is inserted before it.
    if (asReview)
        flow.steps.insert(flow.indexOf(source) + 1, step);
    else if (flow.steps.isEmpty() || flow.answerText() == sourceReference)
        flow.steps.append(step);
    else
        flow.steps.insert(flow.steps.size() - 1, step);
    return flow;
}

Flow withStepRemoved(Flow flow, const QString &id)
{
    if (!flow.step(id))
        return flow;
    const FlowStep removed = flow.steps.takeAt(flow.indexOf(id));
    const QStringList sources = removed.sources();
    flow.answer = changedText(flow.answer, id, {});
    return withSourceChanged(flow, id, sources.size() == 1 ? sources.first() : QString());
}

Result<Flow> withStepRenamed(Flow flow, const QString &id, const QString &newId)
{
    if (newId == id || !flow.step(id))
        return flow;
    if (const Result<> named = checkStepName(newId); !named)
        return fail(named.error());
    if (flow.step(newId))
        return fail(Tr::tr("Another step is called “%1”.").arg(newId));
    flow.steps[flow.indexOf(id)].id = newId;
    return withSourceChanged(flow, id, newId);
}

Result<Flow> withConnection(Flow flow, const QString &from, const QString &target)
{
    const QString source = effectiveSource(flow, from);
    const QString reference = Reference{source}.text();
    if (target == answerTarget) {
        if (!flow.answer.contains(reference))
            flow.answer = withParagraph(flow.answer, reference);
        return flow;
    }
    if (!flow.step(target) || flow.step(target)->sources().contains(source))
        return flow;
    const bool hadCycle = !flow.findCycle().isEmpty();
    FlowStep &step = flow.steps[flow.indexOf(target)];
    step.input = withParagraph(step.input, reference);
    if (!hadCycle && !flow.findCycle().isEmpty())
        return fail(Tr::tr("“%1” cannot feed “%2”: they would wait for each other. To send work "
                           "back, add a review.")
                        .arg(source, target));
    return flow;
}

Flow withoutConnection(Flow flow, const QString &source, const QString &target)
{
    if (target == answerTarget)
        flow.answer = changedText(flow.answer, source, {});
    else if (flow.step(target))
        changeSource(flow.steps[flow.indexOf(target)], source, {});
    return flow;
}

} // namespace sw
