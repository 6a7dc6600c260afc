#include "core/sandbox/scriptfolder.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QDirIterator>

namespace sw {

Result<> ScriptFolder::restore(const QList<ScriptFile> &files)
{
    // A new folder: a process that was killed may linger in the old one, and plant a link.
    const ScratchFolder &root = m_root.emplace();
    m_restored = files;
    Result<> done = root.status().and_then([this] { return makeFolder(path()); }).and_then([this] {
        return makeFolder(tempPath());
    });
    for (const ScriptFile &file : files) {
        if (!done)
            break;
        if (!leadsInto(path() + u'/' + file.name, path()))
            return fail(Tr::tr("“%1” is no name for a file.").arg(file.name));
        done = root.write("work/" + file.name, file.data);
    }
    return done;
}

ScriptFolder::Outputs ScriptFolder::outputs() const
{
    Outputs outputs;
    qint64 bytes = 0;
    // No links, which could lead to any file of the user's.
    QDirIterator files(path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        QFile file(files.next());
        const QString name = QDir(path()).relativeFilePath(file.fileName());
        const auto input = std::ranges::find(m_restored, name, &ScriptFile::name);
        const bool isReadable = file.open(QIODevice::ReadOnly);
        if (isReadable && input != m_restored.end() && input->data.size() == file.size()
            && input->data == file.peek(file.size()))
            continue;
        if (!isReadable || outputs.files.size() == limits::writtenFiles
            || bytes + file.size() > limits::writtenBytes) {
            ++outputs.leftOut;
            continue;
        }
        bytes += file.size();
        outputs.files.append({name, file.readAll()});
    }
    std::ranges::sort(outputs.files, {}, &ScriptFile::name);
    return outputs;
}

} // namespace sw
