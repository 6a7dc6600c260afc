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
    QList<RouteDocument> drafts; ///< In place of the saved skills.
    RankOptions options;         ///< The router adds the synonyms and the meaning.
    bool waitsForIndex = false;  ///< See Meaning::Question.
};

/// Ranks at once and without an embedding model, on any thread.
struct WordRanker
{
    RouteIndex index;
    Synonyms synonyms;

    Ranking rank(const RouteRequest &request) const;
};

/// The index of the library, kept up to date in the background, and the embedding model.
class Router final : public QObject
{
    Q_OBJECT

public:
    Router(QSettings &settings, Providers &providers, Database &database);
    ~Router() override;

    /// A catalog that is no newer than the last one changes nothing.
    void follow(const Catalog &catalog);

    /// Looks for files that changed without a new catalog, such as trigger cases.
    void recheck();

    /// As far as it is built.
    const RouteIndex &index() const { return m_index; }
    bool isIndexing() const { return m_roundsDone < m_roundsAsked; }

    /// Ranks once the index is ready. If the embedding model fails, the words rank alone and a note
    /// says why. `done` is called later, unless `context` is destroyed first.
    void rank(const RouteRequest &request, QObject *context,
              std::function<void(const Ranking &)> done);

    WordRanker wordRanker() const { return {m_index, m_synonyms}; }

    const RouteSettings &settings() const { return m_chosen; }
    const Synonyms &synonyms() const { return m_synonyms; }
    [[nodiscard]] Result<> save(const RouteSettings &settings);

    /// In place of the one in the settings, until the program ends.
    void useEmbeddingModel(const std::optional<EmbeddingModel> &model);

    /// Null without one.
    const Embedder *embedder() const
    {
        return m_semanticScorer ? &m_semanticScorer->embedder : nullptr;
    }

signals:
    /// The index or the settings.
    void changed();
    void embeddingProgressed();

    /// The vectors that a ranking did without are now there, or cannot be had.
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
    QString m_meaningProblem; ///< Why the settings name a model and there is none.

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
