#include "ui/edit/formatcommands.h"

#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/library/companions.h"
#include "core/library/filesearch.h"
#include "core/library/mentions.h"
#include "core/markdown/extraction.h"
#include "core/markdown/lists.h"
#include "core/markdown/typing.h"
#include "core/skill/skillname.h"
#include "ui/source/editor.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keyrouter.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/overflowbar.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/openskills.h"

#include <QCompleter>
#include <QDir>
#include <QLineEdit>
#include <QMenu>

namespace sw::ui {

using SpanKind = md::Span::Kind;

FormatCommands::FormatCommands(Workbench &workbench, QWidget *scope)
    : QObject(scope)
    , m_workbench(workbench)
    , m_scope(scope)
    , m_link(make(tr("Link…"), "formatLink", tr("Ctrl+Shift+K"), [this] { askForLink(); }))
    , m_picture(make(tr("Picture…"), "formatPicture", {}, [this] { askForPicture(); }))
    , m_parameter(make(tr("Make a Parameter…"), "makeParameter", {}, [this] { askForParameter(); }))
    , m_reference(
          make(tr("Move to a Reference File…"), "makeReference", {}, [this] { askForReference(); }))
{
    makeTextCommands();
    makeTableCommands();
    setEditor(nullptr);
}

void FormatCommands::setEditor(Editor *editor)
{
    m_editor = editor;
    // Elsewhere in the window, Ctrl+I inspects the last answer.
    if (editor && !editor->widget()->findChild<KeyRouter *>())
        new KeyRouter(editor->widget(), {{QKeySequence::Italic, m_spans[1]}});
    const bool isEnabled = editor && editor->takesEdits();
    for (QAction *action : findChildren<QAction *>())
        action->setEnabled(isEnabled);
    m_parameter->setEnabled(isEnabled && qobject_cast<SkillDocument *>(editor->file()));
}

QList<QAction *> FormatCommands::commands() const
{
    const QList<QAction *> separator = {nullptr};
    QList<QAction *> all = m_headings + separator + m_spans + separator + m_lists
                               + QList{m_codeBlock, m_link, m_picture, m_parameter, m_reference}
                               + separator
                           << m_table;
    for (const auto &[edit, action] : m_tableEdits)
        all.append(action);
    return all;
}

QWidget *FormatCommands::makeToolBar()
{
    QWidgetList buttons;
    // `action` says when the button is enabled.
    const auto add = [&buttons](const QString &caption, const QString &name, QAction *action,
                                const std::function<void(QMenu &)> &fill) {
        QPushButton *button =
            named(makeButton(caption, name, "tool"), name, fill ? caption : action->text());
        button->setFocusPolicy(Qt::TabFocus);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        button->setEnabled(action->isEnabled());
        if (fill)
            attachMenu(button, fill);
        else
            boundTo(button, action)
                ->setToolTip(plainToolTip(action->text() + "  "
                                          + action->shortcut().toString(QKeySequence::NativeText)));
        buttons.append(button);
    };
    const auto listing = [](const QList<QAction *> &actions) {
        return [actions](QMenu &menu) { menu.addActions(actions); };
    };
    add(tr("Heading"), "headingButton", m_headings.first(), listing(m_headings));
    add("B", "boldButton", m_spans[0], {});
    add("I", "italicButton", m_spans[1], {});
    add(tr("Code"), "codeButton", m_codeBlock, listing({m_spans.last(), m_codeBlock}));
    add(tr("List"), "listButton", m_lists.first(), listing(m_lists));
    add(tr("Table"), "tableButton", m_table, [this](QMenu &menu) {
        const QList<QAction *> edits = possibleTableEdits();
        menu.addActions(edits.isEmpty() ? QList{m_table} : edits);
    });
    add(tr("Link"), "linkButton", m_link, listing({m_link, m_picture, m_reference}));
    add(tr("Parameter"), "parameterButton", m_parameter,
        std::bind_front(&FormatCommands::offerParameters, this));
    QPushButton *more = makeIconButton("more", tr("Formatting"), "moreFormats");
    attachMenu(more, [this](QMenu &menu) {
        for (QAction *command : commands())
            menu.addAction(command ? command : menu.addSeparator());
    });
    return named(new OverflowBar(buttons, more), "formatBar");
}

void FormatCommands::fillContextMenu(QMenu &menu)
{
    if (!m_editor || !m_editor->takesEdits())
        return;
    menu.addActions({m_spans[0], m_spans[1], m_link});
    if (m_editor->selection().length > 0)
        menu.addActions({m_parameter, m_reference});
    menu.addSeparator();
    menu.addActions(possibleTableEdits());
}

QAction *FormatCommands::make(const QString &text, const QString &name, const QString &keys,
                              const std::function<void()> &perform)
{
    QAction *action = makeAction(this, text, name, keys, perform);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_scope->addAction(action);
    return action;
}

QAction *FormatCommands::makeFormat(const QString &text, const QString &name, const QString &keys,
                                    const Format &format)
{
    return make(text, name, keys, [this, format] { apply(format); });
}

void FormatCommands::makeTextCommands()
{
    const auto with = [](auto function, auto argument) -> Format {
        return [=](const md::Source &source, TextRange selection) {
            return function(source, selection, argument);
        };
    };
    for (int level = 1; level <= 4; ++level)
        m_headings.append(makeFormat(tr("Heading %1").arg(level), u"formatHeading%1"_s.arg(level),
                                     {}, with(md::setHeading, level)));
    m_headings.append(makeFormat(tr("Plain Text"), "formatPlain", {}, with(md::setHeading, 0)));
    m_spans = {
        makeFormat(tr("Bold"), "formatBold", tr("Ctrl+B"), with(md::toggleSpan, SpanKind::Strong)),
        makeFormat(tr("Italic"), "formatItalic", tr("Ctrl+I"),
                   with(md::toggleSpan, SpanKind::Emphasis)),
        makeFormat(tr("Strikethrough"), "formatStrike", tr("Ctrl+Shift+X"),
                   with(md::toggleSpan, SpanKind::Strikethrough)),
        makeFormat(tr("Code Within the Line"), "formatCode", tr("Ctrl+`"),
                   with(md::toggleSpan, SpanKind::Code))};
    m_lists = {makeFormat(tr("Bulleted List"), "formatBullets", tr("Ctrl+Shift+B"),
                          with(md::toggleList, md::Item::Bullet)),
               makeFormat(tr("Numbered List"), "formatNumbers", {},
                          with(md::toggleList, md::Item::Number)),
               makeFormat(tr("Task List"), "formatTasks", {}, with(md::toggleList, md::Item::Task)),
               makeFormat(tr("Quotation"), "formatQuote", {}, md::toggleQuote)};
    m_codeBlock = make(tr("Code Block…"), "formatCodeBlock", {}, [this] { pickLanguage(); });
}

void FormatCommands::makeTableCommands()
{
    m_table = makeFormat(tr("Insert a Table"), "insertTable", {},
                         [](const md::Source &source, TextRange selection) {
                             return md::insertBlock(source, selection.end(),
                                                    md::tableMarkup({QStringList(2), {}}), {2, 0});
                         });
    using enum md::TableEdit;
    const QList<std::tuple<md::TableEdit, QString, QString>> edits = {
        {RowAbove, tr("Add a Row Above"), {}},
        {RowBelow, tr("Add a Row Below"), {}},
        {ColumnLeft, tr("Add a Column to the Left"), {}},
        {ColumnRight, tr("Add a Column to the Right"), {}},
        {MoveRowUp, tr("Move the Row Up"), tr("Alt+Up")},
        {MoveRowDown, tr("Move the Row Down"), tr("Alt+Down")},
        {MoveColumnLeft, tr("Move the Column Left"), tr("Alt+Left")},
        {MoveColumnRight, tr("Move the Column Right"), tr("Alt+Right")},
        {RemoveRow, tr("Remove the Row"), {}},
        {RemoveColumn, tr("Remove the Column"), {}},
        {RemoveTable, tr("Remove the Table"), {}}};
    for (const auto &[kind, text, keys] : edits) {
        m_tableEdits.append(
            {kind, make(text, u"tableEdit%1"_s.arg(int(kind)), keys, [this, edit = kind] {
                 const md::Source source(m_editor->file()->text());
                 if (const auto change = md::editTable(source, m_editor->selection().start, edit))
                     m_editor->apply(*change);
                 else if (!source.lineAt(m_editor->selection().start).isInTable())
                     emit failed(tr("Put the cursor into a table first."));
             })});
    }
}

void FormatCommands::apply(const Format &format)
{
    if (!m_editor)
        return;
    m_editor->apply(format(md::Source(m_editor->file()->text()), m_editor->selection()));
    m_editor->widget()->setFocus();
}

std::function<Result<>()> FormatCommands::staleCheck() const
{
    return
        [this, file = QPointer(m_editor->file()), text = m_editor->file()->text()]() -> Result<> {
            if (!file || !m_editor || m_editor->file() != file || file->text() != text)
                return fail(
                    tr("Another program has changed the file meanwhile. Cancel, and try again."));
            return {};
        };
}

QList<QAction *> FormatCommands::possibleTableEdits() const
{
    const md::Source source(m_editor->file()->text());
    QList<QAction *> actions;
    for (const auto &[edit, action] : m_tableEdits) {
        if (md::editTable(source, m_editor->selection().start, edit))
            actions.append(action);
    }
    return actions;
}

void FormatCommands::offerParameters(QMenu &menu)
{
    menu.addAction(m_parameter);
    menu.addSeparator();
    for (const Parameter &parameter :
         static_cast<SkillDocument *>(m_editor->file())->skill().parameters) {
        menu.addAction(plainCaption(parameter.name), this,
                       [this, placeholder = QString(u'{' + parameter.name + u'}')] {
                           apply([&](const md::Source &source, TextRange selection) {
                               return md::type(source, selection, placeholder);
                           });
                       });
    }
}

void FormatCommands::pickLanguage()
{
    QuickPicker::openSearch(
        m_scope->window(), tr("The code's language"), [this](const QString &query) {
            static const QStringList usual = {"bash",     "python",     "json",
                                              "yaml",     "javascript", "typescript",
                                              "markdown", "sql",        "text"};
            const QString typed = query.simplified().section(u' ', 0, 0).remove(u'`');
            QStringList languages = usual.filter(typed, Qt::CaseInsensitive);
            if (!typed.isEmpty() && !languages.contains(typed))
                languages.append(typed);
            QList<QuickPicker::Item> items;
            for (const QString &language : std::as_const(languages))
                items.append({language, {}, {}, [this, language] {
                                  apply([&](const md::Source &source, TextRange selection) {
                                      return md::setCodeBlock(source, selection, language);
                                  });
                              }});
            return items;
        });
}

void FormatCommands::askForLink()
{
    const FileDocument &file = *m_editor->file();
    const md::Source source(file.text());
    const std::optional<md::Span> link =
        md::spanAround(source, m_editor->selection(), SpanKind::Link);
    const TextRange range = link ? link->whole : md::balanced(source, m_editor->selection());
    auto *text = named(new QLineEdit((link ? link->content : range).in(source.text()).toString()),
                       "linkText", tr("Text"));
    const NameDialog::Options options{
        tr("Link"),
        tr("Apply"),
        tr("A web address, or a file of this skill. Empty removes the link."),
        link ? link->target : QString(),
        makeFrame("bare", column({makeLabel(tr("Text"), "strong"), text})),
        tr("Leads to")};
    const auto change = [=](const QString &target) {
        const QString shown = text->text().trimmed().isEmpty() ? target : text->text();
        if (link && target == link->target) // Its title stays.
            return md::Change::replace(link->content, shown);
        return md::type(source, range, target.isEmpty() ? shown : md::linkMarkup(shown, target));
    };
    auto *dialog = new NameDialog(
        m_scope->window(), options, [=, this, check = staleCheck()](const QString &target) {
            return check().map(
                [&] { apply([&](const md::Source &, TextRange) { return change(target); }); });
        });
    QStringList files;
    const CatalogEntry *entry = m_workbench.catalog().entryAt(file.skillPath());
    for (const QString &name : entry ? filesInSkill(entry->skill) : QStringList())
        files.append(
            QDir(parentOf(file.path())).relativeFilePath(entry->skill.folder() + u'/' + name));
    auto *completer = new QCompleter(files, dialog);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    dialog->findChild<QLineEdit *>("nameField")->setCompleter(completer);
    openDialog(dialog);
}

void FormatCommands::askForPicture()
{
    const FileDocument *file = m_editor->file();
    chooseFile(m_scope->window(), tr("Add a Picture"),
               tr("Pictures (*.png *.jpg *.jpeg *.gif *.webp)"),
               [this, file, check = staleCheck()](const QString &chosen) {
                   const Result<QString> path =
                       check()
                           .and_then([&] {
                               return m_workbench.skills().checkTakesFiles(file->skillPath());
                           })
                           .and_then([&] { return adoptCompanion(file->skillPath(), chosen); });
                   if (!path) {
                       emit failed(path.error().message);
                       return;
                   }
                   apply([&](const md::Source &source, TextRange selection) {
                       return md::type(source, selection, linkToCompanion(file->path(), *path));
                   });
               });
}

void FormatCommands::askForParameter()
{
    auto *document = static_cast<SkillDocument *>(m_editor->file());
    const TextRange selection = m_editor->selection();
    auto *value = named(new QLineEdit(md::plainText(selection.in(document->text()))),
                        "parameterDefault", tr("Default"));
    const NameDialog::Options options{
        tr("Make a Parameter"),
        tr("Create"),
        tr("A value that whoever uses the skill can change, such as audience or 语气."),
        {},
        makeFrame("bare", column({makeLabel(tr("Default"), "strong"), value}))};
    openDialog(new NameDialog(
        m_scope->window(), options, [=, this, check = staleCheck()](const QString &name) {
            if (const Result<> fresh = check(); !fresh)
                return fresh;
            // A line edit would turn the breaks of a longer selection into spaces.
            const QString text =
                value->isModified() ? value->text() : md::plainText(selection.in(document->text()));
            return md::extractParameter(document->skillNow(), selection, name, text)
                .map([&](const md::Extraction &made) {
                    document->replaceText(made.text);
                    apply([&](const md::Source &, TextRange) {
                        return md::Change::moveTo(made.caret);
                    });
                });
        }));
}

void FormatCommands::askForReference()
{
    FileDocument *file = m_editor->file();
    const auto *skill = qobject_cast<SkillDocument *>(file);
    const Result<md::Passage> passage =
        m_workbench.skills().checkTakesFiles(file->skillPath()).and_then([&] {
            return md::Passage::of(md::Source(file->text()), m_editor->selection(),
                                   skill ? skill->skill().parameters : QList<Parameter>());
        });
    if (!passage) {
        emit failed(passage.error().message);
        return;
    }
    const QString name = suggestSkillName(firstCodePoints(passage->title, 40));
    const NameDialog::Options options{
        tr("Move to a Reference File"), tr("Move"),
        tr("A link takes the text's place. Beside it, tell the model when to read the file."),
        "references/" + (name.isEmpty() ? u"notes"_s : name) + ".md"};
    openDialog(new NameDialog(
        m_scope->window(), options, [=, this, check = staleCheck()](const QString &relativePath) {
            if (const Result<> fresh = check(); !fresh)
                return fresh;
            const SkillInfo owner{file->skillPath()};
            const QString own = QDir(owner.folder()).relativeFilePath(file->path());
            QStringList others = filesInSkill(owner);
            others.removeAll(own);
            const FileMove move(own, relativePath, others, {});
            return createCompanion(owner.path, relativePath, move.updateLinks(passage->text, own))
                .map([&](const QString &path) {
                    m_workbench.skills().notifySaved(file->skillPath());
                    apply([&](const md::Source &, TextRange) {
                        return passage->replacedBy(linkToCompanion(file->path(), path));
                    });
                });
        }));
}

} // namespace sw::ui
