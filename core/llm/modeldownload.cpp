#include "core/llm/modeldownload.h"

#include "core/base/tr.h"
#include "core/llm/httpcall.h"

#include <QCryptographicHash>
#include <QDir>

namespace sw {
namespace {

constexpr auto partSuffix = ".part";
constexpr int partialContent = 206;

QByteArray sha256OfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                 : QByteArray();
}

} // namespace

QUrl HubModel::url() const
{
    QString hub = qEnvironmentVariable("HF_ENDPOINT").trimmed();
    if (hub.isEmpty())
        hub = u"https://huggingface.co"_s;
    if (hub.endsWith(u'/'))
        hub.chop(1);
    return u"%1/%2/resolve/%3/%4"_s.arg(hub, repository, revision, fileName);
}

HubModel recommendedModel()
{
    return {.title = "Qwen2.5 1.5B Instruct",
            .licence = "Apache-2.0",
            .repository = "Qwen/Qwen2.5-1.5B-Instruct-GGUF",
            .revision = "91cad51170dc346986eccefdc2dd33a9da36ead9",
            .fileName = "qwen2.5-1.5b-instruct-q4_k_m.gguf",
            .bytes = 1'117'320'736,
            .sha256 = "6a1a2eb6d15622bf3c96857206351ba97e1af16c30d7a74ee38970e434e9407e"};
}

ModelDownload::ModelDownload(HubModel model, const QString &folder, QObject *parent)
    : QObject(parent)
    , m_model(std::move(model))
    , m_path(folder + u'/' + m_model.fileName)
    , m_part(m_path + partSuffix)
    , m_checksum(std::bind_front(&ModelDownload::verified, this))
{
    QTimer::singleShot(0, this, &ModelDownload::start);
}

qint64 ModelDownload::bytesPresent(const HubModel &model, const QString &folder)
{
    const QString path = folder + u'/' + model.fileName;
    return QFileInfo(QFileInfo::exists(path) ? path : path + partSuffix).size();
}

void ModelDownload::start()
{
    if (QFileInfo::exists(m_path)) {
        emit finished(m_path);
        return;
    }
    QDir().mkpath(QFileInfo(m_path).path());
    if (!m_part.open(QIODevice::Append | QIODevice::Unbuffered)) {
        emit finished(
            fail(tr("%1 cannot be written: %2.").arg(m_part.fileName(), m_part.errorString())));
        return;
    }
    emit progressed(m_part.size());
    if (m_part.size() >= m_model.bytes) {
        transferEnded({});
        return;
    }

    m_call = new HttpCall({.url = m_model.url(),
                           .resumeFrom = m_part.size(),
                           .followsRedirects = true,
                           .idleTimeout = std::chrono::minutes(1)},
                          this);
    connect(m_call, &HttpCall::received, this, &ModelDownload::append);
    connect(m_call, &HttpCall::finished, this, &ModelDownload::transferEnded);
}

void ModelDownload::append(const QByteArray &bytes)
{
    // A mirror that ignores the range sends the file from its start, so start over. The magic
    // number tells that from a login page.
    const bool startsOver = m_isFirstPiece && m_call->status() != partialContent;
    m_isFirstPiece = false;
    if (startsOver) {
        if (!QByteArray("GGUF").startsWith(bytes.left(4))) {
            m_call->cancel();
            transferEnded(
                fail(tr("%1 sent something other than the model.").arg(m_model.url().host())));
            return;
        }
        m_part.resize(0);
    }

    if (m_part.size() + bytes.size() > m_model.bytes) {
        m_call->cancel();
        discardAsWrong();
    } else if (m_part.write(bytes) != bytes.size()) {
        m_call->cancel();
        emit finished(
            fail(tr("%1 cannot be written: %2.").arg(m_part.fileName(), m_part.errorString())));
    } else {
        emit progressed(m_part.size());
    }
}

void ModelDownload::transferEnded(const Result<> &outcome)
{
    m_part.close();
    if (m_part.size() < m_model.bytes) {
        const QString cause = outcome ? tr("The download ended early.") : outcome.error().message;
        emit finished(fail(tr("%1 Try again to go on from where it stopped. To use a mirror, set "
                              "HF_ENDPOINT.")
                               .arg(cause)));
        return;
    }
    emit verifying();
    m_checksum.start(std::bind_front(sha256OfFile, m_part.fileName()));
}

void ModelDownload::verified(const QByteArray &sha256)
{
    if (sha256 != m_model.sha256)
        discardAsWrong();
    else if (!m_part.rename(m_path))
        emit finished(fail(tr("%1 cannot be written: %2.").arg(m_path, m_part.errorString())));
    else
        emit finished(m_path);
}

void ModelDownload::discardAsWrong()
{
    m_part.remove();
    emit finished(fail(tr("What arrived does not match the model's size and checksum, so it was "
                          "deleted. Try again.")));
}

} // namespace sw
