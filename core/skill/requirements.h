#pragma once

#include "core/base/yamlnode.h"

#include <QStringList>

namespace sw {

/// What a skill's scripts need of the computer that runs them.
struct Requirements
{
    QStringList python;      ///< pip specifiers; `python>=3.9` means the interpreter itself.
    QStringList programs;    ///< All are needed.
    QStringList anyPrograms; ///< One is enough.
    QStringList variables;
    QStringList mcpServers; ///< Names only: a skill cannot say how to reach one.

    bool operator==(const Requirements &) const = default;
};

/// The `metadata` mapping, parsed first if it is JSON in a string, as nanobot allows.
YamlNode clientMetadata(const YamlNode &root);

/// Joins our `requires` with what the front matter declares for OpenClaw and nanobot.
Requirements readRequirements(const YamlNode &root);

/// Python requirements from a list, or from text with one on each line or commas between them.
QStringList readPythonRequirements(const YamlNode &node);

struct RequirementsFile
{
    QStringList requirements;
    QStringList includes; ///< The paths after `-r`, as they are written.
};

/// Reads a requirements.txt, without its comments and other options.
RequirementsFile parseRequirementsFile(QString text);

} // namespace sw
