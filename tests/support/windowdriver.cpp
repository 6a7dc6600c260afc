#include "tests/support/windowdriver.h"

#include "core/library/library.h"
#include "core/llm/providers.h"
#include "core/services/services.h"
#include "ui/documents/filedocument.h"
#include "ui/library/librarymodel.h"
#include "ui/shell/themechoice.h"
#include "ui/source/sourceeditor.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/notice.h"

#include <QAbstractItemModelTester>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>

namespace sw::test {
namespace {

QWidget *inputOf(QWidget *field)
{
    return field->focusProxy() ? inputOf(field->focusProxy()) : field;
}

} // namespace

QWidgetList visibleWidgets(const QWidget *parent, const QMetaObject &type, const QString &name)
{
    QCoreApplication::processEvents(); // Layouts settle, and new children are shown.
    QWidgetList widgets = parent->findChildren<QWidget *>();
    widgets.removeIf([&](const QWidget *widget) {
        return !widget->isVisible() || !type.cast(widget)
               || (!name.isEmpty() && widget->objectName() != name);
    });
    std::ranges::stable_sort(widgets, {}, [](const QWidget *widget) {
        const QPoint corner = widget->mapToGlobal(QPoint());
        return std::pair(corner.x(), corner.y());
    });
    return widgets;
}

QString textOf(const QWidget *widget)
{
    if (const auto *notice = qobject_cast<const ui::Notice *>(widget))
        return notice->text();
    if (const auto *list = qobject_cast<const QListView *>(widget)) {
        QStringList rows;
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            const QModelIndex index = list->model()->index(row, 0);
            QStringList parts = {index.data().toString(),
                                 index.data(ui::TwoLineDelegate::BadgeRole).toString(),
                                 index.data(ui::TwoLineDelegate::DetailRole).toString()};
            parts.removeAll(QString());
            rows.append(parts.join(" | "));
        }
        return rows.join(u'\n');
    }
    if (const auto *rich = qobject_cast<const QTextEdit *>(widget))
        return rich->toPlainText().trimmed();
    if (const auto *plain = qobject_cast<const QPlainTextEdit *>(widget))
        return plain->toPlainText();
    return widget->property("text").toString();
}

QStringList textsOf(const QWidget *parent, const QString &name)
{
    QStringList texts;
    for (const QWidget *widget : findAll(parent, name))
        texts.append(textOf(widget));
    return texts;
}

QString rowText(const QTableView *table, int row)
{
    QStringList cells;
    for (int column = 0; column < table->model()->columnCount(); ++column) {
        if (!table->isColumnHidden(column))
            cells.append(table->model()->index(row, column).data().toString());
    }
    return cells.join(u'|');
}

void click(QWidget *widget)
{
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      QPoint(std::min(10, widget->width() / 2), widget->height() / 2));
}

void type(QWidget *field, const QString &text)
{
    QWidget *input = inputOf(field);
    input->setFocus();
    for (const QChar c : text) {
        if (c >= u' ' && c <= u'~') {
            QTest::keyClick(input, c.toLatin1());
        } else {
            QInputMethodEvent commit;
            commit.setCommitString(c);
            QCoreApplication::sendEvent(input, &commit);
        }
    }
}

void retype(QWidget *field, const QString &text)
{
    QTest::keyClick(inputOf(field), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(inputOf(field), Qt::Key_Delete);
    type(field, text);
}

void WindowDriver::addProvider()
{
    const auto settings = scratch.home().openSettings();
    VERIFY_OK(Providers(**settings)
                  .save({.name = "Test",
                         .baseUrl = server.baseUrl(),
                         .defaultModel = "small",
                         .models = {"large", "small"}}));
}

void WindowDriver::start(const QStringList &paths)
{
    if (window)
        QVERIFY(window->close());
    window.reset();
    services.reset();
    services = Services::open(scratch.home()).value();
    if (QSettings &settings = services->settings();
        !isNewUser && !settings.contains("editor/mode")) {
        settings.setValue("editor/mode", "source");
        settings.setValue("editor/showsProblems", true);
        settings.setValue("window/showPreview", true);
    }
    ui::applyStoredTheme(services->settings());
    window = std::make_unique<ui::MainWindow>(*services);
    for (const QString &path : paths)
        window->openPath(path);
    window->resize(1366, 768);
    window->show();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    QTRY_VERIFY(!services->library().isScanning());
    // The last page comes after the first paint.
    QTRY_VERIFY(window->findChild<QWidget *>("timeline"));
}

bool WindowDriver::shows(const QString &name) const
{
    return !findAll(window.get(), name).isEmpty();
}

QString WindowDriver::text(const QString &name) const
{
    const QStringList all = texts(name);
    return all.isEmpty() ? QString() : all.last();
}

void WindowDriver::click(const QString &name) const
{
    test::click(find(name));
}

void WindowDriver::retype(const QString &name, const QString &text) const
{
    test::retype(find(name), text);
}

void WindowDriver::press(const QKeySequence &shortcut) const
{
    // No window manager gives the focus back after a dialog.
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    QCoreApplication::processEvents(); // A person is never faster than a timer of 0 ms.
    QTest::keySequence(window->focusWidget() ? window->focusWidget() : window.get(), shortcut);
}

void WindowDriver::command(const QString &words) const
{
    press(QKeySequence("Ctrl+K"));
    pick(words);
}

void WindowDriver::pick(const QString &query) const
{
    QWidget *field = find("pickerQuery");
    type(field, query);
    QVERIFY2(!text("pickerList").isEmpty(), qPrintable("Nothing matches " + query));
    QTest::keyClick(field, Qt::Key_Return);
}

void WindowDriver::chooseFromMenu(const QString &caption) const
{
    auto *menu = find<QMenu>();
    const QList<QAction *> actions = menu->actions();
    const auto action = std::ranges::find_if(
        actions, [&](const QAction *a) { return a->text().remove(u'&').contains(caption); });
    QVERIFY2(action != actions.end(), qPrintable("The menu lacks " + caption));
    // Newer menus ignore a click from a mouse that has not moved.
    menu->setActiveAction(*action);
    QTest::keyClick(menu, Qt::Key_Return);
}

void WindowDriver::chooseFile(const QString &path) const
{
    auto *dialog = find<QFileDialog>();
    test::find<QLineEdit>(dialog, "fileNameEdit")->setText(path);
    static_cast<QDialog *>(dialog)->accept();
}

void WindowDriver::clickCaption(const QString &caption) const
{
    const QList<QAbstractButton *> buttons = findAll<QAbstractButton>(window.get());
    const auto button = std::ranges::find(buttons, caption, &QAbstractButton::text);
    QVERIFY2(button != buttons.end(), qPrintable("No button says " + caption));
    test::click(*button);
}

void WindowDriver::openSkill(const QString &pathEnd) const
{
    auto *list = find<QListView>("libraryList");
    const auto clickRow = [list](const QModelIndex &index) {
        list->scrollTo(index);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
        QCoreApplication::processEvents();
    };
    const auto rowOfSkill = [&] {
        return list->model()
            ->match(list->model()->index(0, 0), ui::LibraryModel::PathRole, pathEnd, 1,
                    Qt::MatchEndsWith)
            .value(0);
    };
    if (!rowOfSkill().isValid()) // The examples' heading, which is folded, comes last.
        clickRow(list->model()->index(list->model()->rowCount() - 1, 0));
    const QModelIndex index = rowOfSkill();
    QVERIFY2(index.isValid(), qPrintable("The library lacks " + pathEnd));
    clickRow(index);
}

QString WindowDriver::fileInView() const
{
    const ui::FileDocument *file = window->findChild<ui::SourceEditor *>("source")->file();
    return file ? file->path().section(u'/', -2) : QString();
}

void WindowDriver::editSource(const QString &text, const QString &replacement) const
{
    auto *source = find<QPlainTextEdit>("source");
    source->moveCursor(QTextCursor::Start);
    QVERIFY2(source->find(text, QTextDocument::FindCaseSensitively),
             qPrintable("The source lacks " + text));
    type(source, replacement);
}

void WindowDriver::testItemModels() const
{
    constexpr qsizetype modelsOfOurs = 5;
    const auto models = [this] {
        QList<QAbstractItemModel *> found = window->findChildren<QAbstractItemModel *>();
        found.removeIf([](const QObject *model) {
            return !QByteArray(model->metaObject()->className()).startsWith("sw::");
        });
        return found;
    };
    QTRY_COMPARE(models().size(), modelsOfOurs);
    for (QAbstractItemModel *model : models())
        new QAbstractItemModelTester(model, model);
}

void WindowDriver::send(const QString &message) const
{
    retype("chatMessage", message);
    QTest::keyClick(find("chatMessage"), Qt::Key_Return);
}

void WindowDriver::say(const QString &message) const
{
    send(message);
    find("send");
}

const Exchange &WindowDriver::request(int number) const
{
    if (!QTest::qWaitFor([&] { return server.postCount() >= number; }))
        throw std::runtime_error("no request arrived");
    return server.posts[number - 1];
}

} // namespace sw::test
