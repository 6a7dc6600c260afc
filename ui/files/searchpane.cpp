#include "ui/files/searchpane.h"

#include "ui/source/findbar.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/openskills.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace sw::ui {

namespace {

enum Scope { OpenSkill, WholeLibrary };

/// Each becomes a draft, which stays in memory until it is saved.
constexpr qsizetype mostFilesReplaced = 300;

} // namespace

SearchPane::SearchPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_query(named(new QLineEdit, "searchQuery", tr("Find in files")))
    , m_matchCase(makeSearchToggle("Aa", tr("Match case"), "searchMatchCase"))
    , m_usePattern(makeSearchToggle(".*", tr("Regular expression"), "searchPattern"))
    , m_scope(named(new QComboBox, "searchScope", tr("Where to search")))
    , m_replacement(named(new QLineEdit, "searchReplacement", tr("Replace with")))
    , m_replace(makeButton(tr("Replace all"), "replaceInFiles"))
    , m_summary(named(makeLabel({}, "hint"), "searchSummary"))
    , m_results(named(new QTreeWidget, "searchResults", tr("Matches")))
    , m_pause(200ms, [this] { start(); })
    , m_job(std::bind_front(&SearchPane::showOutcome, this))
{
    withRole(this, "footer");
    m_query->setPlaceholderText(tr("Find in files"));
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_scope->addItems({tr("This skill"), tr("The library")});
    m_results->setHeaderHidden(true);
    m_results->setUniformRowHeights(true);
    m_replace->setEnabled(false);
    QPushButton *close = makeIconButton("close", tr("Close"), "closeSearch");
    setLayout(column({row({Grow{m_query}, m_matchCase, m_usePattern, m_scope, close}, 4),
                      row({Grow{m_replacement}, m_replace}, 4), m_summary, Grow{m_results}},
                     4, gap));
    hide();

    const auto searchAnew = [this] {
        m_replaced.clear();
        m_replace->setEnabled(false);
        m_job.discard();
        m_pause.start();
    };
    connect(m_query, &QLineEdit::textChanged, this, searchAnew);
    connect(m_matchCase, &QPushButton::toggled, this, searchAnew);
    connect(m_usePattern, &QPushButton::toggled, this, searchAnew);
    connect(m_scope, &QComboBox::currentIndexChanged, this, searchAnew);
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, [this, searchAnew] {
        if (m_scope->currentIndex() == OpenSkill)
            searchAnew();
    });
    connect(m_query, &QLineEdit::returnPressed, this, &SearchPane::start);
    connect(m_replace, &QPushButton::clicked, this, &SearchPane::replaceAll);
    connect(close, &QPushButton::clicked, this, &SearchPane::closed);
    connect(this, &SearchPane::closed, this, &QWidget::hide);
    const auto choose = [this](const QModelIndex &index) {
        const bool isFile = !index.parent().isValid();
        const FileMatches file = m_outcome.files.at(isFile ? index.row() : index.parent().row());
        m_workbench.skills().open(file.skillPath, file.path);
        emit matchChosen(file.matches.at(isFile ? 0 : index.row()).range);
    };
    connect(m_results, &QTreeWidget::clicked, this, choose);
    connect(m_results, &QTreeWidget::activated, this, choose);
}

SearchPane::~SearchPane()
{
    m_stop.request_stop();
}

void SearchPane::open(const QString &query)
{
    show();
    if (!query.isEmpty())
        m_query->setText(query);
    m_query->selectAll();
    m_query->setFocus();
    start();
}

void SearchPane::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        QFrame::keyPressEvent(event);
}

TextSearch SearchPane::search() const
{
    return {m_query->text(), m_matchCase->isChecked(), m_usePattern->isChecked()};
}

void SearchPane::start()
{
    m_pause.stop();
    m_job.discard();
    std::exchange(m_stop, {}).request_stop();
    const SkillDocument *open = m_workbench.skills().current();
    if (isHidden() || m_query->text().isEmpty()
        || (!open && m_scope->currentIndex() == OpenSkill)) {
        showOutcome(SearchOutcome());
        return;
    }
    QHash<QString, QString> drafts;
    for (const FileDocument *draft : m_workbench.documents().unsaved())
        drafts.insert(draft->path(), draft->text());
    m_job.start([drafts, search = search(), stop = m_stop.get_token(),
                 skill = open ? SkillInfo(open->skill()) : SkillInfo(),
                 catalog = m_scope->currentIndex() == WholeLibrary
                               ? std::optional(m_workbench.catalog())
                               : std::nullopt] {
        QList<SkillInfo> skills = catalog ? QList<SkillInfo>() : QList{skill};
        for (const CatalogEntry &entry : catalog ? catalog->entries() : QList<CatalogEntry>()) {
            if (catalog->isInPlay(entry))
                skills.append(entry.skill);
        }
        return searchFiles(skills, drafts, search, stop);
    });
}

void SearchPane::showOutcome(const Result<SearchOutcome> &outcome)
{
    m_outcome = outcome.value_or(SearchOutcome());
    m_results->clear();
    qsizetype count = 0;
    QList<QTreeWidgetItem *> items;
    for (const auto &[skillPath, path, matches] : std::as_const(m_outcome.files)) {
        auto *file = items.emplace_back(
            new QTreeWidgetItem({path.sliced(skillPath.section(u'/', 0, -3).size() + 1)}));
        for (const FileMatches::Match &match : matches)
            new QTreeWidgetItem(file, {QString::number(match.line) + ":  " + match.excerpt});
        count += matches.size();
    }
    m_results->addTopLevelItems(items);
    m_results->expandAll();

    QStringList sentences = {m_replaced};
    if (!outcome)
        sentences.append(outcome.error().message);
    else if (m_outcome.isCut)
        sentences.append(
            tr("These are the first %L1 matches. Narrow the search to replace.").arg(count));
    else if (!m_query->text().isEmpty())
        sentences.append(count == 0 ? tr("No matches")
                                    : tr("Matches: %L1. Files: %L2.").arg(count).arg(items.size()));
    if (!m_outcome.unsearched.isEmpty())
        sentences.append(tr("Not searched, being too large or not Unicode: %1.")
                             .arg(abridged(m_outcome.unsearched.join(", "), 200)));
    m_summary->setText(sentences.join(u' ').trimmed());
    m_replace->setEnabled(count > 0 && !m_outcome.isCut);
}

void SearchPane::replaceAll()
{
    if (m_outcome.files.size() > mostFilesReplaced) {
        m_summary->setText(
            tr("That would change more files than the limit of %1.").arg(mostFilesReplaced));
        return;
    }
    DocumentManager &documents = m_workbench.documents();
    qsizetype count = 0;
    QStringList unchanged;
    for (const FileMatches &found : std::as_const(m_outcome.files)) {
        const CatalogEntry *entry = m_workbench.catalog().entryAt(found.skillPath);
        FileDocument *document = documents.open(this, found.path, found.skillPath);
        // The file is searched again, since it may have changed.
        const auto edits = search().matchesIn(document->text(), m_replacement->text());
        if (!edits || !document->isEditable()
            || (entry && entry->isBundled() && found.path != found.skillPath)) {
            unchanged.append(found.path.section(u'/', -2));
            continue;
        }
        document->replaceText(withEdits(document->text(), *edits));
        count += edits->size();
    }
    documents.release(this);
    m_replaced = tr("Replaced: %L1. The files are drafts until you save them.").arg(count);
    if (!unchanged.isEmpty())
        m_replaced +=
            u' ' + tr("These cannot be edited: %1.").arg(abridged(unchanged.join(", "), 200));
    m_replace->setEnabled(false);
    start();
}

} // namespace sw::ui
