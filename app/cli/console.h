#pragma once

#include "core/base/result.h"

#include <QJsonObject>

#include <cstdio>
#include <functional>

namespace sw::cli {

enum class ExitStatus {
    Success = 0,
    WorkFailed = 1,
    WrongCall = 2, ///< Nothing was sent.
};

/// Standard output carries the result, and standard error everything else.
class Console final
{
public:
    explicit Console(bool wantsJson)
        : m_wantsJson(wantsJson)
    {
    }

    bool wantsJson() const { return m_wantsJson; }

    void print(const QString &text) const;
    void printJson(const QJsonValue &json) const;

    /// Builds the items in parallel, and never holds them all as one JSON tree.
    void printJsonArray(qsizetype size, const std::function<QJsonObject(qsizetype)> &itemAt) const;
    void note(const QString &message) const;

    /// Forwards another program's output unchanged, except that a terminal gets no control
    /// characters.
    void pass(std::FILE *stream, const QByteArray &bytes) const;

    /// Reports a usage error. With `--json` it also prints `shape` with the error added, so that a
    /// script finds the keys that it expects.
    ExitStatus refuse(const Error &error, QJsonObject shape = {}) const;

    /// As refuse(), for a valid command whose work failed.
    ExitStatus giveUp(const Error &error, const QJsonObject &shape = {}) const;

    /// Standard input, as text.
    static Result<QString> readInput();

private:
    bool m_wantsJson;
};

} // namespace sw::cli
