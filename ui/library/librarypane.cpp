#include "ui/library/librarypane.h"

#include "core/library/library.h"
#include "core/services/services.h"
#include "core/share/deliverystore.h"
#include "ui/library/libraryactions.h"
#include "ui/library/librarymodel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/openskills.h"

#include <QLineEdit>
#include <QListView>
#include <QMenu>

namespace sw::ui {

LibraryPane::LibraryPane(Workbench &workbench, LibraryActions &actions)
    : m_workbench(workbench)
    , m_actions(actions)
    , m_model(new LibraryModel(workbench, this))
    , m_search(named(new QLineEdit, "librarySearch", tr("Search skills")))
    , m_list(withTwoLineRows(withRole(named(new QListView, "libraryList", tr("Skills")), "bare")))
    , m_noMatch(
          makeLabel(tr("No skill has these words in its name, description or tags."), "muted"))
    , m_notice(new Notice("libraryNotice"))
    , m_offer(new Notice("clientOffer"))
{
    withRole(this, "sidebar");
    setMinimumWidth(190);
    setFocusProxy(m_list);
    m_search->setPlaceholderText(tr("Search skills"));
    m_search->setClearButtonEnabled(true);
    m_list->setModel(m_model);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_noMatch->setMargin(padding);
    m_noMatch->hide();

    QPushButton *add = makeIconButton("plus", tr("New or existing skills"), "addToLibrary");
    attachMenu(add, [&actions](QMenu &menu) {
        menu.addActions(
            {actions.create, actions.openFile, actions.addFolder, actions.addClientFolder});
    });
    setLayout(
        column({makeHeader({Grow{m_search}, add}), m_notice, m_noMatch, Grow{m_list}, m_offer}, 0));

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &query) {
        m_model->setSearch(query);
        m_list->scrollTo(query.isEmpty() ? m_list->currentIndex() : m_model->index(0));
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_list->setFocus();
        m_list->setCurrentIndex(m_model->index(1));
    });
    // Use the selection, not the current index, which a view moves when it gets the focus.
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                if (const QString path =
                        selected.indexes().value(0).data(LibraryModel::PathRole).toString();
                    !path.isEmpty())
                    m_workbench.skills().open(path);
            });
    connect(m_list, &QListView::clicked, this, &LibraryPane::activate);
    connect(m_list, &QListView::activated, this, &LibraryPane::activate);
    connect(m_list, &QWidget::customContextMenuRequested, this, &LibraryPane::openContextMenu);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        m_noMatch->setVisible(m_model->rowCount() == 0 && !m_search->text().isEmpty());
        // A change on disk must not move the list while the user reads it.
        m_list->setAutoScroll(false);
        selectOpenSkill();
        m_list->setAutoScroll(true);
    });
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, &LibraryPane::selectOpenSkill);
    connect(&workbench.skills(), &OpenSkills::currentMoved, this, &LibraryPane::selectOpenSkill);
    connect(&workbench.services().library(), &Library::scanFinished, this,
            &LibraryPane::showScanProblems);
    connect(&workbench.services().library(), &Library::scanFinished, this,
            &LibraryPane::offerClientFolders);
    connect(&actions, &LibraryActions::created, m_search, &QLineEdit::clear);
    connect(&actions, &LibraryActions::failed, this, [this](const QString &message) {
        emit showRequested();
        m_notice->tell(Notice::Kind::Error, message, {m_notice->dismissal()});
    });
}

void LibraryPane::focusSearch()
{
    emit showRequested();
    m_search->setFocus();
    m_search->selectAll();
}

void LibraryPane::selectOpenSkill()
{
    const SkillDocument *document = m_workbench.skills().current();
    m_list->setCurrentIndex(document ? m_model->indexOf(document->path()) : QModelIndex());
}

void LibraryPane::activate(const QModelIndex &index)
{
    if (!index.data(TwoLineDelegate::IsHeadingRole).toBool()) {
        m_workbench.skills().openFile({});
        return;
    }
    const int row = index.row();
    m_model->toggleHeading(index);
    m_list->setAutoScroll(false);
    m_list->selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::NoUpdate);
    m_list->setAutoScroll(true);
}

void LibraryPane::openContextMenu(const QPoint &position)
{
    const QModelIndex index = m_list->indexAt(position);
    QMenu *menu = makePopupMenu(this);
    if (const QString path = index.data(LibraryModel::PathRole).toString(); !path.isEmpty()) {
        m_workbench.skills().open(path);
        menu->addActions({m_actions.duplicate, m_actions.rename, m_actions.move, m_actions.convert,
                          m_actions.reveal, m_actions.trash});
    } else {
        menu->addActions({m_actions.create, m_actions.addFolder, m_actions.refresh});
        if (const QString source = index.data(LibraryModel::AddedSourceRole).toString();
            !source.isEmpty())
            menu->addAction(tr("Remove from Library"), this,
                            [this, source] { m_actions.removeSource(source); });
    }
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

void LibraryPane::offerClientFolders()
{
    static constexpr auto answeredKey = "library/offeredFolders";
    Library &library = m_workbench.services().library();
    QSettings &settings = m_workbench.services().settings();
    const QStringList answered = settings.value(answeredKey).toStringList();
    QStringList paths;
    QStringList titles;
    for (const ClientFolder &folder : library.unreadClientFolders()) {
        if (!answered.contains(folder.path)
            && !m_workbench.services().deliveries().accountForAllIn(folder.path)) {
            paths.append(folder.path);
            titles.append(folder.title);
        }
    }
    const auto answer = [this, &library, &settings, answered, paths](bool adds) {
        m_offer->clear();
        settings.setValue(answeredKey, answered + paths);
        Result<> done = commitSettings(settings);
        if (adds) {
            for (const QString &path : paths) {
                if (const Result<> added = library.addSource(path); !added)
                    done = added;
            }
        }
        if (!done)
            m_notice->tellError(done.error().message);
    };
    m_offer->tell(Notice::Kind::Info,
                  paths.isEmpty()
                      ? QString()
                      : tr("Other programs keep skills here: %1.").arg(titles.join(", ")),
                  {{tr("Add them"), std::bind_front(answer, true)},
                   {tr("No thanks"), std::bind_front(answer, false)}});
    m_offer->setToolTip(plainToolTip(paths.join(u'\n')));
}

void LibraryPane::showScanProblems()
{
    constexpr int maxShown = 3;
    const QStringList problems = m_workbench.services().library().problems();
    if (problems != m_shownProblems) {
        m_shownProblems = problems;
        m_notice->tell(Notice::Kind::Warning, problems.mid(0, maxShown).join(u'\n'),
                       {m_notice->dismissal()});
    }
}

} // namespace sw::ui
