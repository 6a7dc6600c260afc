#pragma once

#include "core/llm/modellist.h"

#include <QObject>

namespace sw {

/// Lists a server's models, then asks one of them for a few tokens. The list alone proves little:
/// several servers give it to anyone, whatever the key.
class ConnectionTest final : public QObject
{
    Q_OBJECT

public:
    /// With no `model`, a server's only model is tried.
    ConnectionTest(Endpoint endpoint, QString model, QObject *parent);

signals:
    void modelsListed(const sw::ModelList &models);

    /// The model that answered; empty if there was none to try.
    void finished(const sw::Result<QString> &model);

private:
    void listed(const Result<ModelList> &models);

    const Endpoint m_endpoint;
    QString m_model;
};

} // namespace sw
