#include "core/eval/grade.h"

#include "core/base/tr.h"

#include <QJsonArray>

namespace sw {

namespace {

Outcome outcomeNamed(const QJsonValue &name)
{
    return outcomeNames().contains(name.toString())
               ? Outcome(outcomeNames().indexOf(name.toString()))
               : Outcome::Error;
}

} // namespace

QString Grade::title() const
{
    return followUp == 0 ? text : Tr::tr("Follow-up %1: %2").arg(QString::number(followUp), text);
}

Outcome outcomeOf(const QList<Grade> &grades)
{
    const bool areAllWaived = std::ranges::all_of(grades, &Grade::isWaived);
    for (const Outcome outcome :
         {Outcome::Failed, Outcome::Pending, Outcome::Error, Outcome::Passed}) {
        const auto has = [&](const Grade &grade) {
            return grade.outcome() == outcome && (areAllWaived || !grade.isWaived);
        };
        if (std::ranges::any_of(grades, has))
            return outcome;
    }
    return Outcome::Error;
}

QJsonArray gradesToJson(const QList<Grade> &grades)
{
    QJsonArray json;
    for (const Grade &grade : grades) {
        QJsonObject item{{"text", grade.text},
                         {"outcome", outcomeNames().at(int(grade.given))},
                         {"evidence", grade.evidence},
                         {"by_judge", grade.isByJudge}};
        if (grade.overruled)
            item.insert("overruled", outcomeNames().at(int(*grade.overruled)));
        if (grade.isSkillOnly)
            item.insert("about_loading", true);
        if (grade.layer != Layer::Content)
            item.insert("layer", layerNames().at(int(grade.layer)));
        if (grade.isWaived)
            item.insert("waived", true);
        if (grade.isOnFolder)
            item.insert("on_folder", true);
        if (grade.followUp > 0)
            item.insert("follow_up", grade.followUp);
        json.append(item);
    }
    return json;
}

QList<Grade> gradesFromJson(const QJsonArray &json)
{
    QList<Grade> grades;
    for (const QJsonValue item : json) {
        const qsizetype layer = layerNames().indexOf(item["layer"].toString());
        grades.append({item["text"].toString(), outcomeNamed(item["outcome"]),
                       item["evidence"].toString(), item["by_judge"].toBool(),
                       item["overruled"].isString() ? std::optional(outcomeNamed(item["overruled"]))
                                                    : std::nullopt,
                       item["about_loading"].toBool(), layer < 0 ? Layer::Content : Layer(layer),
                       item["waived"].toBool(), item["on_folder"].toBool(),
                       item["follow_up"].toInt()});
    }
    return grades;
}

} // namespace sw
