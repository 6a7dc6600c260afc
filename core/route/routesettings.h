#pragma once

#include "core/base/result.h"

class QSettings;

namespace sw {

/// What the user has chosen for routing.
struct RouteSettings
{
    QString synonyms; ///< As they were typed; see parseSynonyms().

    // The embedding model is a local file, a provider's model, or unset.
    QString embeddingFile;
    QString embeddingProviderId;
    QString embeddingModel;

    static RouteSettings read(const QSettings &settings);
    [[nodiscard]] Result<> write(QSettings &settings) const;

    bool hasEmbeddingModel() const
    {
        return !embeddingFile.isEmpty() || !embeddingProviderId.isEmpty();
    }
};

} // namespace sw
