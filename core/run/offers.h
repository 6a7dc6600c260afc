#pragma once

#include "core/run/skillset.h"

namespace sw {

/// A skill that a model may load, as its catalog shows it.
struct Offer
{
    QString name;
    QString description;
    QString path;
    QStringList missing; ///< Requirements that this computer lacks.
    QStringList compatibleModels;
    qsizetype tokens = 0; ///< Of its instructions.
    bool isAlwaysActive = false;
};

/// The skills that a Setup leaves to the model, in the library's order: not those that it names,
/// enabled or not, and none that is broken, shadowed or for the user alone.
QList<Offer> offersFor(const Setup &setup, const SkillSet &skills);

/// How many of the first fit a catalog that leaves a small model room to answer.
qsizetype offersThatFit(const QList<Offer> &offers);

/// `<available_skills>`, as the Agent Skills specification has it.
QString catalogText(const QList<Offer> &offers);

/// Whether a `compatible` list names the model. Names may hold `*`, and an empty list names all.
bool isCompatible(const QStringList &compatibleModels, const QString &model);

} // namespace sw
