#pragma once

#include "core/base/latestjob.h"
#include "core/base/textfile.h"
#include "core/skill/skill.h"

#include <QTextDocument>
#include <QTimer>

namespace sw::ui {

/// A skill that is open for editing: its text with the undo history, and what that text means.
class SkillDocument final : public QObject
{
    Q_OBJECT

public:
    SkillDocument(const QString &path, QObject *parent);

    const QString &path() const { return m_skill.path; }
    QTextDocument *textDocument() { return &m_text; }
    QString text() const;
    bool isModified() const { return m_text.isModified(); }

    /// False for a file that could not be read whole; saving would destroy it.
    bool isEditable() const { return m_readOnlyReason.isEmpty(); }
    const QString &readOnlyReason() const { return m_readOnlyReason; }

    /// The file as it was read or last written.
    const TextFile &file() const { return m_file; }

    /// The latest parse, which follows typing after a moment.
    const Skill &skill() const { return m_skill; }

    /// The skill as its text stands this instant.
    Skill skillNow() const;

    bool hasChangedOnDisk() const;

    /// Replaces the text with the file's. That can be undone.
    void reload();

    [[nodiscard]] Result<> save();

    /// Follows the skill to a file that we moved or wrote, under a new `name` if that is not empty.
    void moveTo(const QString &path, const QString &name = {});

signals:
    void parsed();
    void modificationChanged();

private:
    void readFile();
    void parseNow();

    QTextDocument m_text;
    TextFile m_file;
    Skill m_skill;
    QString m_readOnlyReason;
    QTimer m_parseDelay;
    LatestJob<Skill> m_parse;
};

} // namespace sw::ui
