#include "ui/flows/flowdocument.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/library/library.h"
#include "ui/documents/documentmanager.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sw::ui {
namespace {

Result<QString> freePath(const QString &folder, const QString &name)
{
    static const QRegularExpression validName(uR"(^[\p{L}\p{N}][\p{L}\p{N} _-]{0,63}\z)"_s);
    if (!name.contains(validName))
        return fail(FlowDocument::tr("Use up to 64 letters, digits, spaces and hyphens."));
    const QString path = folder + u'/' + name + flowSuffix;
    return checkFree(path).map([&] { return path; });
}

QString stateOf(const Result<FlowFile> &file)
{
    return file ? file->path() + file->text() : file.error().message;
}

} // namespace

FlowDocument::FlowDocument(Library &library, DocumentManager &documents)
    : m_library(library)
    , m_documents(documents)
{
}

bool FlowDocument::isBundled() const
{
    return m_path.startsWith(m_library.sources().last().path + u'/');
}

QString FlowDocument::reference() const
{
    return m_library.catalog().referenceToFlow(m_path);
}

void FlowDocument::open(const QString &path)
{
    if (m_document)
        m_document->disconnect(this);
    m_documents.release(this);
    m_path = path;
    m_document = path.isEmpty() ? nullptr : m_documents.openFlow(this, path);
    if (m_document) {
        connect(m_document, &FileDocument::replaced, this, &FlowDocument::parse);
        connect(m_document, &FileDocument::diskStateChanged, this, &FlowDocument::parse);
    }
    m_file = read();
    emit opened();
    emit changed();
}

void FlowDocument::followDisk()
{
    if (m_document)
        m_document->followDisk();
}

Result<> FlowDocument::change(const Change &change)
{
    followDisk();
    const Result<QString> text = m_file.and_then([&](const FlowFile &file) {
        return change(file.flow()).and_then([&](const Flow &wanted) {
            return wanted == file.flow() ? file.text() : file.textFor(wanted);
        });
    });
    if (!text)
        return fail(text.error());
    return *text == m_file->text() ? Result<>() : write(*text);
}

bool FlowDocument::canUndo() const
{
    return m_document && m_document->textDocument()->isUndoAvailable() && !isBundled();
}

bool FlowDocument::canRedo() const
{
    return m_document && m_document->textDocument()->isRedoAvailable();
}

Result<> FlowDocument::undo()
{
    followDisk();
    return m_file.and_then(
        [this](const FlowFile &) { return canUndo() ? m_document->commitUndo() : Result<>(); });
}

Result<> FlowDocument::redo()
{
    followDisk();
    return m_file.and_then(
        [this](const FlowFile &) { return canRedo() ? m_document->commitRedo() : Result<>(); });
}

Result<> FlowDocument::create(const QString &text, const QString &name, const QString &folder)
{
    return freePath(folder, name).and_then([&](const QString &path) {
        return createFile(path, text).map([&] { open(path); });
    });
}

Result<> FlowDocument::rename(const QString &name)
{
    if (name == flowName(m_path))
        return {};
    return freePath(QFileInfo(m_path).path(), name).and_then([&](const QString &path) {
        return movePath(m_path, path).map([&] { followTo(path); });
    });
}

Result<> FlowDocument::move(const QString &folder)
{
    const QString path = folder + u'/' + QFileInfo(m_path).fileName();
    return makeFolder(folder).and_then([&] { return moveAnywhere(m_path, path); }).map([&] {
        followTo(path);
    });
}

Result<> FlowDocument::trash()
{
    return moveToTrash(m_path).map([this] { open({}); });
}

Result<> FlowDocument::write(const QString &text)
{
    if (!isBundled())
        return m_document->commit(text);
    return freePath(m_library.ownSource().path, flowName(m_path))
        .and_then([this](const QString &copy) {
            return createFile(copy, m_file->text()).map([&] { followTo(copy); });
        })
        .and_then([&] { return m_document->commit(text); });
}

void FlowDocument::followTo(const QString &path)
{
    const QString oldPath = std::exchange(m_path, path);
    emit moved(oldPath, path);
    m_document->followTo(path);
}

Result<FlowFile> FlowDocument::read() const
{
    if (!m_document)
        return FlowFile();
    if (!m_document->isEditable() || m_document->isGone())
        return FlowFile::read(m_path); // For its error.
    return FlowFile::parse(m_document->file().text(), m_path);
}

void FlowDocument::parse()
{
    const Result<FlowFile> before = std::exchange(m_file, read());
    if (stateOf(before) != stateOf(m_file))
        emit changed();
}

} // namespace sw::ui
