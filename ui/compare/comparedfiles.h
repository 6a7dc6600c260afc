#pragma once

#include "core/compare/filecomparison.h"
#include "core/run/runstore.h"

#include <QObject>

namespace sw::ui {

class LazyFile;

/// Compares the files that the columns show, in the background.
class ComparedFiles final : public QObject
{
    Q_OBJECT

public:
    ComparedFiles(const RunStore &store, QString databaseFile);
    ~ComparedFiles() override;

    /// If anything is new, the rows are empty until changed() is emitted.
    void compare(const QList<QList<WrittenFile>> &columns, qsizetype reference);

    bool hasFiles() const;
    const QList<FileRow> &rows() const { return m_rows; }
    qsizetype reference() const { return m_reference; }

    /// Changes whenever the rows do.
    int revision() const { return m_revision; }

    /// For a column's foot: how many files differ, or why that is not known.
    QString summaryOf(qsizetype column) const;

    /// Shared, so that the reference's file is converted once for all columns.
    std::shared_ptr<LazyFile> lazyFile(const WrittenFile &file);

signals:
    void changed();

private:
    void finish(const Result<QList<FileRow>> &rows);

    const RunStore m_store;
    const QString m_databaseFile;
    QList<QList<WrittenFile>> m_columns;
    qsizetype m_reference = -1;
    QList<FileRow> m_rows;
    QString m_error;
    int m_revision = 0;
    QHash<std::pair<qint64, QString>, std::shared_ptr<LazyFile>> m_files;
    std::stop_source m_stop;
};

} // namespace sw::ui
