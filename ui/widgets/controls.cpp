#include "ui/widgets/controls.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>
#include <QTabBar>

namespace sw::ui {
namespace {

struct AddToLayout
{
    QBoxLayout *layout;
    int stretch = 0;

    void operator()(QWidget *widget) const { layout->addWidget(widget, stretch); }
    void operator()(QLayout *inner) const { layout->addLayout(inner, stretch); }
    void operator()(const Grow &grow) const { std::visit(AddToLayout{layout, 1}, grow.item); }
    void operator()(Stretch) const { layout->addStretch(1); }
};

QBoxLayout *fill(QBoxLayout *layout, std::initializer_list<LayoutItem> items, int spacing,
                 int margin)
{
    layout->setSpacing(spacing);
    layout->setContentsMargins(margin, margin, margin, margin);
    for (const LayoutItem &item : items)
        std::visit(AddToLayout{layout}, item);
    return layout;
}

} // namespace

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing, int margin)
{
    return fill(new QHBoxLayout, items, spacing, margin);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing, int margin)
{
    return fill(new QVBoxLayout, items, spacing, margin);
}

QFrame *makeFrame(const char *role, QLayout *layout)
{
    auto *frame = withRole(new QFrame, role);
    frame->setLayout(layout);
    return frame;
}

QFrame *makeHeader(std::initializer_list<LayoutItem> items)
{
    QFrame *header = makeFrame("header", row(items));
    header->layout()->setContentsMargins(padding, 0, padding, 0);
    header->setFixedHeight(header->fontMetrics().height() + 30);
    return header;
}

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QPushButton *makeButton(const QString &text, const QString &name, const char *role)
{
    auto *button = named(withRole(new QPushButton(text), role), name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus); // A click leaves the caret where the user was typing.
    return button;
}

QPushButton *makeIconButton(const QString &iconName, const QString &description,
                            const QString &name)
{
    QPushButton *button = makeButton({}, name, "icon");
    button->setIcon(icon(iconName));
    button->setToolTip(plainToolTip(description));
    button->setAccessibleName(description);
    return button;
}

QTabBar *makeTabs(const QStringList &titles, const QString &name)
{
    auto *tabs = named(new QTabBar, name);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    for (const QString &title : titles)
        tabs->addTab(title);
    return tabs;
}

QSpinBox *makeRepeatsBox(const QString &name, int maximum)
{
    auto *box = named(new QSpinBox, name, Tr::tr("Repeats"));
    box->setRange(1, maximum);
    box->setPrefix(Tr::tr("Repeats: "));
    box->setToolTip(
        Tr::tr("How often each Setup answers. Repeats show how much it varies by itself."));
    return box;
}

QString runCaption(qsizetype requests)
{
    if (requests == 0)
        return Tr::tr("Run");
    return requests == 1 ? Tr::tr("Run 1 request") : Tr::tr("Run %L1 requests").arg(requests);
}

QSplitter *makeSplitter(Qt::Orientation orientation, const QString &name,
                        const QList<QWidget *> &panes)
{
    auto *splitter = named(new QSplitter(orientation), name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (QWidget *pane : panes)
        splitter->addWidget(pane);
    return splitter;
}

QScrollArea *makeScrollArea(QLayout *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(makeFrame("bare", content));
    area->widget()->setAutoFillBackground(false);
    return area;
}

QWidget *makeEmptyState(const QString &title, const QString &advice,
                        const QList<QWidget *> &buttons)
{
    QLabel *heading = makeLabel(title, "title");
    QLabel *text = makeLabel(advice, "muted");
    heading->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    QBoxLayout *actions = row({Stretch(), Stretch()});
    for (QWidget *button : buttons)
        actions->insertWidget(actions->count() - 1, button);
    return makeFrame("bare",
                     column({Stretch(), heading, text, actions, Stretch()}, gap, 2 * padding));
}

QString plainToolTip(const QString &text)
{
    constexpr int maxLength = 1500;
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>"
                                + firstCodePoints(text, maxLength).toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text)
{
    return text.replace(u'&', "&&").simplified();
}

QMenu *makePopupMenu(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void attachMenu(QPushButton *button, std::function<void(QMenu &)> fill)
{
    QObject::connect(button, &QPushButton::clicked, button, [button, fill = std::move(fill)] {
        QMenu *menu = makePopupMenu(button);
        fill(*menu);
        menu->popup(button->mapToGlobal(QPoint(0, button->height() + 2)));
    });
}

void clearLayout(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

void deleteChildWidgets(QWidget &parent)
{
    for (QObject *child : parent.findChildren<QObject *>())
        child->disconnect(&parent);
    while (QWidget *child = parent.findChild<QWidget *>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

} // namespace sw::ui
