#pragma once

#include "core/base/linediff.h"
#include "core/base/textfile.h"
#include "core/store/draftjournal.h"
#include "ui/documents/annotation.h"

#include <QTextDocument>

#include <functional>

namespace sw::ui {

/// A text file that is open for editing: its text, its undo history, and whether it differs from
/// the file on disk.
class FileDocument : public QObject
{
    Q_OBJECT

public:
    using Reader = std::function<Result<TextFile>(const QString &path)>;

    /// `skillPath` is the path of the skill that owns the file, if any.
    FileDocument(const QString &path, const QString &skillPath, Reader read, QObject *parent,
                 qint64 maxBytes = limits::skillFileBytes);

    const QString &path() const { return m_path; }
    const QString &skillPath() const { return m_skillPath; }
    /// Whether this file is `path`, or is inside the folder `path`.
    bool isAt(const QString &path) const { return (m_path + u'/').startsWith(path + u'/'); }
    QTextDocument *textDocument() { return &m_text; }
    QString text() const;
    bool isModified() const { return m_text.isModified(); }

    /// False for a file that could not be read whole; saving would destroy it.
    bool isEditable() const { return m_readOnlyReason.isEmpty(); }
    const QString &readOnlyReason() const { return m_readOnlyReason; }

    /// The file as it was read or last written.
    const TextFile &file() const { return m_file; }

    /// Set if another program changed the file while there was a draft: the new text, or the error
    /// from reading it. Saving is refused until the user has resolved the conflict.
    const std::optional<Result<TextFile>> &diskConflict() const { return m_diskConflict; }
    bool isGone() const { return m_isGone; }

    /// Changes only what differs, as one step of the undo history or as part of the last one.
    void replaceText(const QString &text, bool joinsLastStep = false);

    /// Switches the format to plain UTF-8 from the next save on.
    void usePlainUtf8();

    /// Rereads the file. External changes are loaded or, if there is a draft, become a disk
    /// conflict.
    void followDisk();

    /// Replaces the draft with what the file holds now. That can be undone.
    [[nodiscard]] Result<> revert();

    /// Resolves the disk conflict in favour of the draft. The text on disk goes into the undo
    /// history.
    void keepDraftOverConflict();

    /// Fails with the code "changed-on-disk" while there is a disk conflict.
    [[nodiscard]] Result<> save();

    // For views that have no drafts. Each writes the file, or fails and changes nothing.
    [[nodiscard]] Result<> commit(const QString &text);
    [[nodiscard]] Result<> commitUndo();
    [[nodiscard]] Result<> commitRedo();

    /// Follows a file that we moved or copied. The text and its history stay.
    void followTo(const QString &path);

    /// Where an editor last was in it.
    struct Place
    {
        qsizetype position = 0;
        int topLine = 1;
    };
    Place lastPlace() const { return m_lastPlace; }
    void setLastPlace(Place place) { m_lastPlace = place; }

    /// Against the last commit, as far as a view has worked that out.
    const LineChanges &changedLines() const { return m_changedLines; }
    void setChangedLines(const LineChanges &changes);

    QList<Annotation> annotations() const;
    /// Replaces those of `owner`.
    void setAnnotations(const QObject *owner, const QList<Annotation> &annotations);

    Draft draft() const { return {m_path, text(), m_base, m_skillPath}; }
    void restore(const Draft &draft);

signals:
    void modificationChanged();
    void diskStateChanged();
    /// Also when the annotations have changed.
    void marginChanged();

    /// The text was reloaded or restored, or the file's format or path changed. Not emitted for
    /// edits.
    void replaced();

private:
    void load(const Result<TextFile> &file);
    void setDiskState(std::optional<Result<TextFile>> diskConflict, bool isGone);

    QString m_path;
    QString m_skillPath;
    const Reader m_read;
    const qint64 m_maxBytes;
    QTextDocument m_text;
    TextFile m_file;
    /// The text that the draft is based on. It differs from `m_file`'s only after crash recovery.
    QString m_base;
    QString m_readOnlyReason;
    std::optional<Result<TextFile>> m_diskConflict;
    bool m_isGone = false;
    bool m_wantsPlainUtf8 = false;
    Place m_lastPlace;
    LineChanges m_changedLines;
    QMap<const QObject *, QList<Annotation>> m_annotations;
};

} // namespace sw::ui
