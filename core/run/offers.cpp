#include "core/run/offers.h"

#include "core/base/inputlimits.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {

QList<Offer> offersFor(const Setup &setup, const SkillSet &skills)
{
    constexpr qsizetype maxDescription = 1536;
    QSet<QString> taken;
    for (const SkillChoice &choice : setup.skills)
        taken.insert(skills.peek(choice).value_or(ResolvedSkill()).skill.name);

    QList<Offer> offers;
    for (const CatalogEntry &entry : skills.catalog.entries()) {
        const auto draft = skills.drafts.constFind(entry.skill.path);
        const SkillInfo &skill = draft == skills.drafts.cend() ? entry.skill : *draft;
        if (!entry.shadowedBy.isEmpty() || entry.usesProblem || skill.firstError()
            || !skill.loading.modelMayLoad || taken.contains(skill.name))
            continue;
        taken.insert(skill.name);
        Offer &offer = offers.emplace_back(Offer{
            skill.name,
            (skill.description + u' ' + skill.loading.whenToUse).simplified().left(maxDescription),
            skill.path,
            {},
            skill.modelHint.compatible,
            skill.loading.tokens,
            skill.loading.isAlwaysActive});
        for (const Shortfall &shortfall : entry.missing)
            offer.missing.append(shortfall.name);
    }
    return offers;
}

qsizetype offersThatFit(const QList<Offer> &offers)
{
    constexpr qsizetype tokensOfMarkup = 15;
    qsizetype tokens = 0;
    return std::ranges::find_if(offers,
                                [&](const Offer &offer) {
                                    tokens += estimateTokens(offer.name + offer.description)
                                              + tokensOfMarkup;
                                    return tokens > limits::catalogTokens;
                                })
           - offers.begin();
}

QString catalogText(const QList<Offer> &offers)
{
    QString text = "<available_skills>\n";
    for (const Offer &offer : offers) {
        text += u"<skill><name>%1</name><description>%2</description>"_s.arg(
            offer.name.toHtmlEscaped(), offer.description.toHtmlEscaped());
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
