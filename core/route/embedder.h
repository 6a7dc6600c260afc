#pragma once

#include "core/llm/embeddings.h"
#include "core/llm/provider.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QPointer>

#include <deque>

namespace sw {

class Database;
class Providers;

struct EmbeddingModel
{
    Provider provider;
    QString name;

    bool operator==(const EmbeddingModel &) const = default;
};

/// What an Embedder has fetched and where it stores vectors, for use on another thread.
struct VectorLookup
{
    QHash<QString, Vector> fetched;
    QString databasePath;
    QString identity;

    /// The vectors of those `texts` that have one. This blocks.
    QHash<QString, Vector> find(const QStringList &texts) const;
};

/// Fetches and caches embeddings from one model. Skills' vectors are stored in the table `vectors`,
/// by model and content, so each is fetched once.
class Embedder final : public QObject
{
    Q_OBJECT

public:
    enum class Use {
        Skill,   ///< Stored, and fetched first come, first served.
        Request, ///< Not stored, and fetched before any skill.
    };
    using Done = std::function<void(const Result<> &)>;

    Embedder(EmbeddingModel model, Providers &providers, Database &database);

    const EmbeddingModel &model() const { return m_model; }

    /// Empty until the text's vector is fetched.
    Vector vectorOf(const QString &text) const { return m_vectors.value(text); }

    /// Drops the stored vectors if the one just fetched for `text` differs from its stored one. A
    /// server may reuse a name for another model, whose vectors must not mix with the old ones.
    void forgetIfChanged(const QString &text);

    VectorLookup lookup() const;

    /// `done` is called later, unless `context` is destroyed first. After a failure, fetches fail
    /// at once for a cooldown period, so that a server that is down delays only one message.
    void fetch(const QStringList &texts, Use use, QObject *context, Done done);

    /// The last error, while the cooldown lasts.
    std::optional<Error> failure() const
    {
        return m_cooldown.hasExpired() ? std::nullopt : std::optional(m_failure);
    }

    /// The number of skill texts still to be fetched.
    qsizetype pendingCount() const;

signals:
    void progressed();

private:
    struct Job
    {
        QStringList texts;
        Use use = Use::Skill;
        QPointer<QObject> context;
        Done done;
    };

    void sendNext();
    void send(const QStringList &texts, Use use, qsizetype length);
    void handleVectors(const QStringList &texts, const Result<QList<Vector>> &vectors,
                       bool isToStore);
    Result<> store(const QStringList &texts, const QList<Vector> &vectors);

    const EmbeddingModel m_model;
    const QString m_identity;
    Providers &m_providers;
    Database &m_database;
    QHash<QString, Vector> m_vectors;

    QStringList m_requests; ///< Oldest first. Only the latest keep their vectors.
    std::deque<Job> m_jobs;
    bool m_isBusy = false;
    Error m_failure;
    QDeadlineTimer m_cooldown;
};

} // namespace sw
