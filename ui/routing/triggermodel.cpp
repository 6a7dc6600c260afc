#include "ui/routing/triggermodel.h"

#include "core/base/textrange.h"
#include "core/cases/casefile.h"
#include "core/route/router.h"
#include "core/services/services.h"
#include "ui/cases/modelwrittennotice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

namespace sw::ui {

TriggerModel::TriggerModel(Workbench &workbench, QObject *parent)
    : QAbstractTableModel(parent)
    , m_workbench(workbench)
    , m_document(workbench.skills())
{
}

void TriggerModel::reload()
{
    const SkillDocument *skill = m_workbench.skills().current();
    const Result<TriggerFile> file = skill ? read(skill->skill()) : TriggerFile();
    if (file && m_file && file->path() == m_file->path() && file->text() == m_file->text()) {
        if (allCasesWith(file) != m_cases)
            setFile(file);
        return;
    }
    m_document.forget();
    setFile(file);
}

void TriggerModel::setReport(const TriggerReport &report)
{
    m_report = report;
    if (rowCount() > 0)
        emit dataChanged(index(0, Right), index(rowCount() - 1, Diagnosis));
    emit changed();
}

TriggerResult TriggerModel::resultAt(int row) const
{
    const TriggerCase test = cases().value(row);
    if (row >= 0 && m_report.results.value(row).test == test)
        return m_report.results.value(row);
    const auto found = std::ranges::find(m_report.results, test, &TriggerResult::test);
    return found == m_report.results.end() ? TriggerResult{.test = test} : *found;
}

Result<> TriggerModel::add(const QList<TriggerCase> &added)
{
    reload();
    return m_file ? change(m_file->withMerged(added)) : fail(m_file.error());
}

Result<> TriggerModel::accept(const QList<qsizetype> &rows)
{
    return change(m_file->withModelWritten(rows, false));
}

Result<> TriggerModel::remove(const QList<qsizetype> &rows)
{
    if (!isOwn(rows.last()))
        return fail(tr("That request is a test case, so change it on the Evaluate page."));
    return change(m_file->without(rows));
}

Result<> TriggerModel::undo()
{
    return m_document.undo().map(
        [this] { showChange(read(m_workbench.skills().current()->skill())); });
}

int TriggerModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(cases().size());
}

int TriggerModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TriggerModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    switch (section) {
    case Request:
        return tr("Request");
    case ShouldTrigger:
        return tr("Should trigger");
    case Right:
        return tr("Right");
    case TakenBy:
        return tr("Taken by");
    case Diagnosis:
        return tr("What went wrong");
    default:
        return {};
    }
}

QVariant TriggerModel::data(const QModelIndex &index, int role) const
{
    const TriggerResult result = resultAt(index.row());
    const auto text = [&]() -> QString {
        switch (index.column()) {
        case Request:
            return withModelWrittenMark(firstCodePoints(result.test.query, 1000).simplified(),
                                        m_file.value_or(TriggerFile()), index.row());
        case ShouldTrigger:
            if (!isOwn(index.row()))
                return result.test.shouldTrigger ? tr("Yes (test case)") : tr("No (test case)");
            return result.test.shouldTrigger ? tr("Yes") : tr("No");
        case Right:
            return result.tally().text();
        case TakenBy:
            return result.takersText();
        case Diagnosis:
            return result.diagnosis();
        default:
            return {};
        }
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::ToolTipRole:
        return plainToolTip(text());
    case Qt::EditRole:
        return result.test.query;
    case Qt::CheckStateRole:
        return index.column() == ShouldTrigger && isOwn(index.row())
                   ? QVariant(result.test.shouldTrigger ? Qt::Checked : Qt::Unchecked)
                   : QVariant();
    case Qt::ForegroundRole:
        return index.column() == Diagnosis
                   ? (result.tally().failed > 0 ? colors().error : colors().warning)
                   : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags TriggerModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, index.column() == Request && isOwn(index.row()))
        .setFlag(Qt::ItemIsUserCheckable, index.column() == ShouldTrigger && isOwn(index.row()));
}

bool TriggerModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    TriggerCase test = cases().at(index.row());
    if (role == Qt::CheckStateRole)
        test.shouldTrigger = value == Qt::Checked;
    else
        test.query = value.toString();
    const Result<> saved = change(m_file->withChanged(index.row(), test));
    emit failed(saved ? QString() : saved.error().message);
    return saved.has_value();
}

Result<> TriggerModel::change(const QString &text)
{
    const TriggerFile shown = *m_file;
    if (text == shown.text())
        return {};
    // A bundled skill becomes the user's own copy first.
    OpenSkills &skills = m_workbench.skills();
    return skills.ensureWritable(skills.current()->path())
        .and_then([&](const SkillInfo &skill) {
            return triggersPathOf(skill) == shown.path() ? shown : read(skill);
        })
        .and_then([&](const TriggerFile &file) { return m_document.change(file, text); })
        .map([this](const TriggerFile &changed) { showChange(changed); });
}

Result<TriggerFile> TriggerModel::read(const SkillInfo &skill) const
{
    return TriggerFile::readAs(skill, m_document.draftOf(triggersPathOf(skill)));
}

QList<TriggerCase> TriggerModel::allCasesWith(const Result<TriggerFile> &file) const
{
    const SkillDocument *open = m_workbench.skills().current();
    if (!file || !open)
        return {};
    const SkillInfo &skill = open->skill();
    return file->cases()
           + triggersAmongTestCases(skill, m_document.draftOf(casesPathOf(skill)), file->cases());
}

void TriggerModel::showChange(const Result<TriggerFile> &file)
{
    setFile(file);
    m_workbench.services().router().recheck();
}

void TriggerModel::setFile(const Result<TriggerFile> &file)
{
    const QList<TriggerCase> all = allCasesWith(file);
    // Avoid a reset if the row count is unchanged, so that the selection stays.
    if (file && m_file && file->path() == m_file->path() && all.size() == rowCount()
        && rowCount() > 0) {
        m_file = file;
        m_cases = all;
        emit dataChanged(index(0, 0), index(rowCount() - 1, Diagnosis));
    } else {
        beginResetModel();
        m_file = file;
        m_cases = all;
        endResetModel();
    }
    emit changed();
}

} // namespace sw::ui
