#pragma once

#include <QObject>

#include <memory>

namespace sw::test {

bool registerSuite(const char *sourceFile, std::unique_ptr<QObject> (*create)());

/// Cuts the process off from the user's keychain, display, locale, repositories and proxies. Call
/// it before Qt starts.
void isolateProcess();

/// Runs the suite that the first argument names, or else all. Other arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace sw::test

/// Makes `Class` the suite of this file, which is named after the file.
#define SW_SUITE(Class)                                                                            \
    [[maybe_unused]] static const bool is##Class##Registered = sw::test::registerSuite(            \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
