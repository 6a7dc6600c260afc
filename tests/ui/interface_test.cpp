#include "core/library/library.h"
#include "core/services/services.h"
#include "tests/support/check.h"
#include "tests/support/windowdriver.h"
#include "ui/shell/language.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabBar>

#include <cmath>

using namespace sw;
using namespace sw::test;

namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor &first, const QColor &second)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF()) + 0.05;
    };
    const double ratio = luminance(first) / luminance(second);
    return std::max(ratio, 1 / ratio);
}

/// Of the controls that Tab reaches, those that a screen reader could not name.
QStringList namelessIn(const QWidget *window)
{
    QStringList nameless;
    for (QWidget *control : window->findChildren<QWidget *>()) {
        const bool isPartOfAnother =
            control->objectName().startsWith("qt_")
            || control->parentWidget()->inherits("QComboBox")
            || control->parentWidget()->inherits("QComboBoxPrivateContainer");
        if (!(control->focusPolicy() & Qt::TabFocus) || control->focusProxy() || isPartOfAnother
            || control->inherits("QTabBar"))
            continue;
        if (QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            nameless.append(
                u"%1 “%2” in %3"_s.arg(control->metaObject()->className(), control->objectName(),
                                       control->parentWidget()->metaObject()->className()));
    }
    return nameless;
}

bool takesTabFocus(const QWidget *widget)
{
    return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
}

/// Presses Tab until the focus is back, and returns where it went.
QWidgetList walk(QWidget *window, Qt::Key key)
{
    QWidgetList visited;
    while (!visited.contains(window->focusWidget())) {
        QWidget *focused = visited.emplace_back(window->focusWidget());
        QTest::keyClick(focused, key);
    }
    return visited;
}

} // namespace

/// What holds for the window as a whole.
class InterfaceTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

private slots:
    void init()
    {
        app.emplace();
        app->addProvider();
        app->scratch.writeSkill("a", "Be {tone}.", "parameters: {tone: {default: kind}}");
    }

    void cleanup() { app.reset(); }

    void itSpeaksTheUsersFirstLanguage_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("menu");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("start");
        QTest::newRow("Chinese") << "zh_CN" << "文件(&F)" << "视图: 历史页"
                                 << "技能库中没有名为“x”的技能。" << "中文";
        QTest::newRow("German") << "de_DE" << "&File" << "View: History Page"
                                << "The library has no skill named “x”." << "With a parameter";
    }

    void itSpeaksTheUsersFirstLanguage()
    {
        QFETCH(QString, locale);
        QFETCH(QString, command);
        QObject owner;
        ui::installTranslations(QLocale(locale), &owner);
        app->start();
        QTEST(app->window->menuBar()->actions().first()->text(), "menu");
        QTEST(app->services->library().catalog().locate("x").error().message, "problem");
        app->command(command);
        QVERIFY(app->find("timeline"));
        app->press(QKeySequence::New);
        QTEST(app->find<QComboBox>("skillTemplate")->currentText(), "start");
    }

    void everyControlHasAName()
    {
        app->start();
        app->command("Form");
        QStringList nameless = namelessIn(app->window.get());
        int dialogs = 0;
        for (const QAction *menu : app->window->menuBar()->actions()) {
            for (QAction *command : QMenu::menuInAction(menu)->actions()) {
                if (!command->text().endsWith(u'…'))
                    continue;
                command->trigger();
                while (QWidget *popup = QApplication::activePopupWidget())
                    popup->close();
                while (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
                    if (!qobject_cast<QFileDialog *>(dialog))
                        nameless += namelessIn(dialog);
                    ++dialogs;
                    dialog->reject();
                }
            }
        }
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join("; ")));
        QVERIFY(dialogs > 15);
    }

    void noShortcutHasTwoMeanings()
    {
        app->start();
        QMultiMap<QString, const QAction *> actions;
        for (const QAction *action : app->window->findChildren<QAction *>()) {
            if (!action->shortcut().isEmpty() && !action->associatedObjects().isEmpty())
                actions.insert(action->shortcut().toString(), action);
        }
        QStringList shared;
        for (const auto [keys, action] : actions.asKeyValueRange()) {
            if (action->shortcutContext() == Qt::WindowShortcut && actions.count(keys) > 1)
                shared.append(keys);
        }
        QCOMPARE(shared, QStringList("Ctrl+I")); // The editor overrides it.
    }

    void tabReachesEveryControl_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"View: Form", "View: Visual", "Compare Page", "Evaluate Page",
                                    "Routing Page", "Flows Page", "History Page", "Chat Setup",
                                    "Providers", "Deliver to", "New Test Case"})
            QTest::newRow(command) << command;
    }

    void tabReachesEveryControl()
    {
        QFETCH(QString, command);
        app->start();
        app->command(command);
        QTest::qWait(400); // For the chips of the review, which comes after a pause.
        QWidget *window = QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                            : app->window.get();
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window));
        QWidgetList controls = findAll(window);
        controls.removeIf(std::not_fn(takesTabFocus));
        controls.first()->setFocus();

        const QWidgetList forward = walk(window, Qt::Key_Tab);
        for (const QWidget *control : std::as_const(controls))
            QVERIFY2(forward.contains(control), qPrintable(control->objectName()));
        QWidgetList backward = walk(window, Qt::Key_Backtab);
        std::reverse(backward.begin() + 1, backward.end());
        QCOMPARE(backward, forward);
    }

    void tabFollowsTheLayoutAndShowsWhereItIs()
    {
        app->start();
        app->press(QKeySequence("Ctrl+L"));
        for (const char *name :
             {"onDemand", "chatWork", "addChatSkill", "chatSkill", "conversationMenu"}) {
            QWidget *next = app->find(name);
            const QImage plain = next->grab().toImage();
            app->press(QKeySequence("Shift+Tab"));
            QCOMPARE(app->window->focusWidget(), next);
            const QImage focused = next->grab().toImage();
            const QPoint edge(next->width() / 2, 1);
            QCOMPARE(focused.pixelColor(edge), ui::colors().accent);
            QVERIFY(plain.pixelColor(edge) != ui::colors().accent);
        }
        app->command("View: Form");
        QVERIFY(app->find("field:name")->hasFocus());
    }

    void aCaseIsWrittenByKeyboard()
    {
        app->start();
        app->command("New Test Case");
        app->retype("case:1", "Dropped");
        app->find("cancelCase")->setFocus();
        QTRY_VERIFY(app->find("cancelCase")->hasFocus());
        QTest::keyClick(app->find("cancelCase"), Qt::Key_Return);
        QVERIFY(!app->shows("cancelCase"));
        QVERIFY(!app->scratch.has("home/skills/a/evals"));

        app->command("New Test Case");
        app->retype("case:1", "Kept");
        QTRY_VERIFY(app->find("case:1")->hasFocus());
        QTest::keyClick(app->find("case:1"), Qt::Key_Return, Qt::ControlModifier);
        VERIFY_CONTAINS(QString::fromUtf8(app->scratch.read("home/skills/a/evals/evals.json")),
                        "Kept");
        app->find("caseTable")->setFocus();
        app->press(Qt::Key_F2);
        app->retype("case:1", "Changed");
        QTest::keyClick(app->find("case:1"), Qt::Key_Escape);
        app->click("confirm");
        QTRY_VERIFY(!app->shows("case:1"));
        app->command("History Page");
        TRY_VERIFY_CONTAINS(app->text("timeline"), "Saved: + evals/evals.json");
    }

    void aRequestIsKeptByCommand()
    {
        app->start();
        app->command("Routing Page");
        app->retype("routeRequest", "Be kind");
        app->find("keepPositive");
        app->command("Should Not Trigger");
        VERIFY_CONTAINS(QString::fromUtf8(app->scratch.read("home/skills/a/evals/triggers.json")),
                        "false");
    }

    void noMenuHasAMnemonicTwice()
    {
        app->start();
        QList<QList<QAction *>> menus = {app->window->menuBar()->actions()};
        for (const QAction *title : app->window->menuBar()->actions())
            menus.append(QMenu::menuInAction(title)->actions());
        for (const QList<QAction *> &menu : std::as_const(menus)) {
            QList<QKeySequence> taken;
            for (const QAction *command : menu) {
                const QKeySequence key = QKeySequence::mnemonic(command->text());
                QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(command->text()));
                taken.append(key);
            }
        }
    }

    void theStyleSheetHasAllItsColours()
    {
        QCOMPARE(ui::themeStyleSheet().section("*/", 1).section(u'@', 1), QString());
    }

    void theOpenComparisonAndFlowReturn()
    {
        app->server.answerWith("Kept.");
        app->start();
        app->command("Open a Flow");
        app->pick("reviewed-sql");
        app->command("Compare Page");
        app->retype("compareMessage", "Hi");
        app->click("runAll");
        QTRY_COMPARE(app->texts("answerText"), QStringList(2, "Kept."));
        QTRY_VERIFY(app->shows("runAll"));
        app->command("Vote for the Best");
        app->pick("2.");
        app->retype("followUpMessage", "Unsent");

        app->start();
        QTRY_COMPARE(app->texts("answerText"), QStringList(2, "Kept."));
        QCOMPARE(app->text("compareMessage"), "Hi");
        QCOMPARE(app->text("followUpMessage"), "Unsent");
        QCOMPARE(app->texts("vote"), QStringList({"Best", "✓ Best"}));
        app->command("Flows Page");
        QCOMPARE(app->text("flowPicker"), "reviewed-sql");
    }

    void whatWasTypedOnEachPageReturns()
    {
        const QList<std::pair<QString, QString>> boxes = {{"Flows Page", "flowMessage"},
                                                          {"Routing Page", "routeRequest"},
                                                          {"Compare Page", "compareMessage"}};
        app->start();
        for (const auto &[page, box] : boxes) {
            app->command(page);
            app->retype(box, "Unsent on " + page);
        }
        app->click("markDifferences");

        app->start();
        for (const auto &[page, box] : boxes) {
            app->command(page);
            QCOMPARE(app->text(box), "Unsent on " + page);
        }
        QVERIFY(app->find<QAbstractButton>("markDifferences")->isChecked());
    }

    void textHasTheContrastOfLevelAA()
    {
        for (const ui::Theme theme : {ui::Theme::Dark, ui::Theme::Light}) {
            ui::applyTheme(theme);
            const ui::Colors &c = ui::colors();
            QList<std::pair<QColor, QColor>> pairs = {{Qt::white, c.accentFill},
                                                      {c.text, c.selection}};
            for (const QColor &ink :
                 {c.text, c.muted, c.accent, c.key, c.success, c.warning, c.error}) {
                for (const QColor &ground :
                     {c.window, c.sidebar, c.surface, c.hover, c.code, c.accentSoft, c.successSoft,
                      c.warningSoft, c.errorSoft})
                    pairs.append({ink, ground});
            }
            for (const auto &[ink, ground] : std::as_const(pairs))
                QVERIFY2(contrastOf(ink, ground) >= 4.5,
                         qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void theOpenPageAndTabReturn()
    {
        app->start();
        app->command("View: Form");
        app->command("Routing Page");
        QVERIFY(app->window->close());
        app->window = std::make_unique<ui::MainWindow>(*app->services);
        QCOMPARE(app->window->findChild<QTabBar *>("pages")->currentIndex(), 3);
        QTRY_COMPARE(app->window->findChild<QTabBar *>("editorModes")->currentIndex(), 2);
    }
};

SW_SUITE(InterfaceTest)
#include "interface_test.moc"
