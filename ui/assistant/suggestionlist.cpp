#include "ui/assistant/suggestionlist.h"

#include "core/base/folderlisting.h"
#include "core/library/companions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/worddiffview.h"
#include "ui/workbench/openskills.h"

#include <QMenu>

namespace sw::ui {

SuggestionList::SuggestionList(OpenSkills &skills, QString skillPath,
                               const QList<Suggestion> &suggestions)
    : m_skills(skills)
    , m_skillPath(std::move(skillPath))
    , m_notice(new Notice("suggestionNotice"))
    , m_acceptAll(makeButton(tr("Accept all"), "acceptSuggestions", "primary"))
{
    QBoxLayout *rows = column({});
    for (const Suggestion &suggestion : suggestions) {
        m_cards.append({suggestion});
        rows->addWidget(makeCard(m_cards.size() - 1));
    }
    setLayout(column({rows, m_notice, row({Stretch(), m_acceptAll})}));
    m_acceptAll->setVisible(m_cards.size() > 1);
    markFiles();

    connect(m_acceptAll, &QPushButton::clicked, this, [this] {
        // Backwards, so that the main file is left in view.
        QString changed;
        for (qsizetype i = m_cards.size() - 1; i >= 0; --i) {
            if (const QString &file = m_cards[i].suggestion.file; accept(i, file == changed))
                changed = file;
        }
    });
    for (const auto signal : {&OpenSkills::currentChanged, &OpenSkills::currentFileChanged})
        connect(&skills, signal, this, &SuggestionList::markFiles);
}

void SuggestionList::withdraw()
{
    for (qsizetype i = 0; i < m_cards.size(); ++i)
        settle(i, tr("Not taken"));
}

QWidget *SuggestionList::makeCard(qsizetype index)
{
    Card &card = m_cards[index];
    const Suggestion &suggestion = card.suggestion;
    QLabel *title = makeLabel(
        suggestion.base
            ? tr("%1, line %2")
                  .arg(suggestion.file,
                       QString::number(lineNumberAt(*suggestion.base, suggestion.edit.range.start)))
            : tr("New file %1").arg(suggestion.file),
        "strong");
    auto *difference = named(new WordDiffView(1, 12), "suggestionText", title->text());
    difference->showDifferences(suggestion.oldText().trimmed(),
                                suggestion.edit.replacement.trimmed());
    QPushButton *take = makeButton(tr("Accept"), "acceptSuggestion");
    QPushButton *drop = makeButton(tr("Reject"), "rejectSuggestion");
    connect(take, &QPushButton::clicked, this, [this, index] { accept(index); });
    connect(drop, &QPushButton::clicked, this, [this, index] { settle(index, tr("Rejected")); });
    card.buttons = makeFrame("bare", row({drop, take}, 4));
    card.outcome = named(makeLabel({}, "hint"), "suggestionOutcome");
    return makeFrame("card",
                     column({title, difference, row({Grow{card.outcome}, card.buttons})}, 4, gap));
}

QString SuggestionList::pathOf(const Suggestion &suggestion) const
{
    return parentOf(m_skillPath) + u'/' + suggestion.file;
}

FileDocument *SuggestionList::reveal(const Suggestion &suggestion)
{
    m_skills.open(m_skillPath, pathOf(suggestion));
    return m_skills.documents().find(pathOf(suggestion));
}

Result<> SuggestionList::apply(const Suggestion &suggestion, bool joinsLastStep)
{
    if (const Result<> allowed =
            suggestion.file == mainFileName ? Result<>() : m_skills.checkTakesFiles(m_skillPath);
        !allowed)
        return allowed;
    // A document needs its file, so a new one is made empty, and its text is a draft like any
    // other.
    if (!suggestion.base) {
        if (const Result<QString> made = createCompanion(m_skillPath, suggestion.file); !made)
            return fail(made.error());
        m_skills.notifySaved(m_skillPath);
    }
    FileDocument *document = reveal(suggestion);
    if (!document || !document->isEditable())
        return fail(tr("%1 can no longer be edited.").arg(suggestion.file));
    return suggestion.rebasedOn(document->text()).map([&](const RangeEdit &edit) {
        document->replaceText(edit.appliedTo(document->text()), joinsLastStep);
    });
}

bool SuggestionList::accept(qsizetype index, bool joinsLastStep)
{
    if (!m_cards[index].isOpen)
        return false;
    const Result<> applied = apply(m_cards[index].suggestion, joinsLastStep);
    if (applied)
        settle(index, tr("Accepted"));
    else
        m_notice->tell(Notice::Kind::Error, applied.error().message, {m_notice->dismissal()});
    return applied.has_value();
}

void SuggestionList::settle(qsizetype index, const QString &outcome)
{
    Card &card = m_cards[index];
    if (!std::exchange(card.isOpen, false))
        return;
    card.buttons->hide();
    card.outcome->setText(outcome);
    m_acceptAll->setVisible(std::ranges::count(m_cards, true, &Card::isOpen) > 1);
    markFiles();
}

void SuggestionList::markFiles()
{
    QHash<FileDocument *, QList<Annotation>> marks;
    for (qsizetype i = 0; i < m_cards.size(); ++i) {
        FileDocument *document = m_skills.documents().find(pathOf(m_cards[i].suggestion));
        if (!document)
            continue;
        QList<Annotation> &ofFile = marks[document];
        const Result<RangeEdit> edit =
            m_cards[i].isOpen ? m_cards[i].suggestion.rebasedOn(document->text()) : fail(Error());
        if (!edit)
            continue;
        ofFile.append({cursorOn(document->textDocument(), edit->range), Chip::Tone::Accent,
                       tr("Suggestion"), [this, i](QMenu &menu) {
                           menu.addAction(tr("Accept"), this, [this, i] { accept(i); });
                           menu.addAction(tr("Reject"), this,
                                          [this, i] { settle(i, tr("Rejected")); });
                       }});
    }
    for (auto file = marks.begin(); file != marks.end(); ++file)
        file.key()->setAnnotations(this, *file);
}

} // namespace sw::ui
