#include "ui/library/placechooser.h"

#include "core/base/folderlisting.h"
#include "core/base/log.h"
#include "core/library/library.h"
#include "core/library/skillfiles.h"
#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/openskills.h"

#include <QSettings>

namespace sw::ui {

namespace {

constexpr auto lastPlaceKey = "library/lastPlace";

} // namespace

PlaceChooser::PlaceChooser(Workbench &workbench)
    : m_workbench(workbench)
{
    named(this, "place", tr("Folder"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    const Library &library = workbench.services().library();
    addItem(library.ownSource().label(), library.ownSource().path);
    addItem(tr("Another folder…"));
    const QList<CatalogEntry> &entries = library.catalog().entries();
    for (const LibrarySource &source : library.sources()) {
        const auto first = std::ranges::find(entries, source, &CatalogEntry::source);
        if (source.kind == LibrarySource::Kind::Added && QFileInfo(source.path).isDir())
            choose(first == entries.end() ? source.path : placeBeside(*first));
    }
    setCurrentIndex(0);
    if (const QString last = workbench.services().settings().value(lastPlaceKey).toString();
        findData(last) > 0 && !last.isEmpty())
        choose(last);
    if (const CatalogEntry open = workbench.skills().currentEntry(); !open.isBundled())
        choose(placeBeside(open));

    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index < count() - 1)
            return;
        setCurrentIndex(0);
        chooseFile(this, tr("Choose a Folder"), {}, std::bind_front(&PlaceChooser::choose, this),
                   QFileDialog::Directory);
    });
}

void PlaceChooser::ask(Workbench &workbench, QWidget *window, const QString &title,
                       const std::function<Result<>(const QString &)> &move)
{
    auto *dialog = new QDialog(window);
    auto *place = new PlaceChooser(workbench);
    auto *notice = new Notice("moveNotice");
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelMove");
    QPushButton *confirm = makeButton(tr("Move"), "confirmMove");
    dialog->setWindowTitle(title);
    dialog->setLayout(
        column({place->withCaption(), notice, row({Stretch(), cancel, confirm})}, gap, 2 * gap));
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize);
    place->setMinimumWidth(400);
    confirm->setDefault(true);
    connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, dialog, [=] {
        const Result<> moved = place->use(move);
        notice->report(moved);
        if (moved)
            dialog->accept();
    });
    openDialog(dialog);
}

QWidget *PlaceChooser::withCaption()
{
    return makeFrame("bare", column({makeLabel(tr("Folder"), "strong"), this}));
}

Result<> PlaceChooser::use(const std::function<Result<>(const QString &)> &make)
{
    const QString folder = currentData().toString();
    Library &library = m_workbench.services().library();
    const bool isRead = library.sourceOf(folder).has_value();
    Result<> done = checkPlaceForSkills(folder, library.catalog());
    if (done && !isRead)
        done = library.addSource(folder);
    if (done) {
        done = make(folder);
        if (!done && !isRead)
            logIfFailed(lcApp, "forget a folder that was not used", library.removeSource(folder));
    }
    if (done)
        m_workbench.services().settings().setValue(lastPlaceKey, folder);
    return done;
}

void PlaceChooser::choose(const QString &folder)
{
    if (folder.isEmpty())
        return;
    if (findData(folder) < 0) {
        insertItem(count() - 1, folder.section(u'/', -2), folder);
        setItemData(count() - 2, plainToolTip(folder), Qt::ToolTipRole);
    }
    setCurrentIndex(findData(folder));
}

} // namespace sw::ui
