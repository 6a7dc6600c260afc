#include "ui/documents/skilldocument.h"

#include "core/skill/fieldedits.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"

namespace sw::ui {

SkillDocument::SkillDocument(const QString &path, QObject *parent)
    : FileDocument(path, path, readSkillFile, parent)
    , m_parseDelay(10ms, [this] { parseInBackground(); })
    , m_reviewDelay(200ms, [this] { reviewAgain(); })
    , m_parse(std::bind_front(&SkillDocument::setParsedSkill, this))
    , m_reviewJob([this](const Reviewed &result) {
        m_review = result;
        emit reviewed();
    })
{
    connect(textDocument(), &QTextDocument::contentsChanged, &m_parseDelay, &Delay::restart);
    connect(this, &FileDocument::replaced, this, &SkillDocument::parseNow);
    parseNow();
}

Skill SkillDocument::skillNow() const
{
    const QString now = text();
    return now == m_skill.text ? m_skill : parseSkill(now, path());
}

void SkillDocument::reviewAgain()
{
    m_reviewDelay.stop();
    m_reviewJob.start([skill = m_skill, format = file()] {
        return Reviewed{skill.text, reviewSkill(skill, format)};
    });
}

Result<> SkillDocument::setField(const FieldPath &path, const QJsonValue &value)
{
    if (!isEditable())
        return fail(readOnlyReason());
    // Removing or renaming an item changes what its path means.
    const bool changesItem = isItemPath(path) && path.value(2, "name") == "name";
    if (changesItem || m_fieldEdit.path != path || m_fieldEdit.result != text())
        m_fieldEdit = {path, skillNow(), text()};
    return withField(m_fieldEdit.before, path, value).map([this](const QString &edited) {
        if (edited == m_fieldEdit.result)
            return;
        replaceText(edited, !m_fieldEdit.mergeDeadline.hasExpired());
        m_fieldEdit.result = edited;
        m_fieldEdit.mergeDeadline.setRemainingTime(2s);
    });
}

Result<> SkillDocument::applyFix(const Finding &finding)
{
    if (!isEditable())
        return fail(readOnlyReason());
    // A fix refers to positions in the text that was reviewed.
    if (!isReviewCurrent())
        return fail(tr("The text has changed since this was found. Try again."));
    if (finding.fix->kind == Fix::Kind::Reencode) {
        usePlainUtf8();
        return {};
    }
    return finding.fix->text(skillNow()).map([this](const QString &fixed) {
        replaceText(fixed);
        parseNow();
    });
}

void SkillDocument::moveTo(const QString &path, const QString &name)
{
    if (!name.isEmpty())
        replaceText(renamedText(skillNow(), name).value_or(text()));
    followTo(path);
}

void SkillDocument::setParsedSkill(const Skill &skill)
{
    m_skill = skill;
    m_reviewDelay.start();
    emit parsed();
}

void SkillDocument::parseInBackground()
{
    // Highlighting also emits contentsChanged(), without changing the text.
    if (const QString now = text(); isEditable() && (now != m_skill.text || m_parse.isBusy()))
        m_parse.start(std::bind_front(parseSkill, now, path()));
}

void SkillDocument::parseNow()
{
    m_parse.discard();
    m_fieldEdit = {};
    setParsedSkill(isEditable() ? parseSkill(text(), path()) : loadSkill(path()));
    reviewAgain();
}

} // namespace sw::ui
