#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace sw {

/// Answers in place of a program.
struct ProgramStandIn
{
    QString name;
    QString arguments; ///< A pattern on the arguments, joined by spaces. Empty matches any.
    QString output;
    QString errorOutput;
    int exitStatus = 0;

    static Result<ProgramStandIn> fromJson(const QJsonValue &json);
    QJsonObject toJson() const;

    bool operator==(const ProgramStandIn &) const = default;
};

/// Answers in place of a tool of an MCP server.
struct ToolStandIn
{
    QString name;
    QString description;
    QJsonObject inputSchema;
    QString result; ///< `{{input.FIELD}}` stands for that argument.
    QString input;  ///< A pattern on the arguments as JSON. Empty matches any.
    bool isError = false;
    QJsonObject expectedInput; ///< A JSON Schema. A call that does not fit it fails the case.
    /// What `{{file:PATH}}` in the result stands for, by path.
    QMap<QString, QString> fixtures;

    static Result<ToolStandIn> fromJson(const QJsonValue &json);
    /// Without the fixtures.
    QJsonObject toJson() const;

    Result<QString> resultFor(const QJsonValue &arguments) const;

    bool operator==(const ToolStandIn &) const = default;
};

/// What a case's `mocks` hold. Of several with one name, the first that matches a call answers it.
struct StandIns
{
    QList<ProgramStandIn> programs;
    QList<ToolStandIn> tools;

    bool isEmpty() const { return programs.isEmpty() && tools.isEmpty(); }
    bool operator==(const StandIns &) const = default;
};

/// Whether a call's arguments match `pattern`, as the model wrote them or as compact JSON.
bool inputMatches(const QString &arguments, const QString &pattern);

} // namespace sw
