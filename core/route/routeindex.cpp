#include "core/route/routeindex.h"

#include "core/skill/skillreader.h"

#include <QtConcurrentMap>

namespace sw {
namespace {

/// Each part adds a lookup per term to every query, so past this many the index is rebuilt.
constexpr qsizetype mostParts = 200;
constexpr qsizetype skillsInASegment = 1250;

} // namespace

RouteIndex RouteIndex::updatedTo(const Catalog &catalog, const std::stop_token &stop) const
{
    QList<const Profile *> kept(m_profiles.size(), nullptr);
    QList<QList<const SkillInfo *>> batches;
    qsizetype keptCount = 0;
    for (const CatalogEntry &entry : catalog.entries()) {
        const qsizetype slot = m_parts.size() < mostParts ? slotOf(entry.skill.path) : -1;
        if (slot >= 0 && m_profiles[slot]->stamp == routeStamp(entry.skill)) {
            kept[slot] = m_profiles[slot];
            ++keptCount;
        } else if (batches.isEmpty() || batches.last().size() == skillsInASegment) {
            batches.append(QList{&entry.skill});
        } else {
            batches.last().append(&entry.skill);
        }
    }
    if (batches.isEmpty() && keptCount == size())
        return *this;

    const auto read = [&stop](const QList<const SkillInfo *> &batch) {
        auto segment = std::make_shared<Segment>();
        TermReader reader;
        for (const SkillInfo *skill : batch) {
            if (stop.stop_requested())
                break;
            // Before reading, so a concurrent write is noticed.
            const size_t stamp = routeStamp(*skill);
            RouteDocument document = RouteDocument::of(loadSkill(skill->path));
            document.stamp = stamp;
            segment->add(document, reader);
        }
        return segment;
    };
    RouteIndex index;
    for (const Part &part : m_parts)
        index.append(part.segment,
                     kept.mid(qsizetype(part.firstSlot), std::ssize(part.segment->profiles())));
    QThreadPool pool; // Not the global pool, or previews would queue behind thousands of files.
    for (const std::shared_ptr<Segment> &segment :
         QtConcurrent::blockingMapped(&pool, batches, read))
        index.append(segment);
    return index;
}

RouteIndex RouteIndex::with(const QList<RouteDocument> &documents) const
{
    auto segment = std::make_shared<Segment>();
    TermReader reader;
    for (const RouteDocument &document : documents)
        segment->add(document, reader);
    RouteIndex index = *this;
    index.append(segment);
    return index;
}

void RouteIndex::append(const std::shared_ptr<const Segment> &segment,
                        const QList<const Profile *> &profiles)
{
    if (profiles.count(nullptr) == profiles.size())
        return;
    m_parts.append({segment, size_t(m_profiles.size())});
    for (const Profile *profile : profiles) {
        if (profile) {
            if (const qsizetype replaced = slotOf(profile->path); replaced >= 0)
                m_profiles[replaced] = nullptr;
            m_slots.insert(profile->path, m_profiles.size());
        }
        m_profiles.append(profile);
    }
}

void RouteIndex::append(const std::shared_ptr<const Segment> &segment)
{
    QList<const Profile *> profiles;
    for (const Profile &profile : segment->profiles())
        profiles.append(&profile);
    append(segment, profiles);
}

} // namespace sw
