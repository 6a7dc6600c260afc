#pragma once

#include "core/skill/skill.h"

#include <QRegularExpression>

#include <array>

namespace sw {

/// The parts of a skill that are weighed apart.
enum class RouteField { Name, Description, Requests, Body };
constexpr size_t routeFieldCount = 4;

/// A skill as it is given to the index.
struct RouteDocument
{
    Skill skill;
    QStringList triggers; ///< The requests for which it should be chosen.
    size_t stamp = 0;

    /// With the trigger cases on disk. A file that cannot be read gives none.
    static RouteDocument of(const Skill &skill);
};

/// Changes whenever a file does that the skill's document is read from.
size_t routeStamp(const SkillInfo &skill);

/// What the index keeps of a skill, beside its terms.
struct Profile
{
    struct Phrase
    {
        QString text;
        QString key; ///< See TermReader::phrase().
    };

    struct Pattern
    {
        QString text;
        QRegularExpression compiled;
    };

    QString path;
    QString name;
    QString description; ///< With `when_to_use`.
    size_t stamp = 0;
    QList<Phrase> requests; ///< Of its examples and trigger cases.
    QList<Phrase> keywords; ///< One without a key is matched as it is written.
    QList<Phrase> passages; ///< For an embedding model: its description, and some requests.
    QList<Pattern> patterns;
    QStringList namespacedTags;
};

class TermReader;

Profile profileOf(const RouteDocument &document, TermReader &reader);

/// The text of each field.
std::array<QString, routeFieldCount> fieldTexts(const Skill &skill, const Profile &profile);

/// As much of a text as an embedding model gets.
QString passageOf(const QString &text);

} // namespace sw
