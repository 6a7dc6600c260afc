#pragma once

#include "core/llm/endpoint.h"

#include <QStringList>

namespace sw {

/// What may go from a client's sandbox to the provider. The model's commands can send requests too,
/// so it passes only inference on one model, and nothing by which the provider would act or fetch.
struct RequestFilter
{
    struct Passed
    {
        QByteArray body;
        QStringList droppedKeys; ///< Of a newer client, and so not known to be harmless.
        QStringList texts;       ///< What the model will read.
        QStringList dialogue;    ///< The same, without the system prompt and the tools.
    };

    Protocol protocol = Protocol::Anthropic;
    QString model;
    QString servedModel; ///< If set, the provider gets this name in its place.

    /// Below the base, such as "/messages".
    QString path() const;
    /// An error is for the sender.
    Result<Passed> pass(const QByteArray &body) const;
};

} // namespace sw
