#include "ui/edit/editorsplit.h"

#include "core/base/background.h"
#include "core/markdown/headings.h"
#include "core/services/services.h"
#include "ui/edit/documentview.h"
#include "ui/source/sourceeditor.h"
#include "ui/visual/visualeditor.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/workbench/openskills.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QSettings>
#include <QWheelEvent>

namespace sw::ui {

namespace {

constexpr auto zoomKey = "editor/zoom";
constexpr auto sideKey = "window/sideFile";
constexpr auto spellingKey = "editor/checksSpelling";
constexpr int zoomStep = 10;

} // namespace

EditorSplit::EditorSplit(Workbench &workbench)
    : main(new DocumentView(workbench, {}))
    , m_workbench(workbench)
    , m_checksSpelling(
          makeAction(this, tr("Check Spelling"), "checkSpelling", {}, [this] { updateSpelling(); }))
    , m_commands{makeAction(this, tr("Zoom In"), "zoomIn", tr("Ctrl+="),
                            [this] { setZoom(m_zoom + zoomStep); }),
                 makeAction(this, tr("Zoom Out"), "zoomOut", tr("Ctrl+-"),
                            [this] { setZoom(m_zoom - zoomStep); }),
                 makeAction(this, tr("Actual Size"), "zoomReset", tr("Ctrl+0"),
                            [this] { setZoom(100); }),
                 m_checksSpelling}
    , m_spellingPause(700ms,
                      [this] { updateSpelling(); }) // So that the start does not wait for it.
{
    setObjectName("editorSplit");
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setFocusProxy(main);
    m_checksSpelling->setCheckable(true);
    addWidget(main);
    adopt(main);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, const QWidget *now) {
        if (m_side && isAncestorOf(now)
            && std::exchange(m_isSideActive, m_sidePane->isAncestorOf(now)) != m_isSideActive)
            emit activeChanged();
    });
    for (const auto signal : {&DocumentManager::draftsChanged, &DocumentManager::diskStateChanged})
        connect(&workbench.documents(), signal, this, &EditorSplit::showSideTitle);
}

void EditorSplit::openSide(const QString &path, const QString &skillPath)
{
    if (!m_side) {
        m_side = new DocumentView(m_workbench, "side");
        m_sideTitle = named(new ElidedLabel("hint"), "sideTitle");
        QPushButton *close = makeIconButton("close", tr("Close"), "closeSide");
        QBoxLayout *head = row({Grow{m_sideTitle}, close}, 0);
        head->setContentsMargins(padding, 0, 0, 0);
        m_sidePane = makeFrame("bare", column({head, Grow{m_side}}, 0));
        addWidget(m_sidePane);
        adopt(m_side);
        connect(close, &QPushButton::clicked, this, &EditorSplit::closeSide);
    }
    m_side->showFile(m_workbench.documents().open(m_side, path, skillPath), main->isVisual());
    m_side->visual->setSpelling(main->visual->page().style().spelling);
    m_side->setZoom(m_zoom / 100.0);
    m_sidePane->show();
    setSizes({width(), width()});
    showSideTitle();
    m_side->setFocus();
    m_isSideActive = true;
    emit activeChanged();
}

void EditorSplit::closeSide()
{
    if (!hasSide())
        return;
    const bool wasActive = std::exchange(m_isSideActive, false);
    m_side->showFile(nullptr, false);
    m_workbench.documents().release(m_side);
    if (wasActive)
        main->setFocus();
    m_sidePane->hide();
    emit activeChanged();
}

bool EditorSplit::hasSide() const
{
    return m_side && m_side->file();
}

void EditorSplit::store(QSettings &settings) const
{
    settings.setValue(zoomKey, m_zoom);
    settings.setValue(sideKey,
                      hasSide() ? QStringList{m_side->file()->path(), m_side->file()->skillPath()}
                                : QStringList());
    settings.setValue(spellingKey, m_checksSpelling->isChecked());
}

void EditorSplit::restore(const QSettings &settings)
{
    if (const int zoom = settings.value(zoomKey, m_zoom).toInt(); zoom != m_zoom)
        setZoom(zoom);
    m_checksSpelling->setChecked(settings.value(spellingKey, true).toBool());
    m_spellingPause.start();
    if (const QStringList side = settings.value(sideKey).toStringList();
        side.size() == 2 && QFileInfo::exists(side[0])) {
        openSide(side[0], side[1]);
        m_isSideActive = false;
    }
}

bool EditorSplit::eventFilter(QObject *, QEvent *event)
{
    const auto *wheel =
        event->type() == QEvent::Wheel ? static_cast<QWheelEvent *>(event) : nullptr;
    if (!wheel || !wheel->modifiers().testFlag(Qt::ControlModifier))
        return false;
    setZoom(m_zoom + wheel->angleDelta().y() * zoomStep / QWheelEvent::DefaultDeltasPerStep);
    return true;
}

void EditorSplit::adopt(DocumentView *view)
{
    view->visual->viewport()->installEventFilter(this);
    view->source->viewport()->installEventFilter(this);
    connect(view, &DocumentView::caretMoved, this, &EditorSplit::caretMoved);
    connect(view->visual, &VisualEditor::contextMenuOpening, this,
            &EditorSplit::contextMenuOpening);
    connect(view->visual, &VisualEditor::failed, this, &EditorSplit::failed);
    connect(view->visual, &VisualEditor::linkActivated, this,
            [this, view](const QString &target) { followLink(*view, target); });
    const auto forItsSkill = [this, view](void (EditorSplit::*signal)()) {
        return [=, this] {
            m_workbench.skills().show(*view->file());
            main->setFocus();
            std::invoke(signal, this);
        };
    };
    connect(view->visual, &VisualEditor::formRequested, this,
            forItsSkill(&EditorSplit::formRequested));
    connect(view->visual, &VisualEditor::valuesRequested, this,
            forItsSkill(&EditorSplit::valuesRequested));
}

void EditorSplit::showSideTitle()
{
    const FileDocument *file = hasSide() ? m_side->file() : nullptr;
    if (file && file->isGone() && !file->isModified())
        closeSide();
    else if (file)
        m_sideTitle->setFullText((file->isModified() ? "• " : "") + file->path().section(u'/', -2));
}

void EditorSplit::followLink(DocumentView &view, const QString &target)
{
    if (const QUrl url(target); QStringList{"http", "https", "mailto"}.contains(url.scheme())) {
        QDesktopServices::openUrl(url);
        return;
    }
    const QString path =
        target.startsWith(u'#') ? view.file()->path() : linkedFile(*view.file(), target);
    if (path.isEmpty()) {
        emit failed(tr("The skill has no file %1.").arg(abridged(target, 200)));
        return;
    }
    DocumentView &shown = path == view.file()->path() ? view : *main;
    if (&shown == main)
        m_workbench.skills().open(QString(view.file()->skillPath()), path);
    shown.setFocus();
    const QString anchor = QUrl::fromPercentEncoding(target.section(u'#', 1).toUtf8());
    if (const auto heading = anchor.isEmpty()
                                 ? std::nullopt
                                 : md::headingForAnchor(md::Source(shown.file()->text()), anchor))
        shown.editor().goToLine(int(heading->line) + 1);
}

void EditorSplit::setZoom(int percent)
{
    m_zoom = std::clamp(percent, 60, 300);
    for (DocumentView *view : findChildren<DocumentView *>())
        view->setZoom(m_zoom / 100.0);
}

void EditorSplit::updateSpelling()
{
    const auto use = [this](const std::shared_ptr<md::Spelling> &spelling) {
        for (const DocumentView *view : findChildren<DocumentView *>())
            view->visual->setSpelling(m_checksSpelling->isChecked() ? spelling : nullptr);
    };
    if (!m_checksSpelling->isChecked()) {
        use(nullptr);
        return;
    }
    const QStringList locales = {QLocale::system().name(), "en_US", "en_GB"};
    inBackground(
        this,
        std::bind_front(md::Spelling::load, locales, m_workbench.services().home().ownWordsFile()),
        use);
}

} // namespace sw::ui
