#pragma once

#include "core/skill/skill.h"

/// Access to a skill's fields by name, whatever its form. The reader, the Form tab, completion and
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
    Value,     ///< Has the type of its parameter.
};

struct Field
{
    /// Where the field may be written: at the top level, under `metadata.skillwright` ("own"), or
    /// under `metadata`. A new field goes to the first place in the enumerator's name.
    enum class Place { Top, Own, OwnOrTop, OwnTopOrMetadata };

    QStringView pattern; ///< The dotted path, in which `*` is any name or number.
    FieldType type = FieldType::Text;
    Place place = Place::Own;
};

const QList<Field> &knownFields();

/// Null for a path that neither Skillwright nor any client knows.
const Field *findField(const FieldPath &path);

/// The key path of each place where a top-level field may be written, highest precedence first.
QList<QStringList> placesOfField(QStringView name);

/// The field's node from the place of highest precedence that has a value; else a null node.
const YamlNode &nodeOfField(const YamlNode &root, QStringView name);

/// The key path at which the top-level field of `path` is written, or would be added.
QStringList placeOfField(const YamlNode &root, const FieldPath &path);

/// Splits at dots, except within the name of a parameter or key that the skill has.
FieldPath parseFieldPath(const Skill &skill, const QString &dotted);

/// Null if the skill does not set the field. A Structure is returned as YAML text.
QJsonValue fieldValue(const Skill &skill, const FieldPath &path);

/// Whether `path` leads into a parameter, an output field, an example or a used skill.
bool isItemPath(const FieldPath &path);

/// The names under "parameters", "output" or "uses", or the numbers under "examples".
QStringList itemNames(const Skill &skill, const QString &collection);

/// The entries of a list, or of comma-separated text.
QStringList readWords(const YamlNode &node);

} // namespace sw
