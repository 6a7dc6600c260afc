#include "core/route/embedder.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/textrange.h"
#include "core/llm/providers.h"
#include "core/store/database.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QtEndian>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr qsizetype maxBatchSize = 10; ///< DashScope's limit.
constexpr qsizetype mostRequestsKept = 1000;
constexpr qint64 mostStored = 300'000;
constexpr qsizetype wholeText = limits::embeddedCharacters;

QString identityOf(const EmbeddingModel &model)
{
    const QFileInfo file(model.provider.modelFile);
    return hashOf(QJsonArray{model.provider.baseUrl.toString(), model.name, file.size(),
                             file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0});
}

Vector storedVector(Database &database, const QString &identity, const QString &text)
{
    const QByteArray bytes =
        database
            .select("SELECT vector FROM vectors WHERE model = ? AND text_hash = ?",
                    {identity, hashOf(text)})
            .value_or(QList<QSqlRecord>())
            .value(0)
            .value(0)
            .toByteArray();
    Vector vector(bytes.size() / qsizetype(sizeof(float)));
    if (!vector.isEmpty())
        qFromLittleEndian<float>(bytes.constData(), vector.size(), vector.data());
    return vector;
}

} // namespace

QHash<QString, Vector> VectorLookup::find(const QStringList &texts) const
{
    QHash<QString, Vector> found;
    QStringList others;
    for (const QString &text : texts) {
        if (fetched.contains(text))
            found.insert(text, fetched[text]);
        else
            others.append(text);
    }
    const auto load = [&](Database &database) {
        for (const QString &text : std::as_const(others)) {
            if (const Vector vector = storedVector(database, identity, text); !vector.isEmpty())
                found.insert(text, vector);
        }
        return Result<>();
    };
    if (!others.isEmpty())
        logIfFailed(lcRoute, "read vectors", withDatabase(databasePath, load));
    return found;
}

Embedder::Embedder(EmbeddingModel model, Providers &providers, Database &database)
    : m_model(std::move(model))
    , m_identity(identityOf(m_model))
    , m_providers(providers)
    , m_database(database)
{
}

void Embedder::forgetIfChanged(const QString &text)
{
    constexpr float sameModel = 0.98F;
    // If the table cannot be written, each vector is merely fetched again.
    if (cosine(storedVector(m_database, m_identity, text), vectorOf(text)) < sameModel)
        logIfFailed(
            lcRoute, "replace outdated vectors",
            m_database.execute("DELETE FROM vectors WHERE model = ?", {m_identity}).and_then([&] {
                return store({text}, {vectorOf(text)});
            }));
}

VectorLookup Embedder::lookup() const
{
    return {m_vectors, m_database.path(), m_identity};
}

void Embedder::fetch(const QStringList &texts, Use use, QObject *context, Done done)
{
    m_jobs.insert(use == Use::Request ? std::ranges::find(m_jobs, Use::Skill, &Job::use)
                                      : m_jobs.end(),
                  {texts, use, context, std::move(done)});
    QTimer::singleShot(0, this, &Embedder::sendNext);
}

qsizetype Embedder::pendingCount() const
{
    qsizetype count = 0;
    for (const Job &job : m_jobs) {
        if (job.use == Use::Skill)
            count = std::max(count, job.texts.size());
    }
    return count;
}

void Embedder::sendNext()
{
    while (!m_isBusy && !m_jobs.empty()) {
        Job &job = m_jobs.front();
        while (!job.texts.isEmpty() && m_vectors.contains(job.texts.first()))
            job.texts.removeFirst();
        if (job.texts.isEmpty() || !job.context || !m_cooldown.hasExpired()) {
            const Job over = std::move(job);
            m_jobs.pop_front();
            if (over.context)
                QTimer::singleShot(0, over.context,
                                   std::bind_front(over.done, over.texts.isEmpty()
                                                                  ? Result<>()
                                                                  : fail(m_failure)));
            continue;
        }
        m_isBusy = true;
        send(job.texts.mid(0, maxBatchSize), job.use, wholeText);
    }
    emit progressed();
}

void Embedder::send(const QStringList &texts, Use use, qsizetype length)
{
    m_providers.openForEmbeddings(m_model.provider, this, [=, this](Result<Endpoint> endpoint) {
        if (!endpoint) {
            handleVectors(texts, fail(endpoint.error()), false);
            return;
        }
        // A short timeout for a request's vector, since the user's message waits for it.
        endpoint->idleTimeout = use == Use::Request ? 10s : 60s;
        QStringList sent;
        for (const QString &text : texts)
            sent.append(firstCodePoints(text, length));
        fetchEmbeddings(*endpoint, m_model.name, sent, this,
                        [=, this](const Result<QList<Vector>> &vectors) {
                            constexpr qsizetype lengthThatFitsAnyModel = 125;
                            const bool isTooLong = !vectors && vectors.error().code == "too-long";
                            // Retry one text at a time, so that only the one that is too long is
                            // shortened.
                            if (isTooLong && texts.size() > 1) {
                                send(texts.first(1), use, length);
                                return;
                            }
                            if (isTooLong && length > lengthThatFitsAnyModel) {
                                send(texts, use, length / 2);
                                return;
                            }
                            if (vectors && use == Use::Request)
                                m_requests += texts;
                            handleVectors(texts, vectors, use == Use::Skill && length == wholeText);
                        });
    });
}

/// A shortened text's vector is not stored, since the server may accept the whole text later.
void Embedder::handleVectors(const QStringList &texts, const Result<QList<Vector>> &vectors,
                             bool isToStore)
{
    m_isBusy = false;
    if (vectors) {
        for (qsizetype i = 0; i < texts.size(); ++i)
            m_vectors.insert(texts[i], vectors->at(i));
        // If storing fails, the vectors are fetched again at the next start.
        if (isToStore)
            logIfFailed(lcRoute, "store vectors", store(texts, *vectors));
        while (m_requests.size() > mostRequestsKept)
            m_vectors.remove(m_requests.takeFirst());
    } else {
        m_failure = vectors.error();
        m_cooldown.setRemainingTime(30s);
    }
    sendNext();
}

Result<> Embedder::store(const QStringList &texts, const QList<Vector> &vectors)
{
    return m_database.transaction([&] {
        Result<> done = m_database.execute(
            "DELETE FROM vectors WHERE id < (SELECT max(id) FROM vectors) - ?", {mostStored});
        for (qsizetype i = 0; done && i < texts.size(); ++i) {
            QByteArray bytes(vectors[i].size() * qsizetype(sizeof(float)), 0);
            qToLittleEndian<float>(vectors[i].constData(), vectors[i].size(), bytes.data());
            done = m_database.execute(
                "REPLACE INTO vectors (model, text_hash, vector) VALUES (?, ?, ?)",
                {m_identity, hashOf(texts[i]), bytes});
        }
        return done;
    });
}

} // namespace sw
