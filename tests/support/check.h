#pragma once

#include "core/base/result.h"
#include "core/base/tr.h"
#include "tests/support/suite.h"

#include <QTest>

namespace sw::test {

template<typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

} // namespace sw::test

#define VERIFY_OK(result) QCOMPARE(sw::test::errorOf(result), QString())

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        /* NOLINTNEXTLINE(performance-*): it may be part of a temporary. */                        \
        const QString haystack = (text);                                                           \
        QVERIFY2(haystack.contains(part), qPrintable("The text is: " + haystack));                 \
    } while (false)

#define TRY_VERIFY_CONTAINS(text, part)                                                            \
    QTRY_VERIFY2(QString(text).contains(part), qPrintable("The text is: " + QString(text)))

/// The result is an error whose message has `part`.
#define VERIFY_FAILS(result, part) VERIFY_CONTAINS(sw::test::errorOf(result), part)
