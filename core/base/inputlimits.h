#pragma once

#include <QtGlobal>

/// Limits on untrusted input. docs/trust.md lists them for users.
namespace sw::limits {

constexpr qint64 KiB = 1024;
constexpr qint64 MiB = 1024 * KiB;

constexpr qint64 skillFileBytes = 4 * MiB;
constexpr qint64 frontMatterBytes = 256 * KiB;
constexpr int nestingLevels = 64;
constexpr int yamlAliasNodes = 10'000;
constexpr qint64 yamlAliasCharacters = 1'000'000;
constexpr int skillParameters = 200;
constexpr int patternedCharacters = 4'000;
constexpr int tableColumns = 64;
constexpr int tableCells = 20'000;
constexpr int scanDepth = 8;
constexpr int scanSkills = 100'000;
constexpr qint64 messageBytes = 16 * MiB;
constexpr qint64 replyBytes = 16 * MiB;
constexpr qint64 caseFileBytes = 16 * MiB;
constexpr int testCases = 20'000;
constexpr int followUps = 50;
constexpr int judgedCharacters = 120'000; ///< Of the steps and files that a judge gets.
constexpr int judgedPictures = 8;
constexpr int toolRounds = 16;
constexpr int toolCallsAtOnce = 32;
constexpr int mcpTools = 500;          ///< Of one server.
constexpr int mcpCharacters = 100'000; ///< Of a result, that a model gets.
constexpr int workRounds = 50;
constexpr int commandSeconds = 120;
constexpr int longestCommandSeconds = 600;
constexpr int commandCharacters = 30'000; ///< Of its output, that a model gets.
constexpr qint64 commandOutputBytes = 64 * MiB;
constexpr qint64 workBytes = 2048 * MiB;
constexpr int workFiles = 100'000;
constexpr qint64 keptWorkBytes = 10'240 * MiB;
constexpr int keptWorkFolders = 5'000;
constexpr int wholeCatalogSkills = 15;
constexpr int shortlistedSkills = 10;
constexpr int routedCharacters = 1'500;
constexpr int embeddedCharacters = 500; ///< Small embedding models take 512 tokens.
constexpr int routeRules = 100;
constexpr qint64 skillFolderBytes = 256 * MiB;
constexpr int skillFolderEntries = 10'000;
constexpr qint64 sourceBytes = 4096 * MiB;
constexpr int sourceEntries = 500'000;

constexpr int scriptSeconds = 60;
constexpr int stepSeconds = 600;
constexpr int longestCallSeconds = 86'400;
constexpr qint64 scriptOutputBytes = 1 * MiB;
constexpr qint64 scriptMemoryBytes = 2048 * MiB;
constexpr qint64 scriptDiskBytes = 512 * MiB;
constexpr int scriptProcesses = 256;
constexpr int sandboxTasks = 2048; ///< Processes and threads, as the kernel counts them.
constexpr int scriptArguments = 1'000;
constexpr qint64 scriptArgumentBytes = 120 * KiB; ///< Linux allows 128 KiB an argument.
constexpr int writtenFiles = 100;
constexpr qint64 writtenBytes = 64 * MiB;
constexpr qint64 environmentBytes = 16'384 * MiB;
constexpr qint64 inlineMetadataBytes = 16 * KiB;
constexpr int requirementsFiles = 32;
constexpr int nodeDependencies = 500;
constexpr int flowSteps = 50;
constexpr int stepsAtOnce = 8;

constexpr qint64 revisionFileBytes = skillFileBytes;
constexpr qint64 historyBytes = 512 * MiB;

} // namespace sw::limits
