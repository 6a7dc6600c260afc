#pragma once

#include "core/lint/clientcatalog.h"
#include "core/route/router.h"
#include "core/run/skillset.h"

namespace sw {

/// A skill that a model may load.
struct Offer
{
    QString name;
    QString description;
    QString whenToUse;
    QString path;
    QStringList missing; ///< Requirements that this computer lacks.
    QStringList compatibleModels;
    qsizetype tokens = 0; ///< Of its instructions.
    bool isAlwaysActive = false;
    SkillChoice choice; ///< Used to load it.

    /// The description that the model sees in the catalog.
    QString summary() const;
};

/// The skills that the model may load, in the library's order. Excludes those that the Setup names,
/// enabled or not, and those that are broken, shadowed or user-only.
QList<Offer> offersFor(const Setup &setup, const SkillSet &skills);

/// What that client would list if it had the library's skills. This blocks.
ClientCatalog catalogIn(const Client &client, const SkillSet &skills,
                        std::optional<int> contextTokens = {});
/// `skills`, offered as `catalog` has them in place of our shortlist.
SkillSet withCatalog(SkillSet skills, const ClientCatalog &catalog);

/// Fails, with the reason, if no model would ever be asked to choose the skill at `path`.
[[nodiscard]] Result<> checkIsOffered(const QString &path, const SkillSet &skills);

/// A request to rank `offers` for `text`, with the drafts in place of the saved skills.
RouteRequest routeRequestFor(const QString &text, const QList<Offer> &offers,
                             const SkillSet &skills);

/// The same, among all that the library offers.
RouteRequest routeRequestFor(const QString &text, const SkillSet &skills);

/// The offers that appear in `ranking`, in ranked order.
QList<Offer> offersRanked(const QList<Offer> &offers, const Ranking &ranking);

/// `<available_skills>`, as the Agent Skills specification has it.
QString catalogText(const QList<Offer> &offers);

/// Whether a `compatible` list names the model. Names may hold `*`, and an empty list matches every
/// model.
bool isCompatible(const QStringList &compatibleModels, const QString &model);

} // namespace sw
