#pragma once

#include "core/llm/embeddings.h"
#include "core/llm/provider.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QPointer>
#include <QSet>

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

/// The vectors of texts under one model. Those of skills are kept in the table `vectors`, by model
/// and content, so each is fetched once.
class Embedder final : public QObject
{
    Q_OBJECT

public:
    enum class Use {
        Skill,   ///< Stored, and fetched in the order of asking.
        Request, ///< Not stored, and fetched before any skill.
    };
    using Done = std::function<void(const Result<> &)>;

    Embedder(EmbeddingModel model, Providers &providers, Database &database);

    const EmbeddingModel &model() const { return m_model; }

    /// Empty until it is fetched.
    Vector vectorOf(const QString &text) const { return m_vectors.value(text); }

    /// Drops the stored vectors if that of `text`, fetched just now, is not what it was. A server
    /// may give a name to another model, whose vectors must not be mixed with the old ones.
    void forgetIfChanged(const QString &text);

    /// Those of `texts` that are neither in memory nor stored.
    QStringList lacking(const QStringList &texts);

    /// `done` is called later, unless `context` is destroyed first. After a failure, everything
    /// fails for a while without a request, so that a server that is down delays one message and
    /// not all.
    void fetch(const QStringList &texts, Use use, QObject *context, Done done);

    /// During that while.
    std::optional<Error> failure() const
    {
        return m_pause.hasExpired() ? std::nullopt : std::optional(m_failure);
    }

    /// How many texts of skills are yet to be fetched.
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
    void take(const QStringList &texts, const Result<QList<Vector>> &vectors, bool isToStore);
    Result<> store(const QStringList &texts, const QList<Vector> &vectors);
    Vector load(const QString &text) const;

    const EmbeddingModel m_model;
    const QString m_identity;
    Providers &m_providers;
    Database &m_database;
    QHash<QString, Vector> m_vectors;
    QSet<QString> m_unstored; ///< Texts that the table was asked for in vain.
    QStringList m_requests;   ///< Oldest first. Only the latest keep their vectors.
    std::deque<Job> m_jobs;
    bool m_isBusy = false;
    Error m_failure;
    QDeadlineTimer m_pause;
};

} // namespace sw
