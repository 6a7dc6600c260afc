#include "core/improve/improvement.h"

#include "core/base/log.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/lint/textchecks.h"
#include "core/skill/fieldedits.h"

namespace sw {

namespace {

const QString practisedKind = u"practised"_s;

QStringList practisedKeys(const ExperimentStore &store, const QString &skillPath)
{
    return store.load(skillPath, practisedKind).value("keys").toVariant().toStringList();
}

} // namespace

Result<ImprovementTask> ImprovementTask::create(Scorer scorer, ImprovedField field,
                                                const Arm &proposer, const ExperimentStore &store)
{
    const Setup &setup = proposer.setup;
    const Arm model{{.provider = setup.provider,
                     .model = chooseModel(setup, scorer.skill.modelHint, proposer.provider),
                     .reasoning = setup.reasoning},
                    proposer.provider};
    return CaseSplit::of(scorer.cases, practisedKeys(store, scorer.skill.path))
        .map([&](const CaseSplit &split) {
            return ImprovementTask{std::move(scorer), field, model, split};
        });
}

qsizetype Improvement::mostRequests(const ImprovementTask &task, const Options &options)
{
    return options.rounds
           + task.scorer.requestsFor(options.repeats
                                     * (task.split.practice.size() * (options.rounds + 1)
                                        + 2 * task.split.heldOut.size()));
}

Improvement::Improvement(ImprovementTask task, const Options &options, Runner &runner,
                         ExperimentStore store)
    : Experiment(task.scorer, task.kind(),
                 {{"repeat", options.repeats},
                  {"rounds", options.rounds},
                  {"shorter", options.aimsAtFewerTokens}},
                 options.budget, options.resumes, store)
    , m_task(std::move(task))
    , m_options(options)
    , m_runner(runner)
    , m_best(m_scorer.skill)
    , m_tried(textOf(m_best))
{
    QStringList keys = practisedKeys(m_store, m_best.path);
    for (const qsizetype index : m_task.split.practice)
        keys.append(CaseSplit::keyOf(m_scorer.cases[index]));
    keys.removeDuplicates();
    logIfFailed(
        lcRun, "store the practice cases",
        m_store.save(m_best.path, practisedKind, {{"keys", QJsonArray::fromStringList(keys)}}));
    startLater([this] {
        enter(tr("Scoring the present text…"));
        score(m_best, m_task.split.practice, m_options.repeats,
              asReference([this](const Scoring &scoring) {
                  m_bestScoring = scoring;
                  endRound({{}, scoring.rate(), estimateTokens(textOf(m_best))});
              }));
    });
}

QString Improvement::whyNothing() const
{
    if (std::ranges::any_of(m_rounds.mid(1),
                            [](const Round &round) { return round.rate.has_value(); }))
        return tr("No edit did better than the present text.");
    if (m_rounds.size() > 1)
        return tr("The model proposed no edit that could be used, so nothing was tested. A larger "
                  "model may do better.");
    if (m_options.aimsAtFewerTokens)
        return tr("Every practice case fails, so they cannot show what is safe to cut.");
    return tr("None of the %L1 practice cases fails, so there is nothing to learn from. The other "
              "%L2 are kept back. Add harder ones.")
        .arg(m_task.split.practice.size())
        .arg(m_task.split.heldOut.size());
}

void Improvement::propose()
{
    enter(tr("Round %1 of %2: asking for edits…").arg(m_rounds.size()).arg(m_options.rounds));
    ask(m_runner, {m_task.proposer, question()}, [this](const Result<QString> &reply) {
        const Result<ProposedEdits> edits = reply.and_then([this](const QString &text) {
            return ProposedEdits::apply(text, textOf(m_best), m_task.field);
        });
        if (edits)
            tryEdits(*edits);
        else
            endRound(
                {.rejection = edits.error().message, .hadNoEdit = edits.error().code == "no-edit"});
    });
}

Result<Skill> Improvement::candidateOf(const ProposedEdits &edits) const
{
    const QString present = textOf(m_best);
    // Scored twice, the same text could win by chance.
    if (m_tried.contains(edits.result))
        return fail(tr("That text was tried before."));
    if (edits.result.isEmpty()
        || (m_task.field == ImprovedField::Description && codePoints(edits.result) > 1024))
        return fail(tr("The text would be empty, or longer than it may be."));
    if (m_options.aimsAtFewerTokens && estimateTokens(edits.result) >= estimateTokens(present))
        return fail(tr("It is not shorter."));
    for (const Parameter &parameter : m_best.parameters) {
        if (const QString placeholder = u'{' + parameter.name + u'}';
            present.contains(placeholder) && !edits.result.contains(placeholder))
            return fail(tr("It drops the placeholder %1.").arg(placeholder));
    }
    QList<ScoredCase> practice;
    for (const qsizetype index : m_task.split.practice)
        practice.append(m_scorer.cases[index]);
    return edits.checkCopiesNothing(m_scorer.skill.text, practice)
        .and_then([&] { return withField(m_best, {fieldNameOf(m_task.field)}, edits.result); })
        .map(std::bind_front(&Scorer::withText, &m_scorer));
}

void Improvement::tryEdits(const ProposedEdits &edits)
{
    const Result<Skill> candidate = candidateOf(edits);
    if (!candidate) {
        endRound({.edits = edits.summary, .rejection = candidate.error().message});
        return;
    }
    m_tried.append(edits.result);
    enter(tr("Round %1 of %2: scoring the edits…").arg(m_rounds.size()).arg(m_options.rounds));
    score(*candidate, m_task.split.practice, m_options.repeats,
          [this, edits, skill = *candidate](const Scoring &scoring) {
              // A text must not win on the few cases that happened to get an answer.
              const Proposal paired{
                  .heldOut = withErrorsAgainst(Verdict::Better, pairsOf(scoring, m_bestScoring))};
              const double gain = paired.rate(Side::Candidate) - paired.rate(Side::Baseline);
              Round round{edits.summary, scoring.rate(), estimateTokens(edits.result)};
              if (gain > (m_options.aimsAtFewerTokens ? -1e-9 : 1e-9)) {
                  m_best = skill;
                  m_bestScoring = scoring;
              } else {
                  round.rejection =
                      QString((gain < 0 ? tr("It passed less.") : tr("It passed no more.")) + u' '
                              + scoring.error)
                          .trimmed();
              }
              endRound(round);
          });
}

void Improvement::endRound(const Round &round)
{
    m_rounds.append(round);
    if (m_rounds.size() <= m_options.rounds
        && (m_options.aimsAtFewerTokens ? m_bestScoring.rate() > 0
                                        : !m_bestScoring.failures.isEmpty()))
        propose();
    else if (m_best.text != m_scorer.skill.text)
        scoreHeldOut();
    else
        conclude();
}

void Improvement::scoreHeldOut()
{
    enter(tr("Testing the best on the cases that it never saw…"));
    score(m_scorer.skill, m_task.split.heldOut, m_options.repeats, [this](const Scoring &before) {
        score(m_best, m_task.split.heldOut, m_options.repeats,
              [this, before](const Scoring &after) {
                  m_proposal = {m_task.field, m_options.aimsAtFewerTokens, textOf(m_scorer.skill),
                                textOf(m_best), byMessage(pairsOf(after, before))};
                  conclude();
              });
    });
}

/// Cases with one message rise and fall together, so they are one piece of evidence.
QList<PairedTally> Improvement::byMessage(const QList<PairedTally> &heldOut) const
{
    QMap<QString, PairedTally> sums;
    for (qsizetype i = 0; i < heldOut.size(); ++i) {
        PairedTally &sum = sums[CaseSplit::keyOf(m_scorer.cases[m_task.split.heldOut[i]])];
        sum.candidate += heldOut[i].candidate;
        sum.baseline += heldOut[i].baseline;
    }
    return sums.values();
}

Question Improvement::question() const
{
    constexpr qsizetype failuresInRound = 6;
    const Skill &skill = m_scorer.skill;
    QString text = u"Improve the %1 of the skill \"%2\" of a language model. "_s.arg(
        fieldNameOf(m_task.field), skill.name);
    if (m_task.field == ImprovedField::Description)
        text +=
            u"A model reads only the descriptions of skills to choose one for a request. A good one says what the skill does, when to use it and when not, in the words that users would write, within 1,000 characters. The skill's instructions begin:\n\n<instructions>\n%1\n</instructions>"_s
                .arg(firstCodePoints(withKeysReplaced(skill.instructions), 1500));
    else
        text +=
            u"The skill's purpose: %1 Keep every {placeholder}, and all that already works."_s.arg(
                withKeysReplaced(skill.description));
    text += "\n\n<present>\n" + withKeysReplaced(textOf(m_best)) + "\n</present>\n\n";
    if (m_options.aimsAtFewerTokens) {
        text += "Make it shorter. Delete or condense what a model would do anyway, and what is "
                "said twice.";
    } else {
        // Each round shows others, if there are many.
        const QStringList &failures = m_bestScoring.failures;
        text += "With it, these went wrong:";
        for (qsizetype i = 0; i < std::min(failuresInRound, failures.size()); ++i)
            text +=
                "\n\n" + failures[((m_rounds.size() - 1) * failuresInRound + i) % failures.size()];
        text += "\n\nMend the general cause. Do not quote these cases or their answers: your text "
                "will be tested on others.";
    }
    for (const Round &round : m_rounds) {
        if (!round.rejection.isEmpty() && !round.edits.isEmpty())
            text += "\n\n<rejected>" + round.edits + "</rejected> " + round.rejection;
    }
    const Round &last = m_rounds.last();
    if (last.hadNoEdit && !m_options.aimsAtFewerTokens)
        return {text + "\n\nKeep its language. " + ProposedEdits::simplestFormat(m_task.field)};
    if (!last.rejection.isEmpty() && last.edits.isEmpty())
        text += "\n\nThe last reply could not be used. " + last.rejection;
    return {text + "\n\nKeep its language. " + ProposedEdits::format(m_task.field)};
}

QString Improvement::textOf(const Skill &skill) const
{
    return fieldValue(skill, {fieldNameOf(m_task.field)}).toString();
}

} // namespace sw
