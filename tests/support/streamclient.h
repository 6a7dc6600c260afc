#pragma once

#include "core/llm/chatstream.h"
#include "core/run/run.h"
#include "tests/support/scriptedserver.h"

namespace sw::test {

/// Sends one request and gathers what comes back.
struct StreamClient
{
    ChatStream stream;
    QString text;
    QString status;
    QString reason;
    std::optional<Usage> usage;
    QList<qint64> retryDelaysMs;

    explicit StreamClient(const Endpoint &endpoint,
                          const ChatRequest &request = {.model = "small",
                                                        .messages = {{Message::Role::User, "Hi"}}})
        : stream(endpoint, request, nullptr)
    {
        QObject::connect(&stream, &ChatStream::received, [this](const ChatDelta &delta) {
            text = (delta.retractsText ? QString() : text) + delta.text;
            usage = delta.usage ? delta.usage : usage;
        });
        QObject::connect(&stream, &ChatStream::retrying,
                         [this](const QString &, int, std::chrono::milliseconds delay) {
                             retryDelaysMs.append(delay.count());
                         });
        QObject::connect(&stream, &ChatStream::finished,
                         [this](AnswerStatus ending, const QString &why) {
                             status += statusName(ending);
                             reason = why;
                         });
    }

    explicit StreamClient(const ScriptedServer &server)
        : StreamClient(Endpoint{server.baseUrl(), "sk-secret"})
    {
    }
};

} // namespace sw::test
