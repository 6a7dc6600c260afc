#include "core/lint/review.h"
#include "core/skill/skillreader.h"
#include "tests/support/windowdriver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>

using namespace sw;
using namespace sw::test;

class FormTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void openForm() { app->command("View: Form"); }
    void fill(const QString &path, const QString &text) { app->retype("field:" + path, text); }
    QString shown(const QString &path) { return textOf(app->find("field:" + path)->focusProxy()); }
    QString source() const
    {
        return app->window->findChild<QPlainTextEdit *>("source")->toPlainText();
    }

    void add(const QString &collection, const QString &name)
    {
        app->click("add:" + collection);
        app->retype("nameField", name);
        app->click("confirmName");
    }

private slots:
    void init() { app.emplace(); }
    void cleanup() { app.reset(); }

    void aWholeSkillIsWrittenWithoutYaml()
    {
        app->start();
        app->press(QKeySequence::New);
        app->retype("nameField", "tickets");
        QTest::keyClicks(app->find("skillTemplate"), "Min");
        app->click("confirmName");
        openForm();
        fill("description", "Sorts tickets. Use when: #help asks");
        fill("instructions", "Be {语气} in {limit} words.");
        fill("tags", "support,工单");

        app->click("fold:Parameters");
        add("parameters", "语气");
        fill("parameters.语气.enum", "no,正式");
        fill("parameters.语气.default", "no");
        QVERIFY(!app->shows("field:parameters.语气.minimum"));
        add("parameters", "limit");
        QTest::keyClicks(find<QComboBox>(app->find("field:parameters.limit.type")), "int");
        fill("parameters.limit.minimum", "1");
        click(find<QCheckBox>(app->find("field:parameters.limit.required")));
        app->click("fold:Examples");
        app->click("add:examples");
        fill("examples.1.input", "Charged twice");
        app->click("fold:Output");
        add("output", "queue");
        click(find<QCheckBox>(app->find("field:output.queue.required")));
        app->click("fold:Requirements");
        fill("requires.bins", "sh");
        app->press(QKeySequence::Save);

        const Skill skill = loadSkill(app->scratch.path("home/skills/tickets/SKILL.md"));
        QCOMPARE(skill.text, R"(---
name: tickets
description: "Sorts tickets. Use when: #help asks"
metadata:
  skillwright:
    tags:
      - support
      - 工单
    parameters:
      语气:
        type: string
        enum:
          - "no"
          - 正式
        default: "no"
      limit:
        type: integer
        minimum: 1
        required: true
    examples:
      - title: Example 1
        input: Charged twice
    output:
      type: object
      properties:
        queue:
          type: string
      required:
        - queue
    requires:
      bins:
        - sh
---

Be {语气} in {limit} words.
)");
        QVERIFY(reviewSkill(skill).findingsFor("spec").isEmpty());
        TRY_VERIFY_CONTAINS(app->text("preview"), "Be no in");
    }

    void formAndSourceShareOneHistory()
    {
        const QString original = "---\ndescription: Old # why\nname: a\n---\nBody\n";
        app->scratch.write("home/skills/a/SKILL.md", original.toUtf8());
        app->start();
        app->editSource("Body", "Typed");
        openForm();
        QCOMPARE(shown("instructions"), "Typed");
        fill("description", "New words ");
        QCOMPARE(source(), "---\ndescription: New words # why\nname: a\n---\nTyped\n");
        TRY_VERIFY_CONTAINS(app->text("problems"), "does not say when");
        QCOMPARE(shown("description"), "New words ");

        app->press(QKeySequence::Undo);
        QCOMPARE(shown("description"), "Old");
        QCOMPARE(find<QPlainTextEdit>(app->find("field:description"))->textCursor().position(), 3);
        while (app->find("saveButton")->isEnabled())
            app->command("Edit: Undo");
        QCOMPARE(source(), original);
        QCOMPARE(shown("instructions"), "Body");
        app->press(QKeySequence::Redo);
        QVERIFY(source() != original);
    }

    void aValueThatCannotBeStoredSaysWhy()
    {
        app->scratch.writeSkill("a", "{n}", "parameters:\n  n: integer");
        app->start();
        openForm();
        app->click("fold:Parameters");
        app->click("fold:n");
        fill("parameters.n.default", "x");
        VERIFY_CONTAINS(app->text("problem:parameters.n.default"), "not a whole number");
        QVERIFY(!app->find("saveButton")->isEnabled());

        app->click("rename:parameters.n");
        app->retype("nameField", "count");
        app->click("confirmName");
        QCOMPARE(source(), skillText("a", "{count}", "parameters:\n  count: integer"));
        app->click("remove:parameters.count");
        QCOMPARE(source(), skillText("a", "{count}"));
        app->press(QKeySequence::Undo);
        QVERIFY(app->shows("fold:count"));
    }

    void brokenYamlLeadsToItsLine()
    {
        app->scratch.writeSkill("a", "Body", "tags: [a");
        app->start({app->scratch.path("home/skills/a/SKILL.md")});
        openForm();
        QVERIFY(!app->shows("field:name"));
        app->clickCaption("Show the line");
        VERIFY_CONTAINS(app->text("pageStatus"), "Line 4");
    }

    void aSectionedSkillIsEditedAndConverted()
    {
        app->scratch.write("home/skills/a/SKILL.md",
                           "# 甲 (a)\n## 描述\n旧\n## 系统提示\n用{语气}\n");
        app->start();
        openForm();
        fill("description", "新");
        app->click("fold:Parameters");
        add("parameters", "语气");
        fill("parameters.语气.default", "平实");
        QVERIFY(!app->shows("field:parameters.语气.enum"));
        QCOMPARE(source(),
                 "# 甲 (a)\n## 描述\n新\n## 系统提示\n用{语气}\n\n## 参数\n| 参数名 | 类型 | 描述 "
                 "| 默认值 |\n|---|---|---|---|\n| 语气 | string |  | 平实 |\n");

        fill("description", "## 参数");
        VERIFY_CONTAINS(app->text("problem:description"), "Convert");
        app->clickCaption("Convert to standard");
        QTRY_VERIFY(source().startsWith("---\nname: a\ndescription: \"## 参数\"\n"));
        app->find("field:parameters.语气.enum");
    }

    void aLooseSkillIsConvertedIntoAFolder()
    {
        const QByteArray yaml = "skill_name: my_rule\ndescription: D\ninstructions: Decide.\n";
        const QString path = app->scratch.write("loose/my_rule.yaml", yaml);
        app->scratch.write("loose/my_rule.evals.json", "[]");
        app->start({path});
        app->command("Convert to Standard");
        app->click("confirmName");
        QCOMPARE(app->scratch.read("home/skills/my-rule/SKILL.md"),
                 "---\nname: my-rule\ndescription: D\n---\n\nDecide.\n");
        QCOMPARE(app->scratch.read("home/skills/my-rule/evals/evals.json"), "[]");
        QCOMPARE(app->scratch.read(path), yaml);
        QCOMPARE(app->fileInView(), "my-rule/SKILL.md");
    }

    void tabGoesOnFromWhereTheClickWas()
    {
        app->start();
        app->openSkill("summary/SKILL.md");
        openForm();
        QWidget *heading = app->find("fold:Parameters");
        const auto tabAfterClickAt = [&](QPoint place) {
            heading->setFocus();
            QCoreApplication::processEvents(); // It scrolls into view.
            heading->clearFocus();
            QTest::mouseClick(app->window->windowHandle(), Qt::LeftButton, {},
                              heading->mapTo(app->window.get(), place));
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            return QApplication::focusWidget();
        };
        QCOMPARE(tabAfterClickAt({heading->width() + 40, heading->height() / 2}), heading);
        QVERIFY(heading->parentWidget()->isAncestorOf(tabAfterClickAt(heading->rect().center())));
        type(QApplication::focusWidget(), "x");
        QCOMPARE(shown("name"), "summary");
    }
};

SW_SUITE(FormTest)
#include "form_test.moc"
