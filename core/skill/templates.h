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
};

/// The first is the default.
QList<SkillTemplate> skillTemplates();

} // namespace sw
