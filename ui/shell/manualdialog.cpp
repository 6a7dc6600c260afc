#include "ui/shell/manualdialog.h"

#include "core/base/textfile.h"
#include "core/markdown/headings.h"
#include "core/markdown/source.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/markdownview.h"

#include <QCoreApplication>
#include <QTimer>

namespace sw::ui {

namespace {

/// The view keeps line breaks, which in the manual only keep the source narrow.
QString withParagraphsUnwrapped(const md::Source &source)
{
    using Kind = md::SourceLine::Kind;
    QString text;
    for (Kind previous = Kind::Blank; const md::SourceLine &line : source.lines()) {
        const bool continues = std::exchange(previous, line.kind) == Kind::Text
                               && line.kind == Kind::Text && line.item == md::Item::None;
        text.append(continues ? u' ' : u'\n')
            .append(source.between(continues ? line.contentStart : line.start, line.end));
    }
    return text.sliced(1);
}

} // namespace

ManualDialog::ManualDialog(QWidget *parent)
    : QDialog(parent)
    , m_view(named(new MarkdownView, "manual", tr("Manual")))
    , m_back(makeButton(tr("Back"), "manualBack"))
{
    const QUrl contents = QUrl::fromLocalFile(QCoreApplication::applicationDirPath()
                                              + "/../share/skillwright/manual/README.md");
    setWindowTitle(tr("Manual"));
    QPushButton *index = makeButton(tr("Contents"), "manualContents");
    setLayout(column({makeHeader({m_back, index, Stretch()}), Grow{m_view}}, 0));
    resize(900, 700);

    connect(m_view, &MarkdownView::localLinkClicked, this, &ManualDialog::follow);
    connect(m_view, &MarkdownView::imageTargetsChanged, this, [this] {
        for (const QString &target : m_view->imageTargets())
            m_view->setImage(target, QImage(m_visited.last().resolved(target).toLocalFile()));
    });
    connect(
        m_view, &MarkdownView::settled, this, [this] { m_view->scrollToLine(m_line); },
        Qt::QueuedConnection);
    connect(index, &QPushButton::clicked, this,
            [this, contents] { follow(contents.toString() + "#documentation"); });
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_visited.removeLast();
        showPage();
    });
    m_visited.append(contents);
    showPage();
}

void ManualDialog::follow(const QString &target)
{
    m_visited.append(m_visited.last().resolved(target));
    showPage();
}

void ManualDialog::showPage()
{
    const QUrl &page = m_visited.last();
    const Result<TextFile> file = TextFile::read(page.toLocalFile(), limits::skillFileBytes);
    const QString text =
        file ? withParagraphsUnwrapped(md::Source(file->text())) : file.error().message;
    m_view->setSourceText(text);
    m_back->setEnabled(m_visited.size() > 1);
    m_line =
        int(md::headingForAnchor(md::Source(text), page.fragment()).value_or(md::Heading()).line)
        + 1;
}

} // namespace sw::ui
