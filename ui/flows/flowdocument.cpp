#include "ui/flows/flowdocument.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/library/library.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sw::ui {
namespace {

Result<QString> freePath(const QString &folder, const QString &name)
{
    static const QRegularExpression fit(uR"(^[\p{L}\p{N}][\p{L}\p{N} _-]{0,63}\z)"_s);
    if (!name.contains(fit))
        return fail(FlowDocument::tr("Use up to 64 letters, digits, spaces and hyphens."));
    const QString path = folder + u'/' + name + flowSuffix;
    return checkFree(path).map([&] { return path; });
}

QString stateOf(const Result<FlowFile> &file)
{
    return file ? file->text() : file.error().message;
}

} // namespace

FlowDocument::FlowDocument(Library &library)
    : m_library(library)
{
    connect(&library, &Library::filesChanged, this, &FlowDocument::followDisk);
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
    m_path = path;
    m_file = path.isEmpty() ? FlowFile() : FlowFile::read(path);
    m_undone.clear();
    m_redone.clear();
    emit opened();
    emit changed();
}

void FlowDocument::followDisk()
{
    if (m_path.isEmpty())
        return;
    const Result<FlowFile> before = std::exchange(m_file, FlowFile::read(m_path));
    if (stateOf(before) == stateOf(m_file))
        return;
    if (before)
        m_undone.append(before->text());
    m_redone.clear();
    emit changed();
}

Result<> FlowDocument::change(const Change &change)
{
    followDisk();
    const Result<QString> text = m_file.and_then([&](const FlowFile &file) {
        return change(file.flow()).and_then([&](const Flow &wanted) {
            return wanted == file.flow() ? file.text() : file.textSaying(wanted);
        });
    });
    if (!text)
        return fail(text.error());
    const QString before = m_file->text();
    if (*text == before)
        return {};
    return write(*text).map([&] {
        m_undone.append(before);
        m_redone.clear();
        emit changed();
    });
}

Result<> FlowDocument::create(const QString &name, const QString &text)
{
    return freePath(m_library.ownSource().path, name).and_then([&](const QString &path) {
        return createFile(path, text).map([&] { open(path); });
    });
}

Result<> FlowDocument::rename(const QString &name)
{
    if (name == flowName(m_path))
        return {};
    return freePath(QFileInfo(m_path).path(), name).and_then([&](const QString &path) {
        return movePath(m_path, path).map([&] {
            emit moved(std::exchange(m_path, path), path);
            m_file = FlowFile::read(path);
            emit changed();
        });
    });
}

Result<> FlowDocument::trash()
{
    return moveToTrash(m_path).map([this] { open({}); });
}

Result<> FlowDocument::write(const QString &text)
{
    const Result<QString> path =
        isBundled() ? freePath(m_library.ownSource().path, flowName(m_path)) : m_path;
    return path
        .and_then([&](const QString &target) {
            if (target != m_path)
                return createFile(target, text);
            return TextFile::read(target, limits::frontMatterBytes)
                .and_then([&](const TextFile &file) { return file.write(target, text); })
                .map([](const TextFile &) {});
        })
        .map([&] {
            if (*path != m_path)
                emit moved(std::exchange(m_path, *path), *path);
            m_file = FlowFile::parse(text, m_path);
        });
}

Result<> FlowDocument::step(QStringList &from, QStringList &to)
{
    followDisk();
    if (from.isEmpty() || !m_file)
        return m_file.map([](const FlowFile &) {});
    const QString before = m_file->text();
    return write(from.last()).map([&] {
        from.removeLast();
        to.append(before);
        emit changed();
    });
}

} // namespace sw::ui
