#pragma once

#include "core/flow/flowfile.h"

#include <QObject>

namespace sw {
class Library;
}

namespace sw::ui {

/// The flow that is open. Each change is made to what its file says that instant and written at
/// once, so there is no draft to lose and nothing to conflict with.
class FlowDocument final : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<Result<Flow>(Flow)>;

    explicit FlowDocument(Library &library);

    /// Empty if none is open.
    const QString &path() const { return m_path; }
    const Result<FlowFile> &file() const { return m_file; }

    /// Without steps if the file cannot be read.
    Flow flow() const { return m_file ? m_file->flow() : Flow(); }
    bool isBundled() const;

    /// How a Setup names it.
    QString reference() const;

    void open(const QString &path);
    void followDisk();

    /// Changing a bundled flow makes the user's own copy.
    [[nodiscard]] Result<> change(const Change &change);
    bool canUndo() const { return !m_undone.isEmpty(); }
    bool canRedo() const { return !m_redone.isEmpty(); }
    [[nodiscard]] Result<> undo() { return step(m_undone, m_redone); }
    [[nodiscard]] Result<> redo() { return step(m_redone, m_undone); }

    /// In the user's folder; it is then the open one.
    [[nodiscard]] Result<> create(const QString &name, const QString &text);
    [[nodiscard]] Result<> rename(const QString &name);
    [[nodiscard]] Result<> trash();

signals:
    void opened();
    void changed();
    void moved(const QString &oldPath, const QString &newPath);

private:
    Result<> write(const QString &text);
    Result<> step(QStringList &from, QStringList &to);

    Library &m_library;
    QString m_path;
    Result<FlowFile> m_file;
    QStringList m_undone; ///< Texts, the latest last.
    QStringList m_redone;
};

} // namespace sw::ui
