#pragma once

#include "core/flow/flowfile.h"

#include <QObject>

namespace sw {
class Library;
}

namespace sw::ui {

class DocumentManager;
class FileDocument;

/// The open flow, as a view of its file's document. Each change is applied to the file's current
/// text and written at once, so there are no drafts and no disk conflicts.
class FlowDocument final : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<Result<Flow>(Flow)>;

    FlowDocument(Library &library, DocumentManager &documents);

    /// Empty if none is open.
    const QString &path() const { return m_path; }
    const Result<FlowFile> &file() const { return m_file; }

    /// Without steps if the file cannot be read.
    Flow flow() const { return m_file ? m_file->flow() : Flow(); }
    bool isBundled() const;

    /// How a Setup names this flow.
    QString reference() const;

    void open(const QString &path);
    void followDisk();

    /// Changing a bundled flow makes the user's own copy.
    [[nodiscard]] Result<> change(const Change &change);
    bool canUndo() const;
    bool canRedo() const;
    [[nodiscard]] Result<> undo();
    [[nodiscard]] Result<> redo();

    /// Creates a flow in the user's folder and opens it.
    [[nodiscard]] Result<> create(const QString &text, const QString &name, const QString &folder);
    [[nodiscard]] Result<> move(const QString &folder);
    [[nodiscard]] Result<> rename(const QString &name);
    [[nodiscard]] Result<> trash();

signals:
    void opened();
    void changed();
    void moved(const QString &oldPath, const QString &newPath);

private:
    Result<> write(const QString &text);
    void followTo(const QString &path);
    Result<FlowFile> read() const;
    void parse();

    Library &m_library;
    DocumentManager &m_documents;
    FileDocument *m_document = nullptr;
    QString m_path;
    Result<FlowFile> m_file;
};

} // namespace sw::ui
