#include "core/run/offers.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {

QString Offer::summary() const
{
    constexpr qsizetype maxLength = 1536;
    return firstCodePoints((description + u' ' + whenToUse).simplified(), maxLength);
}

QList<Offer> offersFor(const Setup &setup, const SkillSet &skills)
{
    QSet<QString> taken;
    for (const SkillChoice &choice : setup.skills)
        taken.insert(skills.peekOrEmpty(choice).name);

    QList<Offer> offers;
    const auto offer = [&](const SkillInfo &skill, const SkillChoice &choice,
                           const QList<UnmetRequirement> &shortfalls) {
        if (skill.firstError() || !skill.loading.modelMayLoad || taken.contains(skill.name))
            return;
        taken.insert(skill.name);
        QStringList missing;
        for (const UnmetRequirement &shortfall : shortfalls)
            missing.append(shortfall.name);
        offers.append({skill.name, skill.description, skill.loading.whenToUse, skill.path, missing,
                       skill.modelHint.compatible, skill.loading.tokens,
                       skill.loading.isAlwaysActive, choice});
    };
    for (const SkillChoice &choice : skills.offered) {
        Skill skill = skills.loadOrEmpty(choice);
        skill.loading.isAlwaysActive = false;
        offer(skill, choice, {});
        taken.insert(skill.name);
    }
    if (!skills.offersLibrary)
        return offers;
    for (const CatalogEntry &entry : skills.catalog.entries()) {
        const auto draft = skills.drafts.constFind(entry.skill.path);
        if (entry.shadowedBy.isEmpty() && !entry.usesProblem && skills.catalog.isInPlay(entry))
            offer(draft == skills.drafts.cend() ? entry.skill : *draft, {entry.skill.path, true},
                  entry.missing);
    }
    if (const auto &fixed = skills.fixedCatalog) {
        offers.removeIf([&](const Offer &each) { return !fixed->contains(each.path); });
        for (Offer &each : offers) {
            each.description = fixed->value(each.path);
            each.whenToUse.clear();
        }
    }
    return offers;
}

ClientCatalog catalogIn(const Client &client, const SkillSet &skills,
                        std::optional<int> contextTokens)
{
    QList<SkillInfo> inPlay;
    for (const CatalogEntry &entry : skills.catalog.entries()) {
        if (entry.shadowedBy.isEmpty() && skills.catalog.isInPlay(entry))
            inPlay.append(entry.skill);
    }
    return ClientCatalog::of(client, inPlay, skills.drafts, contextTokens);
}

SkillSet withCatalog(SkillSet skills, const ClientCatalog &catalog)
{
    skills.fixedCatalog.emplace();
    for (const ClientCatalog::Entry &entry : catalog.entries) {
        if (entry.fit != ClientCatalog::Fit::Absent)
            skills.fixedCatalog->insert(entry.path, entry.description);
    }
    return skills;
}

Result<> checkIsOffered(const QString &path, const SkillSet &skills)
{
    const CatalogEntry *entry = skills.catalog.entryAt(path);
    if (!entry)
        return fail(Tr::tr("This skill is not in the library, so no model is offered it."));
    const SkillInfo skill = skills.drafts.value(path, {entry->skill});
    QString reason;
    if (const Diagnostic *error = skill.firstError())
        reason = repairFirst(*error).message;
    else if (!entry->shadowedBy.isEmpty() || entry->usesProblem)
        reason = entry->libraryDiagnostics().first().message;
    else if (!skills.catalog.isInPlay(*entry))
        reason = Tr::tr(
            "It is an example, and examples are not routed beside your own skills unless you ask.");
    else if (!skill.loading.modelMayLoad)
        reason = Tr::tr("It has “disable-model-invocation: true”.");
    else if (skill.loading.isAlwaysActive)
        reason = Tr::tr("It is always active.");
    else if (skill.name != entry->skill.name && skills.catalog.locateByName(skill.name, {}))
        reason = Tr::tr("Another skill has that name.");
    if (reason.isEmpty())
        return {};
    return fail(Tr::tr("No model is offered “%1”. %2").arg(skill.name, reason));
}

RouteRequest routeRequestFor(const QString &text, const QList<Offer> &offers,
                             const SkillSet &skills)
{
    QSet<QString> paths;
    for (const Offer &offer : offers)
        paths.insert(offer.path);
    RouteRequest request{text, skills.catalog};
    request.options.isEligible = [paths](const QString &path) { return paths.contains(path); };
    for (const Skill &draft : skills.drafts)
        request.drafts.append(RouteDocument::of(draft));
    return request;
}

RouteRequest routeRequestFor(const QString &text, const SkillSet &skills)
{
    QList<Offer> offers = offersFor({}, skills);
    offers.removeIf(std::mem_fn(&Offer::isAlwaysActive));
    return routeRequestFor(text, offers, skills);
}

QList<Offer> offersRanked(const QList<Offer> &offers, const Ranking &ranking)
{
    QList<Offer> ranked;
    for (const Match &match : ranking.matches) {
        if (const auto offer = std::ranges::find(offers, match.path, &Offer::path);
            offer != offers.end())
            ranked.append(*offer);
    }
    return ranked;
}

QString catalogText(const QList<Offer> &offers)
{
    QString text = "<available_skills>\n";
    for (const Offer &offer : offers) {
        text += u"<skill><name>%1</name><description>%2</description>"_s.arg(
            offer.name.toHtmlEscaped(), offer.summary().toHtmlEscaped());
        if (!offer.missing.isEmpty())
            text += u"<available>false</available><missing>%1</missing>"_s.arg(
                offer.missing.join(", ").toHtmlEscaped());
        text += "</skill>\n";
    }
    return text + "</available_skills>";
}

bool isCompatible(const QStringList &compatibleModels, const QString &model)
{
    // "gpt-4o" also names "openai/gpt-4o" and "gpt-4o-2024-08-06".
    return compatibleModels.isEmpty()
           || std::ranges::any_of(compatibleModels, [&](const QString &name) {
                  const QString pattern = QRegularExpression::escape(name).replace("\\*", ".*");
                  return model.contains(
                      QRegularExpression(u"(?:^|/)%1(?:$|[-:@])"_s.arg(pattern),
                                         QRegularExpression::CaseInsensitiveOption));
              });
}

} // namespace sw
