#include "core/improve/coverage.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/skill/fieldedits.h"

#include <QSet>

#include <numeric>

namespace sw {

namespace {

const QString reportKind = u"coverage"_s;
const QStringList effectNames = {"none", "helps", "hurts"};
constexpr qsizetype mostSections = 100;
constexpr double riskOfAPass = significance / 2;

/// With every error counted against that verdict.
double tailFor(Verdict verdict, const QList<PairedTally> &pairs)
{
    const Tails tails = tailsWithinCases(withErrorsAgainst(verdict, pairs));
    return verdict == Verdict::Better ? tails.better : tails.worse;
}

/// Of `cases`, those that differ in the direction of `verdict`.
QList<qsizetype> casesBehind(Verdict verdict, const QList<PairedTally> &pairs,
                             const QList<qsizetype> &cases)
{
    QList<qsizetype> behind;
    for (qsizetype i = 0; i < pairs.size(); ++i) {
        if (pairs[i].difference().value_or(0) * (verdict == Verdict::Better ? 1 : -1) > 0)
            behind.append(cases[i]);
    }
    return behind;
}

bool hasErrors(const QList<PairedTally> &pairs)
{
    return std::ranges::any_of(pairs, [](const PairedTally &pair) {
        return pair.candidate.errors + pair.baseline.errors > 0;
    });
}

/// Enough that cases which always need the section are well below `risk`.
int repeatsToReach(double risk, qsizetype cases)
{
    int repeats = 3;
    const auto tailAt = [cases](int count) {
        return tailsWithinCases(QList<PairedTally>(cases, {{.passed = count}, {.failed = count}}))
            .better;
    };
    while (repeats < EvalOptions::maxRepeats && tailAt(repeats) > risk / 4)
        ++repeats;
    return repeats;
}

} // namespace

QString SectionEffect::text() const
{
    if (kind == Kind::Helps)
        return cases.size() == 1 ? Tr::tr("1 case needs this")
                                 : Tr::tr("%1 cases need this").arg(cases.size());
    if (kind == Kind::Hurts)
        return cases.size() == 1 ? Tr::tr("1 case is better without this")
                                 : Tr::tr("%1 cases are better without this").arg(cases.size());
    if (kind == Kind::Unknown)
        return Tr::tr("Unknown, after errors");
    return doesSkillFailAll ? Tr::tr("Every case fails, with or without this")
                            : Tr::tr("No case depends on this");
}

bool CoverageReport::exists(const ExperimentStore &store, const QString &skillPath)
{
    return !store.load(skillPath, reportKind).isEmpty();
}

CoverageReport CoverageReport::load(const ExperimentStore &store, const Skill &skill)
{
    const QJsonObject json = store.load(skill.path, reportKind);
    const QJsonArray stored = json["sections"].toArray();
    CoverageReport report{.rate = json["pass_rate"].toDouble()};
    for (const SkillSection &section : sectionsOfInstructions(skill)) {
        const auto same = std::find_if(stored.begin(), stored.end(), [&](const QJsonValue &each) {
            return each["sha256"] == section.hash;
        });
        if (same == stored.end())
            continue;
        const QJsonValue entry = *same;
        const qsizetype effect = effectNames.indexOf(entry["effect"].toString());
        report.sections.append(
            {section, effect < 0 ? SectionEffect::Kind::Unknown : SectionEffect::Kind(effect),
             entry["cases"].toVariant().toStringList(), report.rate == 0});
    }
    return report;
}

QJsonObject CoverageReport::toJson() const
{
    QJsonArray list;
    for (const auto &[section, kind, cases, doesSkillFailAll] : sections)
        list.append(QJsonObject{{"heading", section.heading},
                                {"line", section.line},
                                {"tokens", section.tokens},
                                {"sha256", section.hash},
                                {"effect", kind == SectionEffect::Kind::Unknown
                                               ? QJsonValue()
                                               : effectNames.at(int(kind))},
                                {"cases", QJsonArray::fromStringList(cases)}});
    return {{"sections", list}, {"pass_rate", rate}};
}

Result<qsizetype> Coverage::requestCount(const Scorer &scorer, int repeats)
{
    const qsizetype sections = sectionsOfInstructions(scorer.skill).size();
    if (sections == 0)
        return fail(tr("Coverage tests the sections of a skill. Divide its instructions with "
                       "headings first."));
    if (sections > mostSections)
        return fail(tr("Coverage tests at most %1 sections.").arg(mostSections));
    return scorer.requestsFor((sections + 1) * scorer.cases.size() * repeats);
}

Coverage::Coverage(Scorer scorer, const Options &options, ExperimentStore store)
    : Experiment(std::move(scorer), kind, {{"repeat", options.repeats}}, options.budget,
                 options.resumes, store)
    , m_repeats(options.repeats)
    , m_cases(m_scorer.cases.size())
{
    std::iota(m_cases.begin(), m_cases.end(), 0);
    for (const SkillSection &section : sectionsOfInstructions(m_scorer.skill))
        m_report.sections.append({section});
    startLater([this] {
        enter(tr("Running the cases with the whole skill…"));
        sample(m_scorer.skill, m_cases, 0, m_repeats, asReference([this](const Scoring &full) {
                   m_full = full;
                   m_report.rate = full.rate();
                   for (SectionEffect &each : m_report.sections)
                       each.doesSkillFailAll = m_report.rate == 0;
                   screen(0);
               }));
    });
}

Skill Coverage::without(qsizetype section) const
{
    return m_scorer.withText(
        RangeEdit{m_report.sections[section].section.range}.appliedTo(m_scorer.skill.text));
}

/// At temperature 0 a model would repeat its luck with one text, and that would pass for an effect.
/// So each draw after the first has its own meaningless comment above the instructions.
void Coverage::sample(const Skill &skill, const QList<qsizetype> &cases, int firstDraw, int repeats,
                      const Scorer::Done &then)
{
    const QString marked =
        u"<!-- %1 -->\n\n"_s.arg(firstDraw) + fieldValue(skill, {"instructions"}).toString();
    const Skill drawn =
        firstDraw == 0
            ? skill
            : m_scorer.withText(withField(skill, {"instructions"}, marked).value_or(skill.text));
    score(drawn, cases, 1, [=, this](const Scoring &first) {
        if (m_report.error.isEmpty())
            m_report.error = first.error;
        if (repeats == 1) {
            then(first);
            return;
        }
        sample(skill, cases, firstDraw + 1, repeats - 1, [first, then](Scoring sum) {
            for (qsizetype i = 0; i < sum.tallies.size(); ++i)
                sum.tallies[i] += first.tallies[i];
            then(sum);
        });
    });
}

void Coverage::screen(qsizetype section)
{
    const qsizetype count = m_report.sections.size();
    if (section == count) {
        recheckFullSkill();
        return;
    }
    enter(tr("Without section %1 of %2: %3")
              .arg(section + 1)
              .arg(count)
              .arg(m_report.sections[section].section.heading));
    sample(without(section), m_cases, 0, m_repeats, [=, this](const Scoring &rest) {
        const QList<PairedTally> pairs = pairsOf(m_full, rest);
        const Tails tails = tailsWithinCases(pairs);
        const Verdict verdict = tails.better <= tails.worse ? Verdict::Better : Verdict::Worse;
        const Suspect suspect{section, verdict, casesBehind(verdict, pairs, m_cases)};
        m_report.sections[section].kind =
            hasErrors(pairs) ? SectionEffect::Kind::Unknown : SectionEffect::Kind::None;
        if (tailFor(verdict, pairs) <= riskOfAPass / double(2 * count))
            mark(suspect);
        else if (!suspect.cases.isEmpty())
            m_suspects.append(suspect);
        screen(section + 1);
    });
}

void Coverage::recheckFullSkill()
{
    if (m_suspects.isEmpty()) {
        recheck(0);
        return;
    }
    QSet<qsizetype> all;
    for (const Suspect &suspect : std::as_const(m_suspects)) {
        all.unite({suspect.cases.begin(), suspect.cases.end()});
        m_recheckRepeats =
            std::max(m_recheckRepeats,
                     repeatsToReach(riskOfAPass / double(m_suspects.size()), suspect.cases.size()));
    }
    m_cases = all.values();
    std::ranges::sort(m_cases);
    enter(tr("Running the cases that differed again…"));
    sample(m_scorer.skill, m_cases, m_repeats, m_recheckRepeats, [this](const Scoring &full) {
        m_full = full;
        recheck(0);
    });
}

void Coverage::recheck(qsizetype suspect)
{
    if (suspect == m_suspects.size()) {
        logIfFailed(lcRun, "store a coverage",
                    m_store.save(m_scorer.skill.path, reportKind, m_report.toJson()));
        conclude();
        return;
    }
    const Suspect tested = m_suspects[suspect];
    enter(tr("Again without “%1”").arg(m_report.sections[tested.section].section.heading));
    sample(without(tested.section), tested.cases, m_repeats, m_recheckRepeats,
           [=, this](const Scoring &rest) {
               QList<PairedTally> pairs;
               for (qsizetype i = 0; i < tested.cases.size(); ++i)
                   pairs.append(
                       {m_full.tallies[m_cases.indexOf(tested.cases[i])], rest.tallies[i]});
               if (tailFor(tested.verdict, pairs) <= riskOfAPass / double(m_suspects.size()))
                   mark({tested.section, tested.verdict,
                         casesBehind(tested.verdict, pairs, tested.cases)});
               else if (hasErrors(pairs))
                   m_report.sections[tested.section].kind = SectionEffect::Kind::Unknown;
               recheck(suspect + 1);
           });
}

void Coverage::mark(const Suspect &suspect)
{
    SectionEffect &effect = m_report.sections[suspect.section];
    effect.kind = suspect.verdict == Verdict::Better ? SectionEffect::Kind::Helps
                                                     : SectionEffect::Kind::Hurts;
    for (const qsizetype index : suspect.cases)
        effect.cases.append(m_scorer.cases[index].title);
}

} // namespace sw
