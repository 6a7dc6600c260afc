#pragma once

#include "core/route/skillvectors.h"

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

    /// Gives the similarity by slot: 0 for an unrelated text and 1 for a paraphrase. That takes a
    /// while in a large library, so call it on another thread.
    using Similarities = std::function<std::vector<float>()>;
    using Done = std::function<void(const Result<Similarities> &)>;

    SemanticScorer(const EmbeddingModel &model, Providers &providers, Database &database);

    Embedder embedder;

    /// `done` is called later, unless `context` is destroyed first.
    void compare(const Query &query, QObject *context, const Done &done);

signals:
    void caughtUp();
    void lookedUp();

private:
    struct Scale
    {
        float unrelated = 0;
        float paraphrase = 0;
    };

    void lookUpSkills(const Query &query, QObject *context, const Done &done);
    void fetchSkills(const Query &query, QObject *context, const Done &done);
    void fetchRequest(const Query &query, QObject *context, const Done &done);
    Error stillCatchingUp(qsizetype missing) const;
    std::optional<Scale> scaleFor(bool inChinese) const;

    QList<std::optional<Scale>> m_scales; ///< English, then Chinese; empty until calibrated.
    SkillVectors m_skills;
    bool m_isCatchingUp = false;
    bool m_isLookingUp = false;
};

} // namespace sw
