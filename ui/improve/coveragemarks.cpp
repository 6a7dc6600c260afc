#include "ui/improve/coveragemarks.h"

#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QMenu>

namespace sw::ui {

CoverageMarks::CoverageMarks(Workbench &workbench, QObject *parent)
    : QObject(parent)
    , notice(new Notice("coverageNotice"))
    , m_workbench(workbench)
    , m_refresh(150ms, [this] { refresh(); })
{
    connect(&workbench, &Workbench::coverageChanged, this, &CoverageMarks::refresh);
    connect(&workbench.skills(), &OpenSkills::currentParsed, this, [this] { m_refresh.start(); });
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, [this] {
        m_leaving.clear();
        notice->clear();
        m_refresh.start();
    });
}

void CoverageMarks::fillMenuAt(QMenu &menu, qsizetype position)
{
    for (const SectionEffect &effect : report().sections) {
        if (effect.section.range.contains({position, 1}))
            fillMenu(*menu.addMenu(effect.text()), effect.section.hash);
    }
}

CoverageReport CoverageMarks::report() const
{
    const SkillDocument *document = m_workbench.skills().current();
    const ExperimentStore store(m_workbench.services().database());
    return document && CoverageReport::exists(store, document->path())
               ? CoverageReport::load(store, document->skillNow())
               : CoverageReport();
}

void CoverageMarks::refresh()
{
    static const QList<Chip::Tone> tones = {Chip::Tone::Neutral, Chip::Tone::Success,
                                            Chip::Tone::Error, Chip::Tone::Warning};
    SkillDocument *document = m_workbench.skills().current();
    if (!document)
        return;
    QList<Annotation> marks;
    bool hasLeft = !m_leaving.isEmpty();
    for (const SectionEffect &effect : report().sections) {
        const SkillSection &section = effect.section;
        hasLeft = hasLeft && section.hash != m_leaving;
        marks.append(
            {cursorOn(document->textDocument(), {section.range.start, section.range.length - 1}),
             tones.at(int(effect.kind)),
             tr("%1 · %L2 tokens").arg(effect.text()).arg(section.tokens),
             [this, hash = section.hash](QMenu &menu) { fillMenu(menu, hash); }});
    }
    document->setAnnotations(this, marks);
    if (!hasLeft)
        return;
    m_leaving.clear();
    notice->tell(Notice::Kind::Info,
                 tr("Sections that do nothing alone can still matter together. When you have "
                    "shortened the skill, test it against the saved version."),
                 {{tr("Test the shortened skill"),
                   [this] {
                       notice->clear();
                       emit testRequested();
                   }},
                  notice->dismissal()});
}

void CoverageMarks::fillMenu(QMenu &menu, const QString &hash)
{
    const CoverageReport now = report();
    const auto effect = std::ranges::find(
        now.sections, hash, [](const SectionEffect &each) { return each.section.hash; });
    if (effect == now.sections.end())
        return;
    const SkillSection section = effect->section;
    for (const QString &title : effect->cases.mid(0, 20))
        menu.addAction(plainCaption(abridged(title.simplified(), 80)))->setEnabled(false);
    menu.addSeparator();
    menu.addAction(tr("Draft a Case for It"), this, [this, section] {
        emit m_workbench.assistantRequested(
            tr("Add a test case that a model passes only if it follows the section “%1”.")
                .arg(section.heading));
    });
    menu.addAction(tr("Move It to a Reference File…"), this, [this, section] {
        m_leaving = section.hash;
        emit moveRequested(section.range);
    });
    menu.addAction(tr("Remove It"), this, [this, section] {
        SkillDocument *document = m_workbench.skills().current();
        // Another program may have changed the file while the menu was open.
        if (!document
            || Skill::contentHashOf(
                   document->text().mid(section.range.start, section.range.length).trimmed())
                   != section.hash)
            return;
        m_leaving = section.hash;
        document->replaceText(RangeEdit{section.range}.appliedTo(document->text()));
    });
}

} // namespace sw::ui
