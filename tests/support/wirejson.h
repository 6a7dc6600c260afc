#pragma once

#include "core/base/json.h"
#include "core/llm/codec.h"
#include "tests/support/check.h"

namespace sw::test {

/// JSON is written in tests with ' for ", which keeps it readable.
inline QByteArray quoted(QByteArray text)
{
    return text.replace('\'', '"');
}

inline QJsonValue bodyOf(Protocol protocol, const ChatRequest &request,
                         const QString &address = "http://localhost/v1")
{
    return makeCodec(protocol)->requestBody(request, {.baseUrl = address});
}

} // namespace sw::test

#define COMPARE_JSON(actual, expected)                                                             \
    QCOMPARE(compactJson(actual), compactJson(parseJson(quoted(expected)).value()))
