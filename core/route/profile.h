#pragma once

#include "core/skill/skill.h"

#include <QRegularExpression>

#include <array>

namespace sw {

/// The fields of a skill that BM25F weights separately.
enum class RouteField { Name, Description, Requests, Body };
constexpr size_t routeFieldCount = 4;

/// A skill as it is given to the index.
struct RouteDocument
{
    Skill skill;
    QStringList triggers; ///< The requests for which it should be chosen.
    size_t stamp = 0;

    /// Reads the skill's trigger cases from disk. A file that cannot be read gives none.
    static RouteDocument of(const Skill &skill);
};

/// A hash that changes whenever the skill's file or its trigger file does.
size_t routeStamp(const SkillInfo &skill);

/// What the index stores about a skill, besides its terms.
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
    QString description; ///< Includes `when_to_use`.
    size_t stamp = 0;
    QList<Phrase> requests; ///< From its examples and trigger cases.
    QList<Phrase> keywords; ///< A keyword with an empty key is matched literally.
    QString heading;        ///< The name in plain words.
    QByteArray opening;     ///< The start of its prose, in UTF-8 to halve the size of the index.
    QList<Pattern> patterns;
    QStringList namespacedTags;
};

class TermReader;

Profile profileOf(const RouteDocument &document, TermReader &reader);

/// The text of each field.
std::array<QString, routeFieldCount> fieldTexts(const Skill &skill, const Profile &profile);

} // namespace sw
