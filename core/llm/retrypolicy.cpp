#include "core/llm/retrypolicy.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QJsonArray>
#include <QLocale>
#include <QRandomGenerator>

namespace sw {
namespace {

using namespace std::chrono_literals;

constexpr auto longestWait = 120s;

std::optional<double> secondsAskedFor(const HttpFailure &failure)
{
    bool isNumber = false;
    // Gemini gives the delay in the body, as "8s".
    const QJsonValue body = parseJson(failure.body).value_or(QJsonValue());
    for (const QJsonValue detail :
         (body.isArray() ? body[0] : body)["error"]["details"].toArray()) {
        if (const double seconds = detail["retryDelay"].toString().remove(u's').toDouble(&isNumber);
            isNumber)
            return seconds;
    }
    const Headers &headers = failure.headers;
    if (const double milliseconds = headers["retry-after-ms"].toDouble(&isNumber); isNumber)
        return milliseconds / 1000;
    const QByteArray after = headers["retry-after"];
    if (const double seconds = after.toDouble(&isNumber); isNumber)
        return seconds;
    const QDateTime date =
        QDateTime::fromString(QString::fromLatin1(after).replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid()
               ? std::optional(double(QDateTime::currentDateTimeUtc().msecsTo(date)) / 1000)
               : std::nullopt;
}

} // namespace

std::optional<std::chrono::milliseconds> retryDelay(const HttpFailure &failure, int retries)
{
    // Any other failure without a status is not retried: the server may have the request, and be
    // charging for it.
    const bool isTransient = failure.isRefused || failure.status == 408 || failure.status == 429
                             || failure.status / 100 == 5;
    const bool isPermanent = failure.body.contains("insufficient_quota")
                             || failure.body.contains("exceed_context_size_error");
    if (!isTransient || isPermanent || retries >= maxRetries
        || failure.headers["x-should-retry"] == "false")
        return {};
    const double backoff =
        0.5 * (1 << retries) * (1 - 0.25 * QRandomGenerator::global()->generateDouble());
    const std::chrono::duration<double> delay(
        std::max(secondsAskedFor(failure).value_or(backoff), 0.0));
    if (!(delay < longestWait + 1ms))
        return {};
    return std::chrono::ceil<std::chrono::milliseconds>(delay);
}

QString retryNotice(const QString &cause, int number, std::chrono::milliseconds delay)
{
    return Tr::tr("%1 Retry %2 of %3 after %4 s.")
        .arg(cause, QString::number(number), QString::number(maxRetries),
             QLocale().toString(double(delay.count()) / 1000, 'f', 1));
}

} // namespace sw
