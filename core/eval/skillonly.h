#pragma once

#include "core/cases/testcase.h"

#include <QSet>

namespace sw {

/// Tells which criteria only an arm with the skill can meet, such as loading it or running its
/// script. They would make any skill look better than none.
class SkillOnlyRule final
{
public:
    /// `files` are the skill's, by their paths within it.
    SkillOnlyRule(const QString &skillName, const QStringList &files);

    /// `test` with Check::isSkillOnly and `skillOnlyMark` on those criteria, unless its author has
    /// said otherwise.
    TestCase marked(TestCase test) const;

    /// Whether `path` ends in the name of one of the skill's files.
    bool hasFileLike(const QString &path) const;

private:
    void mark(QStringList &expectations, QList<Check> &checks, const QString &given) const;
    bool holdsFor(const Check &check, const QString &given) const;
    bool holdsFor(const QString &sentence, const QString &given) const;
    bool namesFile(const QString &text, const QString &given) const;

    QSet<QString> m_fileNames;
    QString m_skillName;
};

} // namespace sw
