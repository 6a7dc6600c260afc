#include "core/share/portable.h"

#include "core/base/exactjson.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/base/yamlwriter.h"
#include "core/lint/specification.h"
#include "core/lint/textchecks.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// Without anchors, duplicates and what only brackets can write, none of which the validator takes.
YamlNode plainCopy(const YamlNode &node)
{
    // It also ends the front matter at the first three hyphens, wherever they are.
    static const QRegularExpression hyphens(u"-{3,}"_s);
    YamlNode copy{
        .kind = node.kind, .key = node.key, .text = QString(node.text).replace(hyphens, "—")};
    if (node.isScalar() && !isText(node.toJson()))
        copy.style = YamlNode::Style::Plain;
    for (const YamlNode &child : node.children) {
        const YamlNode plain = plainCopy(child);
        if (node.isMapping())
            copy.removeChild(child.key);
        if (plain.isScalar() || !plain.children.isEmpty())
            copy.children.append(plain);
    }
    return copy;
}

void limitText(YamlNode &root, const QString &key, qsizetype most, QStringList &notes)
{
    if (root[key].isNull())
        return;
    std::u32string text = formatValue(root[key].toJsonText()).toStdU32String();
    if (qsizetype(text.size()) > most) {
        text.resize(most);
        text.back() = U'…';
        notes.append(Tr::tr("The %1 was cut to the %L2 characters that the specification allows.")
                         .arg(key)
                         .arg(most));
    }
    root.child(key).assign(YamlNode::fromJson(QString::fromStdU32String(text)));
}

YamlNode portableYaml(const YamlNode &yaml, const Rewrite &rewrite, QStringList &notes)
{
    static const QStringList allowed = {"name",          "description",   "license",
                                        "compatibility", "allowed-tools", "metadata"};
    YamlNode root = yaml;
    if (!root["metadata"].isMapping() && !root["metadata"].isNull()) {
        const YamlNode other = clientMetadata(root);
        root.removeChild("metadata");
        (other.isMapping() ? root.child("metadata") : root.child("metadata").child("value"))
            .assign(other);
    }
    QStringList moved;
    for (const YamlNode &field : yaml.children) {
        if (allowed.contains(field.key) || rewrite.keptKeys.contains(field.key))
            continue;
        root.removeChild(moved.emplace_back(field.key));
        if (root["metadata"][field.key].isNull())
            root.child("metadata").child(field.key).assign(field);
    }
    if (!moved.isEmpty())
        notes.append(Tr::tr("Moved under “metadata”, where clients do not act on them: %1.")
                         .arg(moved.join(", ")));
    if (rewrite.instructions && root["metadata"]["skillwright"].isMapping()) {
        for (const char *filled : {"parameters", "examples", "uses"})
            root.child("metadata").child("skillwright").removeChild(filled);
    }
    limitText(root, "description", 1024, notes);
    limitText(root, "compatibility", 500, notes);
    return plainCopy(root);
}

} // namespace

Result<> makePortable(Outgoing &outgoing, const Skill &skill, const Rewrite &rewrite)
{
    const QString name = standardName(skill);
    const QString path = u'/' + name + "/SKILL.md";
    const Result<QString> standard = standardText(skill, name);
    if (!standard)
        return fail(standard.error());
    if (name != skill.name)
        outgoing.notes.append(Tr::tr("It is called “%1”, as the specification demands.").arg(name));
    const YamlNode yaml = portableYaml(parseSkill(*standard, path).yaml, rewrite, outgoing.notes);
    const QString text = "---\n" + toYaml(yaml).trimmed() + "\n---\n\n"
                         + rewrite.instructions.value_or(skill.instructions) + u'\n';
    for (const Finding &fault : specificationFaults(parseSkill(text, path), true)) {
        if (fault.code != "unknown-key" || rewrite.keptKeys.isEmpty())
            return fail(Tr::tr("It cannot be made a valid standard skill. %1").arg(fault.message));
    }
    outgoing.folderName = name;
    outgoing.files.insert("SKILL.md", FileData(text.toUtf8()));
    return {};
}

QStringList keyWarnings(const FileSet &files)
{
    QStringList warnings;
    for (const auto [name, file] : files.asKeyValueRange()) {
        const std::optional<QString> text =
            file.bytes().size() <= limits::skillFileBytes ? textOf(file) : std::nullopt;
        if (text && withKeysReplaced(*text) != *text)
            warnings.append(Tr::tr("%1 holds what looks like a real key.").arg(name));
    }
    return warnings;
}

} // namespace sw
