#include "core/eval/improvement.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "core/run/runner.h"
#include "core/skill/fieldedits.h"
#include "core/skill/skillreader.h"

namespace sw {
namespace {

Proposal::Rates ratesOf(const Scoring &before, const Scoring &after)
{
    QList<PairedTally> cases;
    double sumBefore = 0;
    for (qsizetype i = 0; i < before.tallies.size(); ++i) {
        if (cases.emplace_back(PairedTally{after.tallies[i], before.tallies[i]}).difference())
            sumBefore += before.tallies[i].rate().value_or(0);
    }
    const PairedDifference difference = pairedDifference(cases);
    const double meanBefore = sumBefore / double(std::max<qsizetype>(difference.cases, 1));
    return {meanBefore, std::clamp(meanBefore + difference.mean, 0.0, 1.0), difference};
}

/// The text between the last `<new>` and its `</new>`.
QString proposedText(const QString &reply)
{
    return reply.contains("<new>"_L1) ? reply.section("<new>", -1).section("</new>", 0, 0).trimmed()
                                      : QString();
}

} // namespace

Scoring failedScoring(qsizetype cases, const QString &error)
{
    return {QList<Tally>(cases, {.errors = 1}), {}, error};
}

Result<> ImprovementTask::split(const QList<std::pair<bool, QString>> &kindsAndTexts)
{
    constexpr qsizetype minCases = 5;
    if (kindsAndTexts.size() < minCases)
        return fail(Tr::tr("Improving takes at least %1 cases, so that some can be kept back to "
                           "test the result.")
                        .arg(minCases));
    for (const bool kind : {true, false}) {
        // Order by content hash, so that running again keeps the same cases held out, and adding a
        // case moves at most one other across the split.
        QMultiMap<QString, qsizetype> byHash;
        for (qsizetype i = 0; i < kindsAndTexts.size(); ++i) {
            if (kindsAndTexts[i].first == kind)
                byHash.insert(hashOf(kindsAndTexts[i].second), i);
        }
        const qsizetype heldOutCount = qRound(0.4 * double(byHash.size()));
        heldOut += byHash.values().first(heldOutCount);
        train += byHash.values().sliced(heldOutCount);
    }
    return {};
}

qsizetype ImprovementTask::mostRequests() const
{
    return Improvement::rounds
           + requestsForACase
                 * (train.size() * (Improvement::rounds + 1) * repeats
                    + heldOut.size() * 2 * heldOutRepeats());
}

QString Proposal::headline() const
{
    if (heldOut.difference.cases == 0)
        return Tr::tr("The unseen cases gave only errors, so this is untested.");
    return Tr::tr("On %L1 cases that it never saw: %2, from %3")
        .arg(heldOut.difference.cases)
        .arg(percentText(heldOut.after), percentText(heldOut.before));
}

QString Proposal::detail() const
{
    QStringList sentences = {Tr::tr("On the %L1 that it was chosen on: %2, from %3.")
                                 .arg(train.difference.cases)
                                 .arg(percentText(train.after), percentText(train.before))};
    if (heldOut.difference.cases > 0)
        sentences.prepend(verdictHeadline(heldOut.difference) + ". "
                          + verdictDetail(heldOut.difference));
    if (heldOutErrors > 0)
        sentences.append(Tr::tr("Unseen cases left out for errors: %L1.").arg(heldOutErrors));
    return sentences.join(u' ');
}

Improvement::Improvement(ImprovementTask task, Runner &runner)
    : m_task(std::move(task))
    , m_runner(runner)
{
    startLater([this] {
        enter(tr("Scoring the present text…"));
        score(m_task.skill, m_task.train, m_task.repeats, [this](const Scoring &scoring) {
            m_best = m_original = {m_task.skill, scoring};
            if (!scoring.failures.isEmpty()) {
                propose();
                return;
            }
            conclude(
                scoring.error.isEmpty()
                    ? fail(tr("None of the %L1 practice cases fails, so there is nothing to learn "
                              "from. The other %L2 are kept back. Add harder ones.")
                               .arg(m_task.train.size())
                               .arg(m_task.heldOut.size()),
                           "no-gain")
                    : fail(scoring.error));
        });
    });
}

void Improvement::onStop()
{
    conclude(fail(tr("Stopped."), "stopped"));
}

void Improvement::enter(const QString &stage)
{
    m_stage = stage;
    emit progressed();
}

void Improvement::score(const Skill &skill, const QList<qsizetype> &cases, int repeats,
                        const ImprovementTask::Scored &then)
{
    const auto unlessStopped = [this, then](const Scoring &scoring) {
        if (isRunning())
            then(scoring);
    };
    if (const Result<> started = m_task.score(skill, cases, repeats, this, unlessStopped); !started)
        then(failedScoring(cases.size(), started.error().message));
}

void Improvement::propose()
{
    if (m_best.scoring.failures.isEmpty() || m_round == rounds) {
        scoreHeldOut();
        return;
    }
    ++m_round;
    enter(tr("Round %1 of %2: asking for a proposal…").arg(m_round).arg(rounds));
    Setup setup = m_task.proposer.setup;
    setup.skills.clear();
    setup.basePrompt.clear();
    setup.loadsOnDemand = false;
    setup.usesWorkFolder = false;
    auto started =
        m_runner.start(RunRequest{{setup, m_task.proposer.provider}, proposalQuestion()});
    if (!started) {
        conclude(fail(started.error()));
        return;
    }
    adoptJob(this, std::move(*started), [this](const ActiveRun &ended) {
        if (isRunning())
            tryProposal(ended.run());
    });
}

void Improvement::tryProposal(const Run &run)
{
    constexpr qsizetype longestDescription = 1024;
    const bool isDescription = m_task.field == "description";
    const QString text =
        isDescription ? proposedText(run.answer()).simplified() : proposedText(run.answer());
    Result<QString> edited = withField(m_task.skill, {m_task.field}, text);
    if (run.status != AnswerStatus::Complete)
        edited = fail(run.error);
    else if (text.isEmpty())
        edited = fail(tr("The model proposed nothing, and said: %1")
                          .arg(firstCodePoints(run.answer().simplified(), 200)));
    else if (isDescription && codePoints(text) > longestDescription)
        edited = fail(tr("One was longer than a description may be."));
    if (!edited) {
        m_lastProblem = edited.error().message;
        propose();
        return;
    }
    // Scored twice, the same text could win by chance.
    if (text == textOf(m_best.skill) || text == textOf(m_task.skill) || m_rejected.contains(text)) {
        propose();
        return;
    }

    enter(tr("Round %1 of %2: scoring the proposal…").arg(m_round).arg(rounds));
    Skill skill = parseSkill(*edited, m_task.skill.path);
    skill.unsavedFiles = m_task.skill.unsavedFiles;
    score(skill, m_task.train, m_task.repeats, [this, skill, text](const Scoring &scoring) {
        // A text must not win on the few cases that happened to get an answer.
        const PairedDifference gain = ratesOf(m_best.scoring, scoring).difference;
        const qsizetype scorable = std::ranges::count_if(m_best.scoring.tallies, &Tally::graded);
        if (gain.mean > 1e-9 && 10 * gain.cases >= 9 * scorable)
            m_best = {skill, scoring};
        else
            m_rejected.append(text);
        if (!scoring.error.isEmpty())
            m_lastProblem = scoring.error;
        propose();
    });
}

void Improvement::scoreHeldOut()
{
    if (m_best.skill.text == m_task.skill.text) {
        conclude(m_lastProblem.isEmpty()
                     ? fail(tr("No proposal did better than the present text."), "no-gain")
                     : fail(tr("No proposal did better than the present text, and not all could be "
                               "tried. %1")
                                .arg(m_lastProblem)));
        return;
    }
    enter(tr("Testing the best on the cases that it never saw…"));
    score(m_task.skill, m_task.heldOut, m_task.heldOutRepeats(), [this](const Scoring &before) {
        score(m_best.skill, m_task.heldOut, m_task.heldOutRepeats(),
              [this, before](const Scoring &after) {
                  const Proposal::Rates heldOut = ratesOf(before, after);
                  conclude(Proposal{m_task.field, textOf(m_task.skill), textOf(m_best.skill),
                                    ratesOf(m_original.scoring, m_best.scoring), heldOut,
                                    m_task.heldOut.size() - heldOut.difference.cases});
              });
    });
}

void Improvement::conclude(const Result<Proposal> &outcome)
{
    m_outcome = outcome;
    finish();
}

Question Improvement::proposalQuestion() const
{
    constexpr qsizetype maxFailures = 12;
    QString tried;
    for (const QString &text : m_rejected)
        tried += "\n\nThis was tried, and was no better:\n<tried>\n" + text + "\n</tried>";
    return {
        u"Improve the %1 of the skill \"%2\" of a language model. "
        u"%3\n\n<present>\n%4\n</present>\n\n"
        "With it, these went wrong:\n\n%5%6\n\n"
        "Mend the general cause, and do not list these cases: your text will be tested on others. "
        "Keep its language. Reply with the whole new text between <new> and </new>."_s.arg(
            m_task.field, m_task.skill.name, m_task.brief, textOf(m_best.skill),
            m_best.scoring.failures.mid(0, maxFailures).join("\n\n"), tried)};
}

QString Improvement::textOf(const Skill &skill) const
{
    return fieldValue(skill, {m_task.field}).toString();
}

} // namespace sw
