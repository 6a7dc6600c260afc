#include "core/llm/modellist.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/llm/httpcall.h"
#include "core/llm/httperrors.h"
#include "core/llm/openaichat.h"

namespace sw {

void fetchModels(const Endpoint &endpoint, std::chrono::milliseconds timeout, QObject *context,
                 std::function<void(const Result<QStringList> &)> done)
{
    auto *call = new HttpCall(
        {.url = endpoint.urlFor(openai::modelsPath), .key = endpoint.key, .idleTimeout = timeout},
        context);
    const auto body = std::make_shared<QByteArray>();

    const auto finish = [call, body, endpoint, done = std::move(done)](const Result<> &outcome) {
        call->cancel();
        call->deleteLater();
        if (!isWholeJsonBody(outcome, *body))
            return done(fail(outcome.error()));
        done(openai::readModelList(*body).map_error([&](const Error &error) {
            return Error{
                Tr::tr("%1 sent no list of models, but this: %2. Check the address; it "
                       "usually ends in /v1.")
                    .arg(endpoint.baseUrl.authority(), quoteServer(error.message, endpoint.key))};
        }));
    };
    QObject::connect(call, &HttpCall::finished, call, finish);
    QObject::connect(call, &HttpCall::received, call, [body, finish](const QByteArray &bytes) {
        if (body->append(bytes).size() > limits::replyBytes) {
            finish(fail(Tr::tr("The list of models passed the limit of %1 MiB.")
                            .arg(limits::replyBytes / limits::MiB)));
        }
    });
}

} // namespace sw
