#include "core/route/semanticscorer.h"
#include "core/base/background.h"

namespace sw {
namespace {

/// If more vectors are missing, a message is ranked by words while they are fetched.
constexpr qsizetype mostAwaited = 100;

QStringList probeTexts()
{
    QStringList texts;
    for (const auto &[one, other] : paraphraseProbes(false) + paraphraseProbes(true))
        texts << one << other;
    return texts;
}

} // namespace

QList<std::pair<QString, QString>> paraphraseProbes(bool inChinese)
{
    if (inChinese)
        return {{"明天会下雨吗", "查询气象预报"},
                {"我头疼还发烧", "身体不舒服想看医生"},
                {"这段程序崩溃了", "修复软件里的错误"},
                {"晚饭吃点什么好", "推荐几道家常菜"}};
    return {{"Will it rain tomorrow?", "Get the weather forecast"},
            {"I have a headache and a fever", "Feeling ill, must see the doctor"},
            {"This program crashes", "Fix a bug in software"},
            {"What should I cook for dinner?", "Suggest some meal recipes"}};
}

SemanticScorer::SemanticScorer(const EmbeddingModel &model, Providers &providers,
                               Database &database)
    : embedder(model, providers, database)
{
}

void SemanticScorer::compare(const Query &query, QObject *context, const Done &done)
{
    embedder.fetch(m_scales.isEmpty() ? probeTexts() : QStringList(), Embedder::Use::Request,
                   context, [=, this](const Result<> &fetched) {
                       if (!fetched) {
                           done(fail(fetched.error()));
                           return;
                       }
                       if (m_scales.isEmpty()) {
                           m_scales = {scaleFor(false), scaleFor(true)};
                           embedder.forgetIfChanged(probeTexts().first());
                       }
                       const bool isChinese = needsCjk(query.request);
                       if (m_scales.at(int(isChinese))) {
                           lookUpSkills(query, context, done);
                           return;
                       }
                       done(fail(isChinese ? tr("It does not understand Chinese.")
                                           : tr("It does not understand English.")));
                   });
}

void SemanticScorer::lookUpSkills(const Query &query, QObject *context, const Done &done)
{
    if (m_isCatchingUp && !query.waitsForIndex && embedder.pendingCount() > mostAwaited) {
        done(fail(stillCatchingUp(embedder.pendingCount())));
        return;
    }
    // One at a time, or each of a test's first queries would load the whole library's vectors.
    if (m_isLookingUp) {
        connect(
            this, &SemanticScorer::lookedUp, context,
            [=, this] { lookUpSkills(query, context, done); }, Qt::SingleShotConnection);
        return;
    }
    m_isLookingUp = true;
    inBackground(
        this, std::bind_front(&SkillVectors::updatedTo, m_skills, query.index, embedder.lookup()),
        [=, this, asker = QPointer(context)](const SkillVectors &skills) {
            m_skills = skills;
            m_isLookingUp = false;
            emit lookedUp();
            if (asker && skills.missing().isEmpty())
                fetchRequest(query, asker, done);
            else if (asker)
                fetchSkills(query, asker, done);
        });
}

void SemanticScorer::fetchSkills(const Query &query, QObject *context, const Done &done)
{
    const QStringList missing = m_skills.missing();
    if (missing.size() <= mostAwaited || query.waitsForIndex) {
        embedder.fetch(missing, Embedder::Use::Skill, context, [=, this](const Result<> &fetched) {
            if (fetched)
                lookUpSkills(query, context, done);
            else
                done(fail(fetched.error()));
        });
        return;
    }
    if (!m_isCatchingUp) {
        m_isCatchingUp = true;
        embedder.fetch(missing, Embedder::Use::Skill, this, [this](const Result<> &) {
            m_isCatchingUp = false;
            emit caughtUp();
        });
    }
    done(fail(stillCatchingUp(missing.size())));
}

void SemanticScorer::fetchRequest(const Query &query, QObject *context, const Done &done)
{
    const QString text = passageOf(query.request);
    const Scale scale = m_scales.at(int(needsCjk(query.request))).value_or(Scale{0, 1});
    const auto compareWith = [=, skills = m_skills](const Vector &request) {
        std::vector<float> similarities = skills.cosinesTo(request, query.heldOut);
        for (float &each : similarities)
            each = (each - scale.unrelated) / (scale.paraphrase - scale.unrelated);
        return similarities;
    };
    embedder.fetch({text}, Embedder::Use::Request, context, [=, this](const Result<> &fetched) {
        done(fetched.map(
            [&] { return Similarities(std::bind_front(compareWith, embedder.vectorOf(text))); }));
    });
}

Error SemanticScorer::stillCatchingUp(qsizetype missing) const
{
    return embedder.failure().value_or(
        Error{tr("It has yet to read %L1 texts of the library.").arg(missing)});
}

/// Returns nullopt unless each probe is nearest to its own paraphrase.
std::optional<SemanticScorer::Scale> SemanticScorer::scaleFor(bool inChinese) const
{
    const QList probes = paraphraseProbes(inChinese);
    const auto count = float(probes.size());
    Scale scale;
    for (const auto &[one, own] : probes) {
        const Vector vector = embedder.vectorOf(one);
        const float toOwn = cosine(vector, embedder.vectorOf(own));
        scale.paraphrase += toOwn / count;
        for (const auto &probe : probes) {
            if (probe.second == own)
                continue;
            const float toOther = cosine(vector, embedder.vectorOf(probe.second));
            if (toOther >= toOwn)
                return {};
            scale.unrelated += toOther / (count * (count - 1));
        }
    }
    return scale;
}

} // namespace sw
