#include "core/flow/flow.h"

#include "core/base/tr.h"

#include <QSet>

namespace sw {

QString FlowStep::defaultInput() const
{
    if (reviews.isEmpty())
        return u"{message}"_s;
    return (isScript() ? u"{%1}"_s : u"Request:\n{message}\n\nTo review:\n{%1}"_s).arg(reviews);
}

QList<Reference> FlowStep::references() const
{
    QList<Reference> found = referencesIn(input);
    for (const QString &argument : arguments)
        found += referencesIn(argument);
    for (const SkillChoice &choice : setup.skills)
        found += referencesWithin(choice.values);
    return found;
}

QStringList FlowStep::sources() const
{
    QStringList names = reviews.isEmpty() ? QStringList() : QStringList{reviews};
    for (const Reference &reference : references())
        names.append(reference.source);
    names.removeDuplicates();
    return names;
}

QString FlowStep::summary() const
{
    QStringList names;
    for (const SkillChoice &choice : setup.skills) {
        if (choice.isEnabled)
            names.append(choice.reference);
    }
    if (isScript())
        return names.value(0) + u'/' + script.section(u'/', -1);
    return names.isEmpty() ? Tr::tr("No skill") : names.join(" + ");
}

qsizetype Flow::indexOf(const QString &id) const
{
    const auto found = std::ranges::find(steps, id, &FlowStep::id);
    return found == steps.end() ? -1 : found - steps.begin();
}

const FlowStep *Flow::step(const QString &id) const
{
    const qsizetype index = indexOf(id);
    return index < 0 ? nullptr : &steps[index];
}

const FlowStep *Flow::reviewerOf(const QString &id) const
{
    const auto found = std::ranges::find(steps, id, &FlowStep::reviews);
    return found == steps.end() || id.isEmpty() ? nullptr : &*found;
}

QString Flow::answerText() const
{
    if (!answer.isEmpty() || steps.isEmpty())
        return answer;
    const FlowStep &last = steps.last();
    return Reference{last.reviews.isEmpty() ? last.id : last.reviews}.text();
}

QStringList Flow::prerequisitesOf(const FlowStep &waiting) const
{
    QStringList ids;
    for (const QString &source : waiting.sources()) {
        if (step(source))
            ids.append(source);
        if (const FlowStep *reviewer = reviewerOf(source); reviewer && reviewer->id != waiting.id)
            ids.append(reviewer->id);
    }
    ids.removeDuplicates();
    return ids;
}

QStringList Flow::dependentsOf(const QString &id) const
{
    QMultiHash<QString, QString> waitingFor;
    for (const FlowStep &each : steps) {
        for (const QString &prerequisite : prerequisitesOf(each))
            waitingFor.insert(prerequisite, each.id);
    }
    QStringList found = {id};
    for (qsizetype i = 0; i < found.size(); ++i) {
        found += waitingFor.values(found[i]);
        found.removeDuplicates();
    }
    return found.sliced(1);
}

QStringList Flow::findCycle() const
{
    QSet<QString> visited;
    QStringList path;
    const std::function<bool(const QString &)> leadsBack = [&](const QString &id) {
        if (path.contains(id)) {
            path = path.sliced(path.indexOf(id)) << id;
            return true;
        }
        if (visited.contains(id))
            return false;
        visited.insert(id);
        path.append(id);
        if (std::ranges::any_of(prerequisitesOf(*step(id)), leadsBack))
            return true;
        path.removeLast();
        return false;
    };
    return std::ranges::any_of(steps, leadsBack, &FlowStep::id) ? path : QStringList();
}

qsizetype Flow::requestCount() const
{
    return std::ranges::count(steps, false, &FlowStep::isScript);
}

Flow withDrafts(Flow flow)
{
    for (FlowStep &step : flow.steps) {
        for (SkillChoice &choice : step.setup.skills)
            choice.usesDraft = true;
    }
    return flow;
}

} // namespace sw
