#pragma once

#include "core/route/embedder.h"
#include "core/route/routeindex.h"

namespace sw {

/// Cuts `text` to the length that an embedding model gets.
QString passageOf(const QString &text);

/// The vectors of the skills of an index: of each one's description, some of its requests, and the
/// opening of its instructions. A value, safe on any thread.
class SkillVectors final
{
public:
    /// Looks up only the skills that are new to it. This blocks.
    SkillVectors updatedTo(const RouteIndex &index, const VectorLookup &lookup) const;

    /// The texts that have no vector yet.
    const QStringList &missing() const { return m_missing; }

    /// By slot, the cosine of the skill's nearest text. A request that equals `heldOut` is ignored.
    std::vector<float> cosinesTo(const Vector &request, const QString &heldOut) const;

private:
    struct Passage
    {
        QString key; ///< See Profile::Phrase. Empty unless it is a request.
        Vector vector;
    };

    RouteIndex m_index; ///< Keeps the profiles alive.
    QHash<const Profile *, QList<Passage>> m_passages;
    QStringList m_missing;
};

} // namespace sw
