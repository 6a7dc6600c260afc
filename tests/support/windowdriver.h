#pragma once

#include "core/services/services.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"
#include "ui/shell/mainwindow.h"

#include <QApplication>

#include <QTableView>
#include <stdexcept>

namespace sw::test {

/// The visible widgets of that type and name below `parent`, from left to right and top to bottom.
QWidgetList visibleWidgets(const QWidget *parent, const QMetaObject &type, const QString &name);

template<typename Widget = QWidget>
QList<Widget *> findAll(const QWidget *parent, const QString &name = {})
{
    QList<Widget *> widgets;
    for (QWidget *widget : visibleWidgets(parent, Widget::staticMetaObject, name))
        widgets.append(static_cast<Widget *>(widget));
    return widgets;
}

/// Waits for such a widget. If none appears it throws, which fails the test.
template<typename Widget = QWidget>
Widget *find(const QWidget *parent, const QString &name = {})
{
    if (!QTest::qWaitFor([&] { return !findAll<Widget>(parent, name).isEmpty(); })) {
        qWarning() << "No visible" << Widget::staticMetaObject.className() << name;
        throw std::runtime_error("widget not found");
    }
    return findAll<Widget>(parent, name).first();
}

/// What a user reads in a label, notice, button, chip, text field or list.
QString textOf(const QWidget *widget);
QStringList textsOf(const QWidget *parent, const QString &name);

/// The visible cells of a row, with bars between.
QString rowText(const QTableView *table, int row);

void click(QWidget *widget);

/// Presses keys for ASCII, and commits the rest as an input method would.
void type(QWidget *field, const QString &text);
void retype(QWidget *field, const QString &text);

/// The real window on a scratch home, used as a person uses it.
class WindowDriver
{
public:
    Scratch scratch;
    ScriptedServer server;
    std::unique_ptr<Services> services;
    std::unique_ptr<ui::MainWindow> window;
    /// Most tests edit the source, with the preview and the problems in view. A new user gets the
    /// visual editor alone.
    bool isNewUser = false;

    /// Makes the scripted server the provider "Test", with the default model "small".
    void addProvider();

    /// Opens the window and waits for the library. A window that is open is closed first.
    void start(const QStringList &paths = {});

    template<typename Widget = QWidget>
    Widget *find(const QString &name = {}) const
    {
        return test::find<Widget>(window.get(), name);
    }

    bool shows(const QString &name) const;

    /// The text of the last visible widget of that name; empty if there is none.
    QString text(const QString &name) const;
    QStringList texts(const QString &name) const { return textsOf(window.get(), name); }

    void click(const QString &name) const;
    void retype(const QString &name, const QString &text) const;
    void press(const QKeySequence &shortcut) const;

    /// Runs a command through the palette, by words of its name.
    void command(const QString &words) const;

    /// Chooses the first row that an open picker shows for `query`.
    void pick(const QString &query) const;
    void chooseFromMenu(const QString &caption) const;
    void chooseFile(const QString &path) const;

    /// Clicks the button with that caption, such as the remedy of a notice.
    void clickCaption(const QString &caption) const;

    /// Clicks the library's row of the skill whose file's path ends so.
    void openSkill(const QString &pathEnd) const;

    /// The folder and the name of the file whose source is shown.
    QString fileInView() const;

    /// Selects `text` in the source and types `replacement` over it.
    void editSource(const QString &text, const QString &replacement) const;

    /// Waits for every page, and has Qt's model tester watch their item models from now on.
    void testItemModels() const;

    void send(const QString &message) const;

    /// Sends, and waits for the answer's end.
    void say(const QString &message) const;

    /// Waits for the chat request of that number, counted from 1. If none comes it throws.
    const Exchange &request(int number) const;
};

} // namespace sw::test
