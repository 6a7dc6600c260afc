#include "ui/form/formpane.h"

#include "core/base/textrange.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/notice.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>

namespace sw::ui {
namespace {

QString summaryOf(const FormSection &section, const Skill &skill)
{
    if (section.items) {
        const QStringList names = itemNames(skill, section.items->collection);
        return section.items->nameHint.isEmpty() ? names.value(names.size() - 1) : names.join(", ");
    }
    QStringList values;
    for (const FormField &field : section.fields) {
        const QJsonValue value = fieldValue(skill, field.path.split(u'.'));
        values.append(value.isBool() ? (value.toBool() ? field.label : QString())
                                     : firstCodePoints(formatValue(value), 100));
    }
    values.removeAll(QString());
    return values.join(" · ");
}

} // namespace

bool isUndoRedoKey(const QKeyEvent &event)
{
    return event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo);
}

FormPane::FormPane(OpenSkills &skills, QAction *convert)
    : m_skills(skills)
    , m_convert(convert)
    , m_notice(new Notice("formNotice"))
    , m_sections(makeFrame("bare", column({}, gap)))
{
    QScrollArea *area = makeScrollArea(column({m_sections, Stretch()}, 0, padding));
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({m_notice, Grow{area}}, 0));
    setFocusPolicy(Qt::ClickFocus);
    connect(&skills, &OpenSkills::currentChanged, this, [this] {
        m_isStale = true;
        refresh();
    });
    connect(&skills, &OpenSkills::currentParsed, this, &FormPane::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        if (isAncestorOf(focused))
            focused->installEventFilter(this);
    });
}

void FormPane::showEvent(QShowEvent *)
{
    refresh();
}

/// Focus given by a command goes to the first field. The pane itself only holds the focus after a
/// click on its background, or while its widgets are rebuilt.
void FormPane::focusInEvent(QFocusEvent *event)
{
    const bool isByCommand =
        event->reason() == Qt::OtherFocusReason || event->reason() == Qt::ShortcutFocusReason;
    if (auto *first = m_sections->findChild<FieldRow *>();
        first && isByCommand && !m_sections->isHidden())
        first->setFocus();
}

void FormPane::keyPressEvent(QKeyEvent *event)
{
    SkillDocument *document = m_skills.current();
    if (!isUndoRedoKey(*event) || !document) {
        QFrame::keyPressEvent(event);
        return;
    }
    if (event->matches(QKeySequence::Undo))
        document->textDocument()->undo();
    else
        document->textDocument()->redo();
    refresh();
}

bool FormPane::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !isUndoRedoKey(*static_cast<QKeyEvent *>(event)))
        return false;
    keyPressEvent(static_cast<QKeyEvent *>(event));
    return true;
}

QLayout *FormPane::layOut(const FormSection &section)
{
    const FieldSetter setter = std::bind_front(&FormPane::setField, this);
    QBoxLayout *rows = column({}, padding);
    rows->setContentsMargins(0, 0, 0, gap);
    if (!section.introduction.isEmpty())
        rows->addWidget(makeLabel(section.introduction, "hint"));
    if (section.items) {
        auto *items = new ItemList(*section.items, setter);
        connect(items, &FormPart::grown, this, &FormPane::refresh);
        rows->addWidget(items);
    }
    for (const FormField &field : section.fields)
        rows->addWidget(new FieldRow(field.path.split(u'.'), field, setter));
    return rows;
}

Result<Skill> FormPane::setField(const FieldPath &path, const QJsonValue &value)
{
    SkillDocument *document = m_skills.current();
    return document->setField(path, value).map([document] { return document->skillNow(); });
}

/// Rebuilds the widgets for each skill, so that no half-typed text carries over.
void FormPane::rebuild()
{
    if (isAncestorOf(window()->focusWidget()))
        setFocus(Qt::NoFocusReason);
    clearLayout(m_sections->layout());
    m_folds.clear();
    for (const FormSection &section : formSections()) {
        if (section.title.isEmpty()) {
            m_sections->layout()->addWidget(makeFrame("bare", layOut(section)));
            continue;
        }
        auto *fold = new Fold(section.title, [this, section] { return layOut(section); });
        connect(fold, &Fold::opened, this, &FormPane::refresh);
        m_sections->layout()->addWidget(fold);
        m_folds.append({fold, section});
    }
    refresh();
}

void FormPane::refresh()
{
    const SkillDocument *document = m_skills.current();
    if (!document || !isVisible())
        return;
    if (m_isStale) {
        m_isStale = false;
        rebuild();
        return;
    }
    // Not the latest parse, which may be older than what a field holds.
    const Skill skill = document->skillNow();
    showNotice(skill);
    m_sections->setVisible(!skill.firstError() && document->isEditable());
    if (m_sections->isHidden())
        return;
    for (FormPart *part : m_sections->findChildren<FormPart *>())
        part->follow(skill);
    for (const auto &[fold, section] : std::as_const(m_folds))
        fold->setSummary(summaryOf(section, skill));
}

void FormPane::showNotice(const Skill &skill)
{
    if (const Diagnostic *error = skill.firstError(); error && m_skills.current()->isEditable()) {
        m_notice->tell(
            Notice::Kind::Error,
            tr("The form cannot read this skill until line %1 is mended.").arg(error->line),
            {{tr("Show the line"), [this, line = error->line] { emit sourceRequested(line); }}});
    } else if (const QString text =
                   tr("In the sectioned form, a parameter has no choices or limits.");
               skill.hasSections) {
        if (m_notice->text() != text)
            m_notice->tell(Notice::Kind::Info, text,
                           {{tr("Convert to standard"), [this] { m_convert->trigger(); }}});
    } else {
        m_notice->clear();
    }
}

} // namespace sw::ui
