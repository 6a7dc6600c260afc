#pragma once

#include <QMap>
#include <QString>

namespace sw {

/// What a new skill starts from.
struct SkillTemplate
{
    QString title;
    QString summary;
    QString text;                 ///< The SKILL.md, with `%1` for the name.
    QMap<QString, QString> files; ///< The other files, by their path in the skill's folder.

    QString textFor(const QString &name) const;
};

/// The first is the default.
QList<SkillTemplate> skillTemplates();
/// The least that is valid, for the assistant to fill in.
SkillTemplate emptySkillTemplate();

} // namespace sw
