#pragma once

#include "core/base/textfile.h"
#include "core/store/draftjournal.h"

#include <QTextDocument>

#include <functional>

namespace sw::ui {

/// A text file that is open for editing: its text with the undo history, and how that stands to
/// what is on disk.
class FileDocument : public QObject
{
    Q_OBJECT

public:
    using Reader = std::function<Result<TextFile>(const QString &path)>;

    /// `skillPath` is that of the skill to which the file belongs, if any.
    FileDocument(const QString &path, const QString &skillPath, Reader read, QObject *parent,
                 qint64 maxBytes = limits::skillFileBytes);

    const QString &path() const { return m_path; }
    const QString &skillPath() const { return m_skillPath; }
    /// Whether it is that file, or in that folder.
    bool isAt(const QString &path) const { return (m_path + u'/').startsWith(path + u'/'); }
    QTextDocument *textDocument() { return &m_text; }
    QString text() const;
    bool isModified() const { return m_text.isModified(); }

    /// False for a file that could not be read whole; saving would destroy it.
    bool isEditable() const { return m_readOnlyReason.isEmpty(); }
    const QString &readOnlyReason() const { return m_readOnlyReason; }

    /// The file as it was read or last written.
    const TextFile &file() const { return m_file; }

    /// What another program made of the file while there was a draft: its text, or why that cannot
    /// be read. Saving is refused until the user has chosen.
    const std::optional<Result<TextFile>> &diskConflict() const { return m_diskConflict; }
    bool isGone() const { return m_isGone; }

    /// Changes only what differs, as one step of the undo history or as part of the last one.
    void replaceText(const QString &text, bool joinsLastStep = false);

    /// From the next save on.
    void usePlainUtf8();

    /// Looks at the file. Without a draft its changes are taken over, else they become the rival.
    void followDisk();

    /// Replaces the draft with what the file holds now. That can be undone.
    [[nodiscard]] Result<> revert();

    /// Lets the draft be saved over the rival, which goes into the undo history.
    void keepDraftOverConflict();

    /// Error code "changed-on-disk" while there is a rival.
    [[nodiscard]] Result<> save();

    // For views that have no drafts. Each writes the file, or fails and changes nothing.
    [[nodiscard]] Result<> commit(const QString &text);
    [[nodiscard]] Result<> commitUndo();
    [[nodiscard]] Result<> commitRedo();

    /// Follows a file that we moved or copied. The text and its history stay.
    void followTo(const QString &path);

    Draft draft() const { return {m_path, text(), m_base, m_skillPath}; }
    void restore(const Draft &draft);

signals:
    void modificationChanged();
    void diskStateChanged();

    /// The text or its format is now that of the file, or was set from outside an editor.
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
    QString
        m_base; ///< What the draft began from. It is `m_file`'s text unless a crash came between.
    QString m_readOnlyReason;
    std::optional<Result<TextFile>> m_diskConflict;
    bool m_isGone = false;
    bool m_wantsPlainUtf8 = false;
};

} // namespace sw::ui
