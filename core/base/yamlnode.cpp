#include "core/base/yamlnode.h"

#include "core/base/json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sw {
namespace {

enum class Scalars { Typed, Text };

QJsonValue typedScalar(const YamlNode &scalar)
{
    if (!scalar.isPlain())
        return scalar.text;
    if (const QString word = scalar.text.toLower(); word == "true" || word == "false")
        return word == "true";
    // JSON's own grammar decides, so that `007` and `0x10` stay text.
    return exactNumber(scalar.text).value_or(scalar.text);
}

QJsonValue convert(const YamlNode &node, Scalars scalars)
{
    if (node.isSequence()) {
        QJsonArray array;
        for (const YamlNode &child : node.children) {
            const bool isWord = scalars == Scalars::Text && !child.nullWord.isEmpty();
            array.append(isWord ? child.nullWord : convert(child, scalars));
        }
        return array;
    }
    if (node.isMapping()) {
        QJsonObject object;
        for (const YamlNode &child : node.children)
            object.insert(child.key, convert(child, scalars));
        return object;
    }
    if (node.isNull())
        return {};
    return scalars == Scalars::Typed ? typedScalar(node) : node.text;
}

} // namespace

YamlNode YamlNode::fromJson(const QJsonValue &value)
{
    YamlNode node;
    if (value.isObject()) {
        node.kind = Kind::Mapping;
        const QJsonObject object = value.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            node.children.emplace_back(fromJson(entry.value())).key = entry.key();
    } else if (value.isArray()) {
        node.kind = Kind::Sequence;
        for (const QJsonValue item : value.toArray())
            node.children.append(fromJson(item));
    } else if (isText(value)) {
        node = {.kind = Kind::Scalar, .text = value.toString()};
    } else if (isNumber(value) || value.isBool()) {
        node = {.kind = Kind::Scalar, .style = Style::Plain, .text = compactJson(value)};
    }
    return node;
}

const YamlNode &YamlNode::operator[](QAnyStringView childKey) const
{
    static const YamlNode absent;
    const auto found = std::find_if(children.crbegin(), children.crend(),
                                    [&](const YamlNode &child) { return child.key == childKey; });
    return found == children.crend() ? absent : *found;
}

bool YamlNode::isTrue() const
{
    static const QStringList spellings = {"true", "yes", "on", "是"};
    return spellings.contains(text, Qt::CaseInsensitive);
}

QJsonValue YamlNode::toJson() const
{
    return convert(*this, Scalars::Typed);
}

QJsonValue YamlNode::toJsonText() const
{
    return convert(*this, Scalars::Text);
}

const YamlNode &YamlNode::at(const QStringList &path) const
{
    const YamlNode *node = this;
    for (const QString &step : path)
        node = &(*node)[step];
    return *node;
}

YamlNode &YamlNode::child(const QString &childKey)
{
    if (!isMapping())
        assign({Kind::Mapping});
    const auto found =
        std::ranges::find(children.rbegin(), children.rend(), childKey, &YamlNode::key);
    return found == children.rend() ? children.emplace_back(YamlNode{.key = childKey}) : *found;
}

void YamlNode::removeChild(const QString &childKey)
{
    children.removeIf([&](const YamlNode &node) { return node.key == childKey; });
}

void YamlNode::assign(YamlNode value)
{
    value.key = key;
    *this = std::move(value);
}

bool YamlNode::saysSameAs(const YamlNode &other) const
{
    return kind == other.kind && key == other.key && text == other.text
           && std::ranges::equal(children, other.children, &YamlNode::saysSameAs);
}

} // namespace sw
