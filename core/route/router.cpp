#include "core/route/router.h"

#include "core/base/background.h"
#include "core/base/textrange.h"
#include "core/llm/providers.h"

#include <QFileInfo>

namespace sw {

Ranking WordRanker::rank(const RouteRequest &request) const
{
    RankOptions options = request.options;
    options.synonyms = synonyms;
    return rankSkills(index.with(request.drafts), request.text, options);
}

Router::Router(QSettings &settings, Providers &providers, Database &database)
    : m_settings(settings)
    , m_providers(providers)
    , m_database(database)
    , m_chosen(RouteSettings::read(settings))
    , m_job(std::bind_front(&Router::finishRound, this))
{
    applySettings();
    connect(&providers, &Providers::changed, this, &Router::applySettings);
}

Router::~Router()
{
    m_stop.request_stop();
    if (m_semanticScorer)
        m_semanticScorer->disconnect();
}

void Router::follow(const Catalog &catalog)
{
    if (catalog.serial() <= m_catalog.serial())
        return;
    m_catalog = catalog;
    recheck();
}

void Router::recheck()
{
    const bool wasIdle = !isIndexing();
    ++m_roundsAsked;
    if (wasIdle)
        startRound();
}

void Router::rank(const RouteRequest &request, QObject *context,
                  std::function<void(const Ranking &)> done)
{
    follow(request.catalog);
    const auto proceed = std::bind_front(&Router::rankNow, this, request, context, std::move(done));
    if (isIndexing())
        m_waiting.append({m_roundsAsked, context, proceed});
    else
        QTimer::singleShot(0, context, proceed);
}

Result<> Router::save(const RouteSettings &settings)
{
    if (!settings.embeddingProviderId.isEmpty() && settings.embeddingModel.isEmpty())
        return fail(tr("Name the provider's embedding model."));
    for (const QString &line : settings.synonyms.split(u'\n')) {
        if (!line.trimmed().isEmpty() && parseSynonyms(line).isEmpty())
            return fail(tr("“%1” needs at least two words or phrases, with commas between.")
                            .arg(firstCodePoints(line.trimmed(), 80)));
    }
    return settings.write(m_settings).map([&] {
        const QString oldFile = std::exchange(m_chosen, settings).embeddingFile;
        applySettings();
        if (oldFile != settings.embeddingFile)
            m_providers.releaseEmbeddingModel(oldFile);
    });
}

void Router::useEmbeddingModel(const std::optional<EmbeddingModel> &model)
{
    m_embeddingProblem.clear();
    if (m_semanticScorer && m_semanticScorer->embedder.model() == model
        && !m_semanticScorer->embedder.failure())
        return;
    // Destroy the old scorer last, since its waiters then retry with the new one.
    const auto old = std::exchange(
        m_semanticScorer,
        model ? std::make_unique<SemanticScorer>(*model, m_providers, m_database) : nullptr);
    if (!m_semanticScorer)
        return;
    connect(&m_semanticScorer->embedder, &Embedder::progressed, this, &Router::embeddingProgressed);
    connect(m_semanticScorer.get(), &SemanticScorer::caughtUp, this, &Router::embeddingCaughtUp);
}

void Router::startRound()
{
    m_roundUnderWay = m_roundsAsked;
    m_job.start(std::bind_front(&RouteIndex::updatedTo, m_index, m_catalog, m_stop.get_token()));
}

void Router::finishRound(const RouteIndex &index)
{
    m_index = index;
    m_roundsDone = m_roundUnderWay;
    if (isIndexing())
        startRound();
    while (!m_waiting.isEmpty() && m_waiting.first().round <= m_roundsDone) {
        if (const Waiting waiting = m_waiting.takeFirst(); waiting.context)
            waiting.proceed();
    }
    emit changed();
}

void Router::applySettings()
{
    m_synonyms = parseSynonyms(m_chosen.synonyms);
    const auto provider =
        std::ranges::find(m_providers.all(), m_chosen.embeddingProviderId, &Provider::id);
    if (!m_chosen.embeddingFile.isEmpty())
        useEmbeddingModel(localEmbeddingModel(m_chosen.embeddingFile));
    else if (provider != m_providers.all().end())
        useEmbeddingModel(EmbeddingModel{*provider, m_chosen.embeddingModel});
    else
        useEmbeddingModel({});
    if (!m_semanticScorer && m_chosen.hasEmbeddingModel())
        m_embeddingProblem = tr("Its provider was removed.");
    emit changed();
}

void Router::rankNow(const RouteRequest &request, QObject *context,
                     const std::function<void(const Ranking &)> &done)
{
    const RouteIndex index = m_index.with(request.drafts);
    RankOptions options = request.options;
    options.synonyms = m_synonyms;
    const auto rankByWords = [=](const QString &problem) {
        Ranking ranking = rankSkills(index, request.text, options);
        if (!problem.isEmpty())
            ranking.notes.append(
                tr("The skills were ranked by words, without the embedding model. %1")
                    .arg(problem));
        return ranking;
    };
    const auto rankByMeaning = [=](const SemanticScorer::Similarities &similarities) {
        RankOptions withMeaning = options;
        withMeaning.meaning = similarities();
        return rankSkills(index, request.text, withMeaning);
    };
    if (!m_semanticScorer || request.text.trimmed().isEmpty()) {
        done(rankByWords(m_embeddingProblem));
        return;
    }

    auto *asking = new QObject(context);
    connect(m_semanticScorer.get(), &QObject::destroyed, asking, [=, this] {
        delete asking;
        rank(request, context, done);
    });
    m_semanticScorer->compare(
        {index, gistOf(request.text), gistOf(request.options.heldOut), request.waitsForIndex},
        asking, [=, this](const Result<SemanticScorer::Similarities> &similarities) {
            m_semanticScorer->disconnect(asking);
            asking->deleteLater();
            if (similarities)
                inBackground(context, std::bind_front(rankByMeaning, *similarities), done);
            else
                done(rankByWords(similarities.error().message));
        });
}

EmbeddingModel localEmbeddingModel(const QString &file)
{
    const QFileInfo info(file);
    return {{.modelFile = info.absoluteFilePath()}, info.completeBaseName()};
}

} // namespace sw
