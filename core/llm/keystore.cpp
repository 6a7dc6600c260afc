#include "core/llm/keystore.h"

#include <QTimer>

#include <qt6keychain/keychain.h>

namespace sw {
namespace {

/// The job deletes itself when it is done.
template<typename Job>
Job *makeJob(const QString &account)
{
    auto *job = new Job("Skillwright");
    job->setKey(account);
    job->setInsecureFallback(false);
    return job;
}

} // namespace

void KeyStore::read(const QString &account, QObject *context,
                    std::function<void(const Result<QString> &)> done)
{
    if (const auto known = m_known.constFind(account); known != m_known.cend()) {
        QTimer::singleShot(0, context, [key = *known, done = std::move(done)] { done(key); });
        return;
    }
    auto *job = makeJob<QKeychain::ReadPasswordJob>(account);
    connect(job, &QKeychain::Job::finished, this, [this, job] {
        if (job->error() == QKeychain::NoError && !m_known.contains(job->key()))
            m_known.insert(job->key(), job->textData());
    });
    connect(job, &QKeychain::Job::finished, context, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError) {
            done(job->textData());
            return;
        }
        // A locked keyring reports its entries as missing.
        done(fail(tr("The API key could not be read from the system keychain (%1). Unlock the "
                     "keychain, or enter the provider's key again.")
                      .arg(job->errorString())));
    });
    job->start();
}

void KeyStore::write(const QString &account, const QString &key, QObject *context,
                     std::function<void(const Result<> &)> done)
{
    m_known.insert(account, key);
    auto *job = makeJob<QKeychain::WritePasswordJob>(account);
    job->setTextData(key);
    connect(job, &QKeychain::Job::finished, context, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError) {
            done({});
            return;
        }
        done(fail(tr("No system keychain took the key, so it lasts until you quit. To keep it, "
                     "unlock a keychain or name an environment variable that holds it. (%1)")
                      .arg(job->errorString())));
    });
    job->start();
}

void KeyStore::remove(const QString &account)
{
    m_known.remove(account);
    makeJob<QKeychain::DeletePasswordJob>(account)->start();
}

} // namespace sw
