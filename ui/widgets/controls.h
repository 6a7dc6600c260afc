#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <variant>

class QMenu;
class QScrollArea;
class QSpinBox;
class QSplitter;
class QTabBar;

/// Small builders that give every page the same spacing and look. A `role` selects a rule of
/// resources/themes/style.qss, and a `name` is the object name by which tests find a widget.
namespace sw::ui {

constexpr int gap = 8;
constexpr int padding = 12;

struct Stretch
{
};

/// A widget or layout that takes the remaining space.
struct Grow
{
    std::variant<QWidget *, QLayout *> item;
};

using LayoutItem = std::variant<QWidget *, QLayout *, Grow, Stretch>;

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing = gap, int margin = 0);
QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing = gap, int margin = 0);

template<typename Widget>
Widget *named(Widget *widget, const QString &name, const QString &accessibleName = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

template<typename Widget>
Widget *withRole(Widget *widget, const char *role)
{
    widget->setProperty("role", role);
    return widget;
}

QFrame *makeFrame(const char *role, QLayout *layout);

/// The bar at the top of a pane. All have the same height, so that their borders line up.
QFrame *makeHeader(std::initializer_list<LayoutItem> items);

/// A wrapping label that never reads its text as markup.
QLabel *makeLabel(const QString &text = {}, const char *role = "");

QPushButton *makeButton(const QString &text, const QString &name, const char *role = "");
QPushButton *makeIconButton(const QString &iconName, const QString &description,
                            const QString &name);
QTabBar *makeTabs(const QStringList &titles, const QString &name);
QSpinBox *makeRepeatsBox(const QString &name, int maximum);

/// For a button that says what it will cost: "Run 30 requests".
QString runCaption(qsizetype requests);

QSplitter *makeSplitter(Qt::Orientation orientation, const QString &name,
                        const QList<QWidget *> &panes);

/// A scroll area for `content` that shows its parent's background.
QScrollArea *makeScrollArea(QLayout *content);

/// The placeholder of an empty view: what the view is for, and what to do next.
QWidget *makeEmptyState(const QString &title, const QString &advice,
                        const QList<QWidget *> &buttons = {});

/// Escapes `text` for a tooltip, which would otherwise guess whether it is markup.
QString plainToolTip(const QString &text);

/// Escapes `text` for a button or a menu, in which `&` would mark a shortcut.
QString plainCaption(QString text);

/// A menu that is shown once, and then deleted.
QMenu *makePopupMenu(QWidget *parent);

/// Opens a menu that `fill` builds on each click. QPushButton::setMenu() would nest an event loop.
void attachMenu(QPushButton *button, std::function<void(QMenu &)> fill);

/// Removes a layout's widgets. They are deleted later, as one of them may be what was clicked.
void clearLayout(QLayout *layout);

/// Call from the destructor of a widget whose children use its members, since the members would
/// otherwise be destroyed before the children.
void deleteChildWidgets(QWidget &parent);

} // namespace sw::ui
