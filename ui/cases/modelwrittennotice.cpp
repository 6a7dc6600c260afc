#include "ui/cases/modelwrittennotice.h"

#include "core/base/tr.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"

namespace sw::ui {

QString withModelWrittenMark(const QString &text, const ListFile &file, qsizetype row)
{
    return file.modelWritten().contains(row) ? Tr::tr("[model-written] %1").arg(text) : text;
}

void offerToAccept(Notice &notice, const ListFile &file, const QTableView &table,
                   const std::function<void(const QList<qsizetype> &)> &accept)
{
    const QList<qsizetype> &rows = file.modelWritten();
    const QString text =
        rows.isEmpty()
            ? QString()
            : Tr::tr(
                  "Cases that a model wrote: %L1. Accept those that are fair, and remove the rest.")
                  .arg(rows.size());
    notice.tell(Notice::Kind::Warning, text,
                {{Tr::tr("Accept the selected"), [&table, accept] { accept(selectedRows(table)); }},
                 {Tr::tr("Accept all"), [rows, accept] { accept(rows); }}});
}

} // namespace sw::ui
