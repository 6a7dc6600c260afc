#pragma once

#include "core/base/tr.h"

#include <QDirIterator>

#include <stdexcept>

namespace sw::test {

/// A file in one of the virtual environments that `./dev.sh clients` makes. If it is not there this
/// throws, which fails the test.
inline QString installedFile(const QString &environment, const QString &path)
{
    const QDir folder(qEnvironmentVariable("SKILLWRIGHT_CLIENTS", "/nonexistent") + u'/'
                      + environment);
    const QString python = QDir(folder.filePath("lib")).entryList({"python*"}).value(0);
    const QString file = folder.filePath(
        path.startsWith("bin/") ? path : "lib/" + python + "/site-packages/" + path);
    return QFile::exists(file) ? file : throw std::runtime_error("run ./dev.sh clients");
}

inline QString realClient(const QString &id)
{
    return installedFile("current", id == "codex" ? "codex_cli_bin/bin/codex"
                                                  : "claude_agent_sdk/_bundled/claude");
}

} // namespace sw::test
