#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <chrono>

namespace sw {

/// How to reach one MCP server: a program to start, or else a URL.
struct McpServer
{
    static constexpr std::chrono::seconds defaultTimeout{60};

    QString name;
    QString command;
    QStringList arguments;
    QMap<QString, QString> variables;
    QString folder; ///< Where the program starts.
    QString url;
    QMap<QString, QString> headers;
    QStringList disabledTools;
    std::chrono::seconds timeout = defaultTimeout; ///< For each request.
    QStringList secretsOfVariables; ///< What expanded() took from variables with such names.

    /// An entry of an `mcpServers` file.
    static Result<McpServer> fromJson(const QString &name, const QJsonValue &json);
    QJsonObject toJson() const;
    [[nodiscard]] Result<> check() const;

    /// With the value of each `${NAME}` and `${NAME:-default}`.
    Result<McpServer> expanded() const;
    /// Whatever in it could be a key or a password.
    QStringList secrets() const;

    bool operator==(const McpServer &) const = default;
};

/// The usual `{"mcpServers": {NAME: ...}}`.
struct McpFile
{
    static Result<McpFile> read(const QString &path);

    QList<McpServer> servers;
    QStringList problems; ///< One for each server that cannot be used.
    QStringList notes;    ///< What the file has for other programs.
};

} // namespace sw
