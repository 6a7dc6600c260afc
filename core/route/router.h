#pragma once

#include "core/base/latestjob.h"
#include "core/route/ranking.h"
#include "core/route/routesettings.h"
#include "core/route/semanticscorer.h"

namespace sw {

struct RouteRequest
{
    QString text;
    Catalog catalog;
    QList<RouteDocument> drafts; ///< Override the saved skills.
    RankOptions options;         ///< The router fills in `synonyms` and `meaning`.
    bool waitsForIndex = false;  ///< See SemanticScorer::Query.
};

/// Ranks synchronously and without an embedding model, on any thread.
struct WordRanker
{
    RouteIndex index;
    Synonyms synonyms;

    Ranking rank(const RouteRequest &request) const;
};

/// Ranks skills for requests. Owns the library's index, which it updates in the background, and the
/// embedding model.
class Router final : public QObject
{
    Q_OBJECT

public:
    Router(QSettings &settings, Providers &providers, Database &database);
    ~Router() override;

    /// Updates the index to `catalog`, unless that is no newer than the last one.
    void follow(const Catalog &catalog);

    /// Looks for files that changed without a new catalog, such as trigger cases.
    void recheck();

    /// The index so far; out of date while isIndexing().
    const RouteIndex &index() const { return m_index; }
    bool isIndexing() const { return m_roundsDone < m_roundsAsked; }

    /// Ranks once the index is ready. If the embedding model fails, ranks by words alone and adds a
    /// note. `done` is called later, unless `context` is destroyed first.
    void rank(const RouteRequest &request, QObject *context,
              std::function<void(const Ranking &)> done);

    WordRanker wordRanker() const { return {m_index, m_synonyms}; }

    const RouteSettings &settings() const { return m_chosen; }
    const Synonyms &synonyms() const { return m_synonyms; }
    [[nodiscard]] Result<> save(const RouteSettings &settings);

    /// Overrides the model in the settings, without saving it.
    void useEmbeddingModel(const std::optional<EmbeddingModel> &model);

    /// Null without an embedding model.
    const Embedder *embedder() const
    {
        return m_semanticScorer ? &m_semanticScorer->embedder : nullptr;
    }

signals:
    /// The index or the settings changed.
    void changed();
    void embeddingProgressed();

    /// The vectors that an earlier ranking lacked have been fetched, or have failed.
    void embeddingCaughtUp();

private:
    struct Waiting
    {
        qint64 round = 0;
        QPointer<QObject> context;
        std::function<void()> proceed;
    };

    void startRound();
    void finishRound(const RouteIndex &index);
    void applySettings();
    void rankNow(const RouteRequest &request, QObject *context,
                 const std::function<void(const Ranking &)> &done);

    QSettings &m_settings;
    Providers &m_providers;
    Database &m_database;
    RouteSettings m_chosen;
    Synonyms m_synonyms;
    std::unique_ptr<SemanticScorer> m_semanticScorer;
    QString m_embeddingProblem; ///< Why the configured embedding model is unavailable.

    Catalog m_catalog;
    RouteIndex m_index;
    qint64 m_roundsAsked = 0;
    qint64 m_roundUnderWay = 0;
    qint64 m_roundsDone = 0;
    QList<Waiting> m_waiting;
    LatestJob<RouteIndex> m_job;
    std::stop_source m_stop;
};

/// The model in a GGUF file, which llama-server serves.
EmbeddingModel localEmbeddingModel(const QString &file);

} // namespace sw
