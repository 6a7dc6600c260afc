#include "ui/compare/columnrow.h"

#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/compare/columnfilesview.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/openskills.h"

#include <QScrollArea>
#include <QScrollBar>

namespace sw::ui {
namespace {

constexpr qsizetype fileRowsAtOnce = 20;

/// Gives all of them the height that the tallest needs.
void equaliseHeights(const QWidgetList &widgets)
{
    int height = 0;
    for (const QWidget *widget : widgets) {
        const QLayout *layout = widget->layout();
        height = std::max(height, layout->hasHeightForWidth()
                                      ? layout->totalHeightForWidth(widget->width())
                                      : layout->totalSizeHint().height());
    }
    for (QWidget *widget : widgets)
        widget->setMinimumHeight(height);
}

} // namespace

ColumnRow::ColumnRow(Workbench &workbench, ComparisonSession &session)
    : m_workbench(workbench)
    , m_session(session)
    , m_layout(row({}, 1))
    , m_files(workbench.services().runner().store(), workbench.services().home().databaseFile())
    , m_alignment(0ms, [this] { alignHeights(); })
    , m_mostFileRows(fileRowsAtOnce)
{
    QScrollArea *area = makeScrollArea(m_layout);
    withRole(area->widget(), "ruled");
    setLayout(column({area}));
    connect(&m_files, &ComparedFiles::changed, this, &ColumnRow::refresh);
}

ColumnRow::~ColumnRow()
{
    deleteChildWidgets(*this);
}

void ColumnRow::refresh()
{
    const Comparison &comparison = m_session.comparison();
    // A reference chosen before the columns were concealed would reveal which column it is.
    if (comparison.isConcealed() && !m_wasConcealed)
        m_chosenReference = 0;
    m_wasConcealed = comparison.isConcealed();
    // Recreate the views from the first column that is out of place.
    const qsizetype inPlace = std::ranges::mismatch(m_columns, comparison.columns, {},
                                                    &CompareColumn::columnId, &ComparedSetup::id)
                                  .in1
                              - m_columns.begin();
    while (m_columns.size() > inPlace) {
        m_columns.last()->hide();
        m_columns.takeLast()->deleteLater();
    }
    while (m_columns.size() < comparison.columns.size())
        m_layout->addWidget(
            m_columns.emplace_back(makeColumn(comparison.columns[m_columns.size()].id)), 1);

    const SkillSet skills = m_workbench.skills().skillSet();
    const qsizetype reference = comparison.indexOf(referenceId());
    QList<QList<WrittenFile>> files;
    for (const CompareColumn *column : std::as_const(m_columns))
        files.append(column->shownFiles());
    // A column that is still at work would seem to lack files.
    m_files.compare(files,
                    m_session.runningCount() > 0 ? -1 : comparison.indexOf(referenceIdOfFiles()));
    for (CompareColumn *column : std::as_const(m_columns))
        column->refresh({skills, reference < 0 ? nullptr : &comparison.columns[reference], m_files,
                         m_mostFileRows, hasFiles() ? m_tab : CompareTab::Steps});
    m_alignment.startIfIdle();
    emit refreshed();
}

void ColumnRow::setTab(CompareTab tab)
{
    m_tab = tab;
    refresh();
}

QList<std::pair<int, QString>> ColumnRow::votableColumns() const
{
    QList<std::pair<int, QString>> votable;
    for (qsizetype i = 0; i < m_columns.size(); ++i) {
        if (m_session.columns().at(i).canBeVotedOn())
            votable.append(
                {m_columns[i]->columnId, QString::number(i + 1) + ". " + m_columns[i]->title()});
    }
    return votable;
}

int ColumnRow::referenceId() const
{
    return m_marksDifferences ? referenceIdOfFiles() : 0;
}

int ColumnRow::referenceIdOfFiles() const
{
    const Comparison &comparison = m_session.comparison();
    if (!comparison.hasAnswers())
        return 0;
    if (comparison.indexOf(m_chosenReference) >= 0)
        return m_chosenReference;
    // Prefer a column with a skill as the reference: an answer without one differs everywhere.
    const bool skipsFirst = comparison.columns.size() > 2
                            && comparison.columns.first().setup.skills.isEmpty()
                            && !comparison.isConcealed();
    return comparison.columns.at(skipsFirst ? 1 : 0).id;
}

void ColumnRow::setMarksDifferences(bool marks)
{
    m_marksDifferences = marks;
    refresh();
}

CompareColumn *ColumnRow::makeColumn(int id)
{
    auto *column = new CompareColumn(m_workbench, m_session, id);
    connect(column, &CompareColumn::edited, this, &ColumnRow::columnEdited);
    connect(column, &CompareColumn::failed, this, &ColumnRow::failed);
    connect(column, &CompareColumn::filesViewMade, this, &ColumnRow::watchFilesView);
    connect(column, &CompareColumn::repeatChosen, this, &ColumnRow::refresh);
    connect(column, &CompareColumn::duplicateRequested, this,
            [this, id] { emit duplicateRequested(m_session.comparison().indexOf(id)); });
    connect(column, &CompareColumn::referenceRequested, this, [this, id] {
        m_chosenReference = id;
        emit referenceChosen();
        refresh();
    });
    // Sync only the user's scrolling, not the automatic scrolling of a growing answer.
    connect(column->scrollBar(), &QScrollBar::actionTriggered, this,
            [this, column] { scrollWith(column); });
    return column;
}

void ColumnRow::watchFilesView(ColumnFilesView *view)
{
    connect(view, &ColumnFilesView::heightsChanged, &m_alignment, &Delay::startIfIdle);
    connect(view, &ColumnFilesView::moreRequested, this, [this] {
        m_mostFileRows += fileRowsAtOnce;
        refresh();
    });
    // By pixels and not by share, so that the rows stay level.
    connect(view->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        for (const CompareColumn *column : std::as_const(m_columns)) {
            if (m_scrollsTogether && column->filesView())
                column->filesView()->verticalScrollBar()->setValue(value);
        }
    });
}

void ColumnRow::alignHeights()
{
    const bool showsFiles = hasFiles() && m_tab == CompareTab::Files;
    QList<QWidgetList> rows;
    for (const CompareColumn *column : std::as_const(m_columns)) {
        if (!showsFiles) {
            column->resetBarHeights();
            continue;
        }
        const QWidgetList frames = column->bars() + column->filesView()->frames();
        rows.resize(std::max(rows.size(), frames.size()));
        for (qsizetype i = 0; i < frames.size(); ++i)
            rows[i].append(frames[i]);
    }
    for (const QWidgetList &frames : std::as_const(rows))
        equaliseHeights(frames);
}

void ColumnRow::scrollWith(const CompareColumn *leader)
{
    const QScrollBar *lead = leader->scrollBar();
    const double share = double(lead->sliderPosition()) / std::max(lead->maximum(), 1);
    for (const CompareColumn *column : std::as_const(m_columns)) {
        if (m_scrollsTogether && column != leader && lead->maximum() > 0)
            column->scrollBar()->setValue(qRound(share * column->scrollBar()->maximum()));
    }
}

} // namespace sw::ui
