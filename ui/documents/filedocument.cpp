#include "ui/documents/filedocument.h"

#include "core/base/files.h"
#include "core/base/linediff.h"
#include "ui/widgets/textedit.h"

#include <QFileInfo>

namespace sw::ui {

FileDocument::FileDocument(const QString &path, const QString &skillPath, Reader read,
                           QObject *parent, qint64 maxBytes)
    : QObject(parent)
    , m_path(path)
    , m_skillPath(skillPath)
    , m_read(std::move(read))
    , m_maxBytes(maxBytes)
{
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_text.setUndoRedoEnabled(false);
    load(m_read(path));
    m_text.setUndoRedoEnabled(true);
    m_text.setModified(false);
    connect(&m_text, &QTextDocument::modificationChanged, this, &FileDocument::modificationChanged);
}

QString FileDocument::text() const
{
    return exactText(m_text);
}

void FileDocument::replaceText(const QString &text, bool joinsLastStep)
{
    const QString old = this->text();
    const QList<Difference> differences = differingLines(old, text);
    if (differences.isEmpty())
        return;
    QTextCursor cursor(&m_text);
    if (joinsLastStep)
        cursor.joinPreviousEditBlock();
    else
        cursor.beginEditBlock();
    // Edit from the end, so that the earlier positions stay valid.
    for (auto difference = differences.crbegin(); difference != differences.crend(); ++difference) {
        const RangeEdit edit =
            RangeEdit::between(difference->before.in(old), difference->after.in(text));
        cursor.setPosition(int(difference->before.start + edit.range.start));
        cursor.setPosition(int(difference->before.start + edit.range.end()),
                           QTextCursor::KeepAnchor);
        cursor.insertText(edit.replacement);
    }
    cursor.endEditBlock();
}

QList<Annotation> FileDocument::annotations() const
{
    QList<Annotation> all;
    for (const QList<Annotation> &some : m_annotations)
        all += some;
    return all;
}

void FileDocument::setAnnotations(const QObject *owner, const QList<Annotation> &annotations)
{
    if (!m_annotations.contains(owner)) {
        if (annotations.isEmpty())
            return;
        connect(owner, &QObject::destroyed, this, [this, owner] { m_annotations.remove(owner); });
    }
    m_annotations.insert(owner, annotations);
    emit marginChanged();
}

void FileDocument::usePlainUtf8()
{
    m_wantsPlainUtf8 = true;
    m_file = m_file.asPlainUtf8();
    m_text.setModified(true);
    emit replaced();
}

void FileDocument::followDisk()
{
    const Result<TextFile> now = m_read(m_path);
    if (!now && !QFileInfo::exists(m_path)) {
        setDiskState({}, isEditable());
        return;
    }
    if (now && now->text() == m_base && isEditable()) {
        const bool wasPlainUtf8 = m_file.isPlainUtf8();
        m_file = m_wantsPlainUtf8 ? now->asPlainUtf8() : *now;
        setDiskState({}, false);
        if (wasPlainUtf8 != m_file.isPlainUtf8())
            emit replaced();
    } else if (isModified() && !(now && now->text() == text())) {
        setDiskState(now, false);
    } else if (now || now.error().message != m_readOnlyReason) {
        load(now);
    }
}

Result<> FileDocument::revert()
{
    const Result<TextFile> file = m_read(m_path);
    if (!file)
        return fail(tr("Your draft was kept. %1").arg(file.error().message));
    load(file);
    return {};
}

void FileDocument::keepDraftOverConflict()
{
    if (!m_diskConflict || !*m_diskConflict)
        return;
    const QString mine = text();
    m_file = **m_diskConflict;
    m_base = m_file.text();
    replaceText(m_base);
    replaceText(mine);
    setDiskState({}, false);
}

Result<> FileDocument::save()
{
    followDisk();
    if (!isEditable())
        return fail(m_readOnlyReason);
    if (m_diskConflict)
        return fail(tr("Another program changed this file after you opened it."),
                    "changed-on-disk");
    return (m_isGone ? makeFolder(QFileInfo(m_path).path()) : Result<>())
        .and_then([this] { return m_file.write(m_path, text(), m_maxBytes); })
        .map([this](const TextFile &written) { load(written); });
}

Result<> FileDocument::commit(const QString &text)
{
    if (isModified())
        return fail(tr("Save or revert its draft first."));
    return m_file.write(m_path, text, m_maxBytes).map([this](const TextFile &written) {
        load(written);
    });
}

Result<> FileDocument::commitUndo()
{
    if (isModified())
        return fail(tr("Save or revert its draft first."));
    m_text.undo();
    return save().or_else([this](const Error &) { m_text.redo(); });
}

Result<> FileDocument::commitRedo()
{
    if (isModified())
        return fail(tr("Save or revert its draft first."));
    m_text.redo();
    return save().or_else([this](const Error &) { m_text.undo(); });
}

void FileDocument::setChangedLines(const LineChanges &changes)
{
    if (std::exchange(m_changedLines, changes) != changes)
        emit marginChanged();
}

void FileDocument::restore(const Draft &draft)
{
    m_readOnlyReason.clear();
    m_base = draft.base;
    replaceText(draft.text);
    m_text.setModified(true);
    followDisk();
    emit replaced();
}

void FileDocument::followTo(const QString &path)
{
    if (m_skillPath == m_path)
        m_skillPath = path;
    m_path = path;
    m_file = m_read(path).value_or(m_file);
    m_base = m_file.text();
    m_text.setModified(text() != m_base);
    setDiskState({}, false);
    emit replaced();
}

void FileDocument::load(const Result<TextFile> &file)
{
    m_file = file.value_or(TextFile());
    m_base = m_file.text();
    m_wantsPlainUtf8 = false;
    m_readOnlyReason = file ? QString() : file.error().message;
    replaceText(m_base);
    if (text() != m_base)
        m_readOnlyReason = tr("The file holds U+FDD0 or U+FDD1, which this editor cannot keep.");
    m_text.setModified(false);
    setDiskState({}, false);
    emit replaced();
}

void FileDocument::setDiskState(std::optional<Result<TextFile>> diskConflict, bool isGone)
{
    const auto textOrError = [](const std::optional<Result<TextFile>> &state) {
        return state ? std::optional(*state ? (*state)->text() : state->error().message)
                     : std::nullopt;
    };
    const bool hasChanged =
        isGone != m_isGone || textOrError(diskConflict) != textOrError(m_diskConflict);
    m_diskConflict = std::move(diskConflict);
    m_isGone = isGone;
    if (hasChanged)
        emit diskStateChanged();
}

} // namespace sw::ui
