#pragma once

#include "core/route/embedder.h"
#include "core/route/routeindex.h"

namespace sw {

/// Pairs of requests that mean the same and share no word, in English or in Chinese.
QList<std::pair<QString, QString>> paraphraseProbes(bool inChinese);

/// Scores requests against skills with an embedding model. Models spread their cosines very
/// differently, and many know one language only, so each is first calibrated on the probes.
class SemanticScorer final : public QObject
{
    Q_OBJECT

public:
    struct Query
    {
        RouteIndex index;
        QString request;
        QString heldOut;
        bool waitsForIndex = false; ///< Wait for all missing vectors, however many.
    };

    /// Similarity by slot: 0 for an unrelated text and 1 for a paraphrase.
    using Done = std::function<void(const Result<std::vector<float>> &)>;

    SemanticScorer(const EmbeddingModel &model, Providers &providers, Database &database);

    Embedder embedder;

    /// `done` is called later, unless `context` is destroyed first.
    void compare(const Query &query, QObject *context, const Done &done);

signals:
    void caughtUp();

private:
    struct Scale
    {
        float unrelated = 0;
        float paraphrase = 0;
    };

    void fetchSkills(const Query &query, QObject *context, const Done &done);
    void fetchRequest(const Query &query, QObject *context, const Done &done);
    std::vector<float> similarities(const Query &query) const;
    std::optional<Scale> scaleFor(bool inChinese) const;

    QList<std::optional<Scale>> m_scales; ///< English, then Chinese; empty until calibrated.
    bool m_isCatchingUp = false;
};

} // namespace sw
