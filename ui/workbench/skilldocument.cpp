#include "ui/workbench/skilldocument.h"

#include "core/base/inputlimits.h"
#include "core/skill/skilledits.h"
#include "core/skill/skillreader.h"
#include "ui/widgets/textedit.h"

#include <QFileInfo>

namespace sw::ui {

SkillDocument::SkillDocument(const QString &path, QObject *parent)
    : QObject(parent)
    , m_parse([this](const Skill &skill) {
        m_skill = skill;
        emit parsed();
    })
{
    m_skill.path = path;
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_text.setUndoRedoEnabled(false);
    reload();
    m_text.setUndoRedoEnabled(true);
    m_text.setModified(false);

    m_parseDelay.setSingleShot(true);
    m_parseDelay.setInterval(std::chrono::milliseconds(50));
    m_parseDelay.callOnTimeout(this, [this] {
        // Highlighting reports changes too.
        if (const QString now = text(); isEditable() && (now != m_skill.text || m_parse.isBusy()))
            m_parse.start(std::bind_front(parseSkill, now, this->path()));
    });
    connect(&m_text, &QTextDocument::contentsChanged, &m_parseDelay, qOverload<>(&QTimer::start));
    connect(&m_text, &QTextDocument::modificationChanged, this,
            &SkillDocument::modificationChanged);
}

QString SkillDocument::text() const
{
    return exactText(m_text);
}

Skill SkillDocument::skillNow() const
{
    const QString now = text();
    return now == m_skill.text ? m_skill : parseSkill(now, path());
}

bool SkillDocument::hasChangedOnDisk() const
{
    // A file that is gone holds nothing that saving could lose.
    const Result<TextFile> now = readSkillFile(path());
    return now ? now->text() != m_file.text() : isEditable() && QFileInfo::exists(path());
}

void SkillDocument::reload()
{
    readFile();
    if (text() != m_file.text()) {
        QTextCursor cursor(&m_text);
        cursor.select(QTextCursor::Document);
        cursor.insertText(m_file.text());
    }
    if (text() != m_file.text())
        m_readOnlyReason = tr("The file holds U+FDD0 or U+FDD1, which this editor cannot keep.");
    m_text.setModified(false);
    parseNow();
}

Result<> SkillDocument::save()
{
    if (!isEditable())
        return fail(m_readOnlyReason);
    const QString now = text();
    if (m_file.encode(now).size() > limits::skillFileBytes) {
        return fail(
            tr("The skill is larger than the limit of %1 MiB, so it could not be opened again.")
                .arg(limits::skillFileBytes / limits::MiB));
    }
    return m_file.write(path(), now).map([this](const TextFile &written) {
        m_file = written;
        m_text.setModified(false);
    });
}

void SkillDocument::moveTo(const QString &path, const QString &name)
{
    if (const auto edit = renameEdit(skillNow(), name); edit && !name.isEmpty()) {
        QTextCursor cursor(&m_text);
        cursor.setPosition(int(edit->range.start));
        cursor.setPosition(int(edit->range.start + edit->range.length), QTextCursor::KeepAnchor);
        cursor.insertText(edit->replacement);
    }
    m_skill.path = path;
    readFile();
    m_text.setModified(text() != m_file.text());
    parseNow();
}

void SkillDocument::readFile()
{
    const Result<TextFile> file = readSkillFile(path());
    m_file = file.value_or(TextFile());
    m_readOnlyReason = file ? QString() : file.error().message;
}

void SkillDocument::parseNow()
{
    m_parse.discard();
    m_skill = isEditable() ? parseSkill(text(), path()) : loadSkill(path());
    emit parsed();
}

} // namespace sw::ui
