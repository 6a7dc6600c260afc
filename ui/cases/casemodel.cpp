#include "ui/cases/casemodel.h"

#include "core/base/textrange.h"
#include "ui/cases/modelwrittennotice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace sw::ui {

CaseModel::CaseModel(OpenSkills &skills, QObject *parent)
    : QAbstractTableModel(parent)
    , m_skills(skills)
    , m_document(skills)
{
}

void CaseModel::reload()
{
    const Result<CaseFile> file =
        m_skills.current() ? read(m_skills.current()->skill()) : CaseFile();
    if (file && m_file && file->path() == m_file->path() && file->text() == m_file->text()) {
        if (file->cases() != m_file->cases())
            show(file); // Another tool's files have changed.
        return;
    }
    m_document.forget();
    show(file);
}

Result<> CaseModel::add(const QList<TestCase> &added)
{
    reload(); // Adding does not depend on the rows in view.
    return change([&](const CaseFile &file) { return file.withAdded(added); });
}

Result<> CaseModel::replace(qsizetype row, const TestCase &changed)
{
    return change([&](const CaseFile &file) { return file.withChanged(row, changed); });
}

Result<> CaseModel::accept(const QList<qsizetype> &rows)
{
    return change([&](const CaseFile &file) { return file.withModelWritten(rows, false); });
}

Result<> CaseModel::remove(const QList<qsizetype> &rows)
{
    for (const qsizetype row : rows) {
        if (const QString source = cases().at(row).source; !source.isEmpty())
            return fail(tr("This case is read from %1, so change it there.").arg(source));
    }
    return change([&](const CaseFile &file) { return file.without(rows); });
}

Result<> CaseModel::undo()
{
    return m_document.undo().map([this] { show(read(m_skills.current()->skill())); });
}

bool CaseModel::isEditable(qsizetype row) const
{
    const TestCase &test = m_file->cases().at(row);
    return test.source.isEmpty() && test.problem.isEmpty();
}

int CaseModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(cases().size());
}

int CaseModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : extrasColumn + 1;
}

QVariant CaseModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? caseColumnTitles().value(section, tr("Also"))
               : QVariant();
}

QVariant CaseModel::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype mostShown = 600;
    const TestCase &test = m_file->cases().at(index.row());
    const bool showsProblem = !test.problem.isEmpty() && index.column() == int(CaseColumn::Checks);
    const auto text = [&] {
        if (showsProblem)
            return test.problem;
        return index.column() == extrasColumn ? extrasText(test)
                                              : cellText(test, CaseColumn(index.column()));
    };
    switch (role) {
    case Qt::EditRole:
        return text();
    case Qt::DisplayRole:
        // As one paragraph, which Qt can shorten to fit.
        return firstCodePoints(index.column() == 0
                                   ? withModelWrittenMark(text(), *m_file, index.row())
                                   : text(),
                               mostShown)
            .split(u'\n', Qt::SkipEmptyParts)
            .join(" ↵ ")
            .simplified();
    case Qt::ToolTipRole:
        return plainToolTip(firstCodePoints(text(), mostShown));
    case Qt::ForegroundRole:
        return showsProblem ? colors().error : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignLeft | Qt::AlignTop);
    default:
        return {};
    }
}

Qt::ItemFlags CaseModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable,
        index.isValid() && index.column() != extrasColumn && isEditable(index.row()));
}

bool CaseModel::setData(const QModelIndex &index, const QVariant &value, int)
{
    if (value == data(index, Qt::EditRole))
        return true;
    const Result<> saved =
        withCellText(m_file->cases().at(index.row()), CaseColumn(index.column()), value.toString())
            .and_then([&](const TestCase &changed) { return replace(index.row(), changed); });
    if (!saved)
        emit editRefused(index, value.toString(), saved.error().message);
    return saved.has_value();
}

Result<> CaseModel::change(const std::function<QString(const CaseFile &)> &newText)
{
    if (!m_file)
        return fail(m_file.error());
    const QString before = m_file->text();
    const Result<CaseFile> file =
        m_skills.ensureWritable(m_skills.current() ? m_skills.current()->path() : QString())
            .and_then(std::bind_front(&CaseModel::read, this));
    if (file && file->text() != before) {
        QTimer::singleShot(0, this, &CaseModel::reload); // An editor may still be open.
        return fail(
            tr("%1 had changed on disk, so nothing was written. The table now shows it as it is.")
                .arg(file->path()));
    }
    return file.and_then([&](const CaseFile &now) { return m_document.change(now, newText(now)); })
        .map([this](const CaseFile &changed) { show(changed); });
}

Result<CaseFile> CaseModel::read(const SkillInfo &skill) const
{
    return CaseFile::readAs(skill, m_document.draftOf(casesPathOf(skill)));
}

void CaseModel::show(const Result<CaseFile> &file)
{
    // Without a reset, the selection and an open editor survive the change of a cell.
    if (file && m_file && file->cases().size() == rowCount() && rowCount() > 0) {
        m_file = file;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        m_file = file;
        endResetModel();
    }
    emit changed();
}

} // namespace sw::ui
