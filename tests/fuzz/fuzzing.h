#pragma once

#include "core/base/textrange.h"

#include <QDir>
#include <QTemporaryDir>

namespace sw::test {

inline QByteArray bytesOf(const uint8_t *data, size_t size)
{
    return {reinterpret_cast<const char *>(data), qsizetype(size)};
}

inline void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

inline bool liesIn(TextRange range, const QString &text)
{
    return range.start >= 0 && range.length >= 0 && range.end() <= text.size();
}

/// For a reader that takes a path. Returns the file's full path.
inline QString writeInput(const QString &name, const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    QDir().mkpath(QFileInfo(file).path());
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(),
            "the input is written");
    return file.fileName();
}

} // namespace sw::test
