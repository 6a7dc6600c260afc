#pragma once

#include <QObject>
#include <QTest>

#include <optional>
#include <stdexcept>

namespace sw::test {

/// Calls `start(context, done)`, and waits for the value that `done` gets. If none comes it throws,
/// which fails the test. The context ends with the wait, so nothing calls back later.
template<typename Value, typename Start>
Value awaited(const Start &start)
{
    std::optional<Value> value;
    QObject context;
    start(&context, [&value](const Value &given) { value = given; });
    if (!QTest::qWaitFor([&] { return value.has_value(); }, 30'000) || !value)
        throw std::runtime_error("nothing called back");
    return *value;
}

} // namespace sw::test
