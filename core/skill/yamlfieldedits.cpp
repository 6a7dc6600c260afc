#include "core/skill/yamlfieldedits.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/skill/parameterreader.h"

#include <QJsonObject>

namespace sw {
namespace {

using Kind = YamlNode::Kind;

tl::unexpected<Error> unknownShape(const QString &name)
{
    return fail(Tr::tr("“%1” has a shape that Skillwright does not know, so it is left alone. "
                       "Change it in the source.")
                    .arg(name));
}

void forgetSource(YamlNode &node)
{
    if (!node.children.isEmpty())
        node.style = YamlNode::Style::Synthetic;
    node.line = 0;
    std::ranges::for_each(node.children, forgetSource);
}

/// Turns a short form such as `model: small` into the long one, with its value under `key`.
void expand(YamlNode &node, const QString &key)
{
    if (node.isNull() || node.isMapping())
        return;
    const YamlNode shortForm = node;
    node.child(key).assign(shortForm);
}

/// A list written as comma-separated text stays text, unless an entry contains a comma.
YamlNode inShapeOf(const YamlNode &old, const QJsonValue &value)
{
    const bool staysText =
        old.isScalar() && value.isArray()
        && QJsonArray::fromStringList(splitList(formatValue(value))) == value.toArray();
    return YamlNode::fromJson(staysText ? formatValue(value) : value);
}

Result<> setValue(YamlNode &node, const QStringList &keys, const QJsonValue &value)
{
    return setNode(node, keys, inShapeOf(node.at(keys), value));
}

/// A missing flag means false, so false is written only over an existing flag.
QJsonValue withoutNeedlessFalse(const YamlNode &old, const QJsonValue &value)
{
    return value == QJsonValue(false) && old.isNull() ? QJsonValue() : value;
}

/// Edits `parameters` or `output`: a mapping by name, a list with `name` keys, or a JSON Schema.
class Declarations final
{
public:
    Declarations(YamlNode &node, bool isSchema)
        : m_node(node)
        , m_isSchema(isSchema)
    {
    }

    void set(const QString &name, const QString &attribute, const QJsonValue &value)
    {
        if (attribute.isEmpty()) {
            list().children.removeIf([&](const YamlNode &entry) { return nameOf(entry) == name; });
            setListedAsRequired(name, {});
            if (list().children.isEmpty() && (!m_isSchema || m_node.children.size() == 2))
                m_node = {};
            return;
        }
        YamlNode &entry = entryNamed(name);
        if (attribute == "name" && !list().isSequence())
            entry.key = value.toString();
        else if (attribute != "required" || !m_isSchema || !entry["required"].isNull())
            setAttribute(entry, attribute, value);

        const bool isListed = readWords(m_node["required"]).contains(name);
        if (attribute == "name" && isListed)
            setListedAsRequired(name, value.toString());
        if (attribute == "required" && isListed != value.toBool())
            setListedAsRequired(name, value.toBool() ? name : QString());
    }

private:
    YamlNode &list() { return m_isSchema ? m_node.child("properties") : m_node; }

    QString nameOf(const YamlNode &entry)
    {
        return list().isSequence() ? entry["name"].text : entry.key;
    }

    YamlNode &entryNamed(const QString &name)
    {
        QList<YamlNode> &entries = list().children;
        const auto found =
            std::find_if(entries.rbegin(), entries.rend(),
                         [&](const YamlNode &entry) { return nameOf(entry) == name; });
        if (found != entries.rend())
            return *found;
        YamlNode &entry =
            list().isSequence()
                ? entries.emplace_back(YamlNode::fromJson(QJsonObject{{"name", name}}))
                : list().child(name);
        entry.child("type").assign(YamlNode::fromJson("string"));
        return entry;
    }

    static void setAttribute(YamlNode &entry, const QString &attribute, const QJsonValue &value)
    {
        if (attribute == "type" && entry.isScalar()) {
            entry.assign(YamlNode::fromJson(value));
            return;
        }
        expand(entry, "type");
        QStringList keys = {attribute};
        if (attribute == "items" && !value.isNull() && !entry["items"].isScalar())
            keys.append("type");
        if (attribute == "enum" && entry["enum"].isNull()
            && typeNamed(entry["type"].text) == ValueType::Array) {
            expand(entry.child("items"), "type");
            keys.prepend("items");
        }
        const YamlNode node = YamlNode::fromJson(
            attribute == "required" ? withoutNeedlessFalse(entry[attribute], value) : value);
        // With no attribute left, a declaration still needs its name.
        if (setNode(entry, keys, node) && entry.children.isEmpty())
            entry.child("type").assign(YamlNode::fromJson("string"));
    }

    /// In a schema's `required` list, replaces `name` with `newName`, or adds `newName` if `name`
    /// is absent. An empty `newName` removes `name`.
    void setListedAsRequired(const QString &name, const QString &newName)
    {
        if (!m_isSchema)
            return;
        QStringList names = readWords(m_node["required"]);
        if (const qsizetype index = names.indexOf(name); index >= 0)
            names[index] = newName;
        else
            names.append(newName);
        names.removeAll(QString());
        if (names.isEmpty())
            m_node.removeChild("required");
        else
            m_node.child("required").assign(YamlNode::fromJson(QJsonArray::fromStringList(names)));
    }

    YamlNode &m_node;
    const bool m_isSchema;
};

Result<> setDeclaration(YamlNode &node, const FieldPath &path, const QJsonValue &value)
{
    const bool isOutput = path.first() == "output";
    if (isOutput && node.isNull())
        node.child("type").assign(YamlNode::fromJson("object"));
    const bool isSchema = isObjectSchema(node);
    if (isOutput ? !isSchema : node.isScalar())
        return unknownShape(path.first());
    Declarations(node, isSchema).set(path[1], path.value(2), value);
    return {};
}

Result<> setUsedSkill(YamlNode &uses, const FieldPath &path, const QJsonValue &value)
{
    if (uses.isMapping())
        return unknownShape(path.first());
    if (!uses.isSequence())
        uses.assign(YamlNode::fromJson(QJsonArray::fromStringList(splitList(uses.text))));
    const auto isNamedSkill = [&](const YamlNode &item) {
        return (item.isScalar() ? item.text.section(u'@', 0, 0) : item["name"].text) == path[1];
    };
    if (path.size() == 2) {
        uses.children.removeIf(isNamedSkill);
        return {};
    }
    const auto found = std::ranges::find_if(uses.children, isNamedSkill);
    YamlNode &item = found == uses.children.end()
                         ? uses.children.emplace_back(YamlNode::fromJson(path[1]))
                         : *found;
    if (item.isScalar()) {
        const QString range = item.text.section(u'@', 1);
        item.child("name").assign(YamlNode::fromJson(path[1]));
        if (!range.isEmpty())
            item.child("version").assign(YamlNode::fromJson(range));
    }
    return setValue(item, {path[2]}, withoutNeedlessFalse(item[path[2]], value));
}

Result<> setExample(YamlNode &examples, const FieldPath &path, const QJsonValue &value)
{
    if (examples.isNull())
        examples.kind = Kind::Sequence;
    if (!examples.isSequence() || !std::ranges::all_of(examples.children, &YamlNode::isMapping))
        return unknownShape(path.first());
    const qsizetype index = path[1].toInt() - 1;
    if (path.size() == 2) {
        examples.children.removeAt(index);
        return {};
    }
    YamlNode &example = index < examples.children.size() ? examples.children[index]
                                                         : examples.children.emplace_back();
    // Keep an emptied example in the list, since the user is still writing it.
    const bool isLastKey = example.children.size() == 1 && !example[path[2]].isNull();
    return setValue(example, {path[2]}, value.isNull() && isLastKey ? QJsonValue("") : value);
}

/// Changes `node`, the value of a top-level field.
Result<> change(YamlNode &node, const FieldPath &path, const QJsonValue &value)
{
    const QString &name = path.first();
    const Field *field = findField(path);
    if (field && field->type == FieldType::Structure) {
        node.assign(parseStrictYaml(value.toString()).value_or(YamlNode()));
        forgetSource(node);
        return {};
    }
    if (name == "author" && node["name"].isScalar() && !value.isNull())
        return setValue(node, {"name"}, value);
    if (path.size() == 1 || (path == FieldPath{"model", "name"} && node.isScalar())) {
        node.assign(inShapeOf(node, value));
        return {};
    }
    if (name == "parameters" || name == "output")
        return setDeclaration(node, path, value);
    if (name == "uses")
        return setUsedSkill(node, path, value);
    if (name == "examples")
        return setExample(node, path, value);
    if (path == FieldPath{"requires", "python"} && node.isSequence()) {
        node.assign(YamlNode::fromJson(value));
        return {};
    }
    if (name == "model" || name == "requires")
        expand(node, name == "model" ? "name" : "python");
    const QStringList keys = path.sliced(1);
    return setValue(node, keys, withoutNeedlessFalse(node.at(keys), value));
}

} // namespace

Result<YamlNode> yamlWithField(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    YamlNode root = skill.yaml;
    const QStringList place = placeOfField(root, path);
    YamlNode node = root.at(place);
    Result<> done = change(node, path, value);
    const bool isGone = !node.isScalar() && node.children.isEmpty();
    // Remove a whole field from every place, or an overridden value would take over.
    const QList<QStringList> places =
        isGone && path.size() == 1 ? placesOfField(path.first()) : QList<QStringList>{place};
    for (const QStringList &keys : places)
        done = done.and_then([&] { return setNode(root, keys, isGone ? YamlNode() : node); });
    return done.map([&] { return root; });
}

Result<> setNode(YamlNode &root, const QStringList &keys, const YamlNode &value)
{
    if (value.isNull() && root.at(keys).line == 0 && root.at(keys).isNull())
        return {};
    if (!root.isMapping() && !root.isNull())
        return unknownShape(root.key);
    YamlNode &child = root.child(keys.first());
    if (keys.size() == 1)
        child.assign(value);
    else if (const Result<> done = setNode(child, keys.sliced(1), value); !done)
        return done;
    if (value.isNull() && child.children.isEmpty())
        root.removeChild(keys.first());
    return {};
}

} // namespace sw
