#pragma once

#include "core/library/catalog.h"
#include "core/route/segment.h"

#include <stop_token>

namespace sw {

/// The search index of a library's skills. A value type, cheap to copy and safe on any thread: a
/// change adds a segment for the changed skills, and shares the rest.
class RouteIndex final
{
public:
    /// A segment, and the slot of its first profile.
    struct Part
    {
        std::shared_ptr<const Segment> segment;
        size_t firstSlot = 0;
    };

    /// Reads only the skills that are new or changed on disk. This blocks.
    RouteIndex updatedTo(const Catalog &catalog, const std::stop_token &stop = {}) const;

    /// A copy in which `documents` replace the skills at their paths.
    RouteIndex with(const QList<RouteDocument> &documents) const;

    const QList<Part> &parts() const { return m_parts; }

    /// The profiles of all parts; an index into this list is a "slot". The profile of a replaced or
    /// removed skill is null.
    const QList<const Profile *> &profiles() const { return m_profiles; }

    /// -1 if the skill is not in the index.
    qsizetype slotOf(const QString &path) const { return m_slots.value(path, -1); }
    qsizetype size() const { return m_slots.size(); }

private:
    void append(const std::shared_ptr<const Segment> &segment,
                const QList<const Profile *> &profiles);
    void append(const std::shared_ptr<const Segment> &segment);

    QList<Part> m_parts;
    QList<const Profile *> m_profiles;
    QHash<QString, qsizetype> m_slots;
};

} // namespace sw
