#pragma once

#include "core/sandbox/scriptcall.h"

#include <QCommandLineParser>

namespace sw {
class Scripts;
}

/// The flags that stand in for the window's questions about scripts.
namespace sw::cli {

class Console;

void declarePermissionOptions(QCommandLineParser &parser);

/// The permission options, plus `--allow-scripts`.
void declareScriptOptions(QCommandLineParser &parser);
[[nodiscard]] Result<> applyPermissionOptions(const QCommandLineParser &parser, Scripts &scripts);

void declareSaveFilesOption(QCommandLineParser &parser);
[[nodiscard]] Result<> makeSaveFilesFolder(const QCommandLineParser &parser);

/// Saves `files` to the `--save-files` folder or, without that option, prints a hint. Returns false
/// if saving failed.
bool deliverFiles(const QCommandLineParser &parser, const Console &console,
                  const QList<ScriptFile> &files);

} // namespace sw::cli
