#pragma once

#include "core/base/textrange.h"

#include <QStringList>

#include <memory>

class Hunspell;

namespace sw::md {

/// Checks words of the Latin script against a Hunspell dictionary. Use it on one thread at a time.
class Spelling final
{
public:
    /// With the first of those locales, such as "en_GB", that has a dictionary; null if none has.
    /// That takes a tenth of a second. The user's own words are in `ownWordsFile`.
    static std::shared_ptr<Spelling> load(const QStringList &locales, const QString &ownWordsFile);

    Spelling(const QString &dictionary, QString ownWordsFile);
    ~Spelling();

    /// Leaves out what looks like a name, a path or an identifier.
    QList<TextRange> faultsIn(const QString &text) const;
    QStringList suggestionsFor(const QString &word) const;
    /// Returns false if it could not be stored for the next start.
    bool learn(const QString &word);

private:
    std::string encoded(const QString &word) const;

    const std::unique_ptr<Hunspell> m_hunspell;
    const bool m_isUtf8;
    const QString m_ownWordsFile;
};

} // namespace sw::md
