#include "core/sandbox/stage.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace sw {
namespace {

/// A script may have taken away the permissions that removing needs.
void removeFolder(const QString &path)
{
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const QFileInfo &folder : QDir(path).entryInfoList(
             QDir::Dirs | QDir::Hidden | QDir::NoSymLinks | QDir::NoDotAndDotDot))
        removeFolder(folder.filePath());
    QDir(path).removeRecursively();
}

/// Not atomic like writeFile(), which would wait for the disk with each file.
Result<> put(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(bytes) != bytes.size() || !file.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return {};
}

/// A shell reads a byte-order mark or a carriage return as part of a command.
QByteArray asPlainText(const QByteArray &script)
{
    const Result<TextFile> file = TextFile::decode(script);
    return file ? file->text().toUtf8() : script;
}

} // namespace

Stage::Stage()
    : m_root(QDir::tempPath() + "/skillwright-script-XXXXXX")
{
}

Stage::~Stage()
{
    if (m_root.isValid())
        removeFolder(m_root.path());
}

Result<std::shared_ptr<const Stage>> Stage::create(const Skill &skill)
{
    std::shared_ptr<Stage> stage(new Stage);
    if (!stage->m_root.isValid())
        return fail(Tr::tr("No temporary folder can be made: %1").arg(stage->m_root.errorString()));
    return stage->copyFrom(skill).map([&] { return std::shared_ptr<const Stage>(stage); });
}

Result<> Stage::copyFrom(const Skill &skill)
{
    const Result<QStringList> files = filesForScripts(skill, true, &m_heldBack);
    if (!files)
        return fail(files.error());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(skill.contentHash().toLatin1()); // A draft may ask for other permissions.
    for (const QString &name : *files) {
        QFile original(skill.folder() + u'/' + name);
        const std::optional<QString> draft = skill.unsavedText(original.fileName());
        if (!draft && !original.open(QIODevice::ReadOnly))
            return fail(Tr::tr("%1 cannot be read: %2.").arg(name, original.errorString()));
        const QByteArray bytes = draft ? draft->toUtf8() : original.readAll();
        const QString copy = skillFolder() + u'/' + name;
        if (const Result<> written = put(copy, isScriptName(name) ? asPlainText(bytes) : bytes);
            !written)
            return written;
        if (original.exists())
            QFile::setPermissions(copy, original.permissions());
        hash.addData(name.toUtf8() + '\0' + QByteArray::number(bytes.size()) + '\0');
        hash.addData(bytes);
    }
    m_files = *files;
    m_digest = QString::fromLatin1(hash.result().toHex());
    return {};
}

Result<> Stage::reset(const QList<ScriptFile> &inputs) const
{
    removeFolder(writableFolder());
    Result<> done = makeFolder(workFolder()).and_then([this] { return makeFolder(tempFolder()); });
    for (const ScriptFile &input : inputs) {
        const QString path = workFolder() + u'/' + input.name;
        if (done && !leadsInto(path, workFolder()))
            return fail(Tr::tr("“%1” is no name for a file.").arg(input.name));
        done = done.and_then([&] { return put(path, input.data); });
    }
    return done;
}

Stage::Harvest Stage::harvest(const QList<ScriptFile> &inputs) const
{
    Harvest harvest;
    qint64 bytes = 0;
    qsizetype leftOut = 0;
    // No links, which could lead to any file of the user's.
    QDirIterator files(workFolder(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        QFile file(files.next());
        const QString name = QDir(workFolder()).relativeFilePath(file.fileName());
        const auto input = std::ranges::find(inputs, name, &ScriptFile::name);
        const bool isReadable = file.open(QIODevice::ReadOnly);
        if (isReadable && input != inputs.end() && input->data.size() == file.size()
            && input->data == file.peek(file.size()))
            continue;
        if (!isReadable || harvest.files.size() == limits::writtenFiles
            || bytes + file.size() > limits::writtenBytes) {
            ++leftOut;
            continue;
        }
        bytes += file.size();
        harvest.files.append({name, file.readAll()});
    }
    std::ranges::sort(harvest.files, {}, &ScriptFile::name);
    if (!m_heldBack.isEmpty())
        harvest.notes.append(
            Tr::tr("The script did not see these, which are private or not the skill's: %1.")
                .arg(abridged(m_heldBack.join(", "), 600)));
    harvest.isIncomplete = leftOut > 0;
    if (leftOut > 0)
        harvest.notes.append(
            Tr::tr("Files that were not kept, being unreadable or past the limit of %1 files and "
                   "%2 MiB: %L3.")
                .arg(limits::writtenFiles)
                .arg(limits::writtenBytes / limits::MiB)
                .arg(leftOut));
    return harvest;
}

} // namespace sw
