#include "ui/compare/comparedfiles.h"

#include "core/store/database.h"
#include "ui/viewers/lazyfile.h"
#include "ui/viewers/viewerpool.h"

namespace sw::ui {

ComparedFiles::ComparedFiles(const RunStore &store, QString databaseFile)
    : m_store(store)
    , m_databaseFile(std::move(databaseFile))
{
}

ComparedFiles::~ComparedFiles()
{
    m_stop.request_stop();
}

void ComparedFiles::compare(const QList<QList<WrittenFile>> &columns, qsizetype reference)
{
    if (columns == m_columns && reference == m_reference)
        return;
    m_columns = columns;
    m_reference = reference;
    m_rows.clear();
    m_error.clear();
    ++m_revision;
    m_files.removeIf([&](const auto &entry) {
        const WrittenFile file{entry.key().first, entry.key().second, entry.value()->bytes};
        return std::ranges::none_of(
            columns, [&](const QList<WrittenFile> &files) { return files.contains(file); });
    });
    m_stop.request_stop();
    m_stop = {};
    if (!hasFiles())
        return;
    const std::stop_token stop = m_stop.get_token();
    const auto work = [path = m_databaseFile, columns, reference, stop] {
        return withDatabase(path, [&](Database &database) {
            return compareFiles(columns, reference, RunStore(database), stop);
        });
    };
    inViewerPool(Workload::Decoding, this, work, [this, stop](const Result<QList<FileRow>> &rows) {
        if (!stop.stop_requested())
            finish(rows);
    });
}

void ComparedFiles::finish(const Result<QList<FileRow>> &rows)
{
    m_rows = rows ? *rows : alignFiles(m_columns);
    m_error = rows ? QString() : rows.error().message;
    ++m_revision;
    emit changed();
}

bool ComparedFiles::hasFiles() const
{
    return !std::ranges::all_of(m_columns, &QList<WrittenFile>::isEmpty);
}

QString ComparedFiles::summaryOf(qsizetype column) const
{
    if (!hasFiles() || column == m_reference || m_reference < 0)
        return {};
    if (!m_error.isEmpty())
        return tr("The files cannot be compared. %1").arg(m_error);
    return m_rows.isEmpty() ? tr("Comparing the files…") : summaryOfFiles(m_rows, column);
}

std::shared_ptr<LazyFile> ComparedFiles::lazyFile(const WrittenFile &file)
{
    std::shared_ptr<LazyFile> &shared = m_files[{file.id, file.name}];
    if (!shared)
        shared = std::make_shared<LazyFile>(file, m_store);
    return shared;
}

} // namespace sw::ui
