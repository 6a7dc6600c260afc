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

    bool operator==(const Requirements &) const = default;
};

/// The `metadata` mapping, parsed first if it is JSON in a string, as nanobot allows.
YamlNode clientMetadata(const YamlNode &root);

/// Joins our `requires` with what the front matter declares for OpenClaw and nanobot.
Requirements readRequirements(const YamlNode &root);

/// Python requirements from a list, or from text with one on each line or commas between them.
QStringList readPythonRequirements(const YamlNode &node);

/// The requirements in a requirements.txt, without its comments and options.
QStringList parseRequirementsFile(QString text);

} // namespace sw
