#pragma once

#include "core/skill/skill.h"

/// The fields of a skill by name, whatever its form. The reader, the Form tab, completion and
/// `skillwright-cli set` all work from this one table.
namespace sw {

/// Such as {"version"}, {"model", "temperature"} or {"parameters", "tone", "default"}.
using FieldPath = QStringList;

/// How the value of a field is typed and stored.
enum class FieldType {
    Text,
    List,
    Flag,
    Number,
    Integer,
    Structure, ///< YAML or JSON.
    Value,     ///< Of the type that its parameter has.
};

struct Field
{
    /// Where it is looked for. A new field goes to the first of these.
    enum class Place { Top, Own, OwnOrTop, OwnTopOrMetadata };

    QStringView pattern; ///< Its path with dots, in which `*` is a name or a number.
    FieldType type = FieldType::Text;
    Place place = Place::Own;
};

const QList<Field> &knownFields();

/// Null for a path that means nothing to us or to any client.
const Field *findField(const FieldPath &path);

/// The keys that lead to each place where a top-level field may stand, the winning one first.
QList<QStringList> placesOfField(QStringView name);

/// The value that wins among those places; null if there is none.
const YamlNode &nodeOfField(const YamlNode &root, QStringView name);

/// The keys of the top-level field where `path` stands, or where it would be added.
QStringList placeOfField(const YamlNode &root, const FieldPath &path);

/// Reads dots as separators, except within the name of a parameter or key that the skill has.
FieldPath parseFieldPath(const Skill &skill, const QString &dotted);

/// Null if the skill does not give it. A Structure is its YAML, as text.
QJsonValue fieldValue(const Skill &skill, const FieldPath &path);

/// Whether `path` leads into a parameter, an output field, an example or a used skill.
bool isItemPath(const FieldPath &path);

/// The names under "parameters", "output" or "uses", or the numbers under "examples".
QStringList itemNames(const Skill &skill, const QString &collection);

/// The entries of a list, or of text with commas.
QStringList readWords(const YamlNode &node);

} // namespace sw
