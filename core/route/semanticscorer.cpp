#include "core/route/semanticscorer.h"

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
                           fetchSkills(query, context, done);
                           return;
                       }
                       done(fail(isChinese ? tr("It does not understand Chinese.")
                                           : tr("It does not understand English.")));
                   });
}

void SemanticScorer::fetchSkills(const Query &query, QObject *context, const Done &done)
{
    QStringList passages;
    for (const Profile *profile : query.index.profiles()) {
        if (!profile)
            continue;
        for (const Profile::Phrase &passage : profile->passages)
            passages.append(passage.text);
    }
    const QStringList missing = embedder.lacking(passages);
    if (missing.size() <= mostAwaited || query.waitsForIndex) {
        embedder.fetch(missing, Embedder::Use::Skill, context, [=, this](const Result<> &fetched) {
            if (fetched)
                fetchRequest(query, context, done);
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
    done(fail(embedder.failure().value_or(
        Error{tr("It has yet to read %L1 texts of the library.").arg(missing.size())})));
}

void SemanticScorer::fetchRequest(const Query &query, QObject *context, const Done &done)
{
    embedder.fetch({passageOf(query.request)}, Embedder::Use::Request, context,
                   [=, this](const Result<> &fetched) {
                       done(fetched.map([&] { return similarities(query); }));
                   });
}

std::vector<float> SemanticScorer::similarities(const Query &query) const
{
    const Scale scale = m_scales.at(int(needsCjk(query.request))).value_or(Scale{0, 1});
    const Vector request = embedder.vectorOf(passageOf(query.request));
    const QString key = TermReader().phrase(query.heldOut);
    std::vector<float> similarities;
    for (const Profile *profile : query.index.profiles()) {
        float best = -1;
        if (profile) {
            for (const Profile::Phrase &passage : profile->passages) {
                if (passage.key != key)
                    best = std::max(best, cosine(request, embedder.vectorOf(passage.text)));
            }
        }
        similarities.push_back((best - scale.unrelated) / (scale.paraphrase - scale.unrelated));
    }
    return similarities;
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
