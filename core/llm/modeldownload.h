#pragma once

#include "core/base/latestjob.h"
#include "core/base/result.h"

#include <QFile>

namespace sw {

class HttpCall;

/// One file on the Hugging Face hub, pinned so that what arrives can be checked.
struct HubModel
{
    QString title;
    QString licence;
    QString repository;
    QString revision;
    QString fileName;
    qint64 bytes = 0;
    QByteArray sha256; ///< In hex.

    /// On huggingface.co, or the mirror in `HF_ENDPOINT`.
    QUrl url() const;
};

/// Small enough for any laptop, follows instructions, and knows Chinese as well as English.
HubModel recommendedModel();

/// Downloads a model into a folder. The file is a `.part` file until its checksum is verified, and
/// a later download resumes from that. Destroy this object to pause.
class ModelDownload final : public QObject
{
    Q_OBJECT

public:
    ModelDownload(HubModel model, const QString &folder, QObject *parent);

    /// How much of the model `folder` already holds.
    static qint64 bytesPresent(const HubModel &model, const QString &folder);

signals:
    void progressed(qint64 bytes);
    void verifying();
    void finished(const sw::Result<QString> &path);

private:
    void start();
    void append(const QByteArray &bytes);
    void transferEnded(const Result<> &outcome);
    void verified(const QByteArray &sha256);
    void discardAsWrong();

    const HubModel m_model;
    const QString m_path;
    QFile m_part;
    HttpCall *m_call = nullptr;
    bool m_isFirstPiece = true;
    LatestJob<QByteArray> m_checksum;
};

} // namespace sw
