#pragma once

#include "core/clients/clientplan.h"

namespace sw {

/// Tells from a client's requests which skills have reached the model, however that came about: by
/// its tool for skills, by a name in the message, or by reading the file.
class SkillSightings final
{
public:
    SkillSightings() = default;
    /// What `message` quotes does not count.
    SkillSightings(const QList<InstalledSkill> &skills, const QString &message);

    /// The indexes of the skills that `texts` show for the first time.
    QList<qsizetype> takeNewIn(const QStringList &texts);

private:
    QMap<qsizetype, QString>
        m_signatures; ///< A piece of each skill's instructions that no other has.
};

} // namespace sw
