#pragma once

#include "core/library/catalog.h"
#include "core/route/segment.h"

#include <stop_token>

namespace sw {

/// The words of every skill in a library. It is a value that is cheap to copy and safe on any
/// thread: a change adds a segment for the skills that changed, and shares the rest.
class RouteIndex final
{
public:
    /// A segment, and where its profiles are among the slots.
    struct Part
    {
        std::shared_ptr<const Segment> segment;
        size_t firstSlot = 0;
    };

    /// Reads only the skills that are new or changed on disk. This blocks.
    RouteIndex updatedTo(const Catalog &catalog, const std::stop_token &stop = {}) const;

    /// With these in place of the skills at their paths.
    RouteIndex with(const QList<RouteDocument> &documents) const;

    const QList<Part> &parts() const { return m_parts; }

    /// The profiles of all parts in a row. That of a skill which was replaced or removed is null.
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
