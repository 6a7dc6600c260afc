#include "ui/cases/casemodel.h"

#include "core/base/textrange.h"
#include "ui/widgets/controls.h"

namespace sw::ui {

CaseModel::CaseModel(OpenSkills &skills, QObject *parent)
    : QAbstractTableModel(parent)
    , m_skills(skills)
{
}

void CaseModel::reload()
{
    const Result<CaseFile> file =
        m_skills.current() ? CaseFile::read(m_skills.current()->skill()) : CaseFile();
    if (file && m_file && file->path() == m_file->path() && file->text() == m_file->text())
        return;
    m_earlierTexts.clear(); // Undoing would throw away what came from elsewhere.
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

Result<> CaseModel::remove(const QList<qsizetype> &rows)
{
    return change([&](const CaseFile &file) { return file.without(rows); });
}

Result<> CaseModel::undo()
{
    return m_file->save(m_earlierTexts.last()).map([this](const CaseFile &file) {
        m_earlierTexts.removeLast();
        show(file);
        m_skills.noteSaved(m_skills.current()->path());
    });
}

int CaseModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(cases().size());
}

int CaseModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(caseColumnTitles().size());
}

QVariant CaseModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? caseColumnTitles().at(section)
                                                                    : QVariant();
}

QVariant CaseModel::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype mostShown = 600;
    const auto text = [&] {
        return cellText(m_file->cases().at(index.row()), CaseColumn(index.column()));
    };
    switch (role) {
    case Qt::EditRole:
        return text();
    case Qt::DisplayRole:
        // As one paragraph, which Qt can shorten to fit.
        return firstCodePoints(text(), mostShown)
            .split(u'\n', Qt::SkipEmptyParts)
            .join(" ↵ ")
            .simplified();
    case Qt::ToolTipRole:
        return plainToolTip(firstCodePoints(text(), mostShown));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignLeft | Qt::AlignTop);
    default:
        return {};
    }
}

Qt::ItemFlags CaseModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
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
    constexpr qsizetype mostUndone = 20;
    if (!m_file)
        return fail(m_file.error());
    const QString before = m_file->text();
    const Result<CaseFile> file =
        m_skills.changeable(m_skills.current() ? m_skills.current()->path() : QString())
            .and_then(CaseFile::read);
    if (file && file->text() != before) {
        QTimer::singleShot(0, this, &CaseModel::reload); // An editor may still be open.
        return fail(
            tr("%1 had changed on disk, so nothing was written. The table now shows it as it is.")
                .arg(file->path()));
    }
    return file.and_then([&](const CaseFile &read) { return read.save(newText(read)); })
        .map([&](const CaseFile &saved) {
            m_earlierTexts = m_earlierTexts.mid(m_earlierTexts.size() - mostUndone) << before;
            show(saved);
            m_skills.noteSaved(m_skills.current()->path());
        });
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
