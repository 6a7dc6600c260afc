#include "ui/edit/sourcepane.h"

#include "ui/edit/problemlist.h"
#include "ui/edit/sourceeditor.h"
#include "ui/library/libraryactions.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/notice.h"

namespace sw::ui {

SourcePane::SourcePane(OpenSkills &skills, LibraryActions &library)
    : saveAction(makeAction(this, tr("&Save"), "save", QKeySequence::Save,
                            [this] { save(*m_skills.current()); }))
    , saveAllAction(
          makeAction(this, tr("Save A&ll"), "saveAll", tr("Ctrl+Shift+S"), [this] { saveAll(); }))
    , revertAction(makeAction(this, tr("Re&vert to Saved"), "revert", {}, [this] { revert(); }))
    , m_skills(skills)
    , m_library(library)
    , m_title(named(new ElidedLabel("strong"), "sourceTitle"))
    , m_standing(new Notice("standingNotice"))
    , m_saveProblem(new Notice("saveNotice"))
    , m_editor(named(new SourceEditor, "source", tr("Source")))
    , m_problems(new ProblemList)
{
    withRole(this, "pane");
    setMinimumWidth(240);
    setFocusProxy(m_editor);
    setLayout(column(
        {makeHeader({Grow{m_title}, boundTo(makeButton(tr("Save"), "saveButton"), saveAction)}),
         Grow{m_editor}, m_saveProblem, m_standing, m_problems},
        0));

    connect(m_problems, &ProblemList::lineChosen, m_editor, &SourceEditor::goToLine);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &SourcePane::statusChanged);
    connect(&skills, &OpenSkills::currentChanged, this, &SourcePane::showSkill);
    connect(&skills, &OpenSkills::currentParsed, this, &SourcePane::showState);
    connect(&skills, &OpenSkills::draftsChanged, this, &SourcePane::showState);
    showState();
}

bool SourcePane::saveAll()
{
    return std::ranges::all_of(m_skills.drafts(),
                               [this](SkillDocument *draft) { return save(*draft); });
}

QString SourcePane::statusText() const
{
    const SkillDocument *document = m_skills.current();
    if (!document || !document->isEditable())
        return {};
    return tr("Line %1 · %2 · %3")
        .arg(QString::number(m_editor->textCursor().blockNumber() + 1),
             document->file().encodingName(), document->file().lineEndName());
}

bool SourcePane::save(SkillDocument &document, bool overwrite)
{
    const Result<> saved = m_skills.save(document, overwrite);
    if (saved) {
        m_saveProblem->clear();
        return true;
    }
    m_skills.open(document.path());
    QList<Notice::Remedy> remedies = {
        {tr("Save as a copy…"), [this] { m_library.duplicate->trigger(); }}};
    if (saved.error().code == "changed-on-disk") {
        remedies.append({tr("Load theirs"), [this] { revert(); }});
        remedies.append({tr("Overwrite"), [this] { save(*m_skills.current(), true); }});
    }
    m_saveProblem->tell(Notice::Kind::Error, tr("Not saved. %1").arg(saved.error().message),
                        remedies);
    emit saveFailed();
    return false;
}

void SourcePane::revert()
{
    const Result<> reverted = m_skills.revert();
    m_saveProblem->tellError(reverted ? QString() : reverted.error().message);
}

void SourcePane::showSkill()
{
    m_saveProblem->clear();
    m_editor->showSkill(m_skills.current());
    showState();
}

void SourcePane::showStanding()
{
    const SkillDocument &document = *m_skills.current();
    const CatalogEntry entry = m_skills.currentEntry();
    if (!document.isEditable()) {
        m_standing->tell(Notice::Kind::Warning,
                         tr("This file cannot be edited here, and is never written over. %1")
                             .arg(document.readOnlyReason()));
    } else if (!entry.shadowedBy.isEmpty()) {
        m_standing->tell(
            Notice::Kind::Warning,
            tr("Shadowed: the name “%1” leads to %2.").arg(entry.skill.name, entry.shadowedBy));
    } else if (entry.isBundled() && document.isModified()) {
        m_standing->tell(Notice::Kind::Info,
                         tr("This skill is bundled. Saving makes your own copy in My skills."));
    } else {
        m_standing->clear();
    }
}

void SourcePane::showState()
{
    const SkillDocument *document = m_skills.current();
    const bool isModified = document && document->isModified();
    saveAction->setEnabled(isModified);
    revertAction->setEnabled(isModified);
    saveAllAction->setEnabled(!m_skills.drafts().isEmpty());
    if (document) {
        const QString name = document->path().section(u'/', -2);
        m_title->setFullText(isModified ? "• " + name : name);
        m_title->setToolTip(plainToolTip(document->path()));
        m_problems->showDiagnostics(document->skill().diagnostics);
        showStanding();
    }
    emit statusChanged();
}

} // namespace sw::ui
