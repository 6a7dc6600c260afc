#include "core/share/portable.h"

#include "core/base/exactjson.h"
#include "core/base/tr.h"
#include "core/base/yamlwriter.h"
#include "core/lint/specification.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// A copy without what the validator rejects: anchors, duplicate keys, and empty collections, which
/// need flow style.
YamlNode plainCopy(const YamlNode &node, const QString &path, QStringList &notes)
{
    // The validator ends the front matter at the first three hyphens, wherever they are.
    static const QRegularExpression hyphens(u"-{3,}"_s);
    YamlNode copy{
        .kind = node.kind, .key = node.key, .text = QString(node.text).replace(hyphens, "—")};
    if (copy.text != node.text)
        notes.append(
            Tr::tr("In “%1”, three hyphens became a dash, since they would end the front matter.")
                .arg(path));
    if (node.isScalar() && !isText(node.toJson()))
        copy.style = YamlNode::Style::Plain;
    for (const YamlNode &child : node.children) {
        const QString inner =
            path.isEmpty() || child.key.isEmpty() ? path + child.key : path + u'.' + child.key;
        const YamlNode plain = plainCopy(child, inner, notes);
        if (node.isMapping() && !copy[child.key].isNull()) {
            copy.removeChild(child.key);
            notes.append(Tr::tr("“%1” was there twice, and the last one stays.").arg(inner));
        }
        if (plain.isScalar() || !plain.children.isEmpty())
            copy.children.append(plain);
        else
            notes.append(Tr::tr("“%1” was dropped, since it is empty.").arg(inner));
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
        if (other.isMapping())
            root.child("metadata").assign(other);
        else
            root.child("metadata").child("value").assign(other);
        notes.append(Tr::tr("“metadata” was made a mapping."));
    }
    QStringList moved;
    for (const YamlNode &field : yaml.children) {
        if (allowed.contains(field.key) || rewrite.keptKeys.contains(field.key))
            continue;
        root.removeChild(moved.emplace_back(field.key));
        if (root["metadata"][field.key].isNull())
            root.child("metadata").child(field.key).assign(field);
        else
            notes.append(
                Tr::tr("“%1” was dropped, since “metadata” has one too.").arg(moved.takeLast()));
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
    // Silently drop the mappings that were emptied above rather than by the author.
    if (yaml["metadata"]["skillwright"].isMapping()
        && root["metadata"]["skillwright"].children.isEmpty())
        root.child("metadata").removeChild("skillwright");
    if (!yaml["metadata"].children.isEmpty() && root["metadata"].children.isEmpty())
        root.removeChild("metadata");
    return plainCopy(root, {}, notes);
}

} // namespace

Result<> makePortable(ExportedSkill &outgoing, const Skill &skill, const Rewrite &rewrite)
{
    const QString name = standardName(skill);
    const QString path = u'/' + name + "/SKILL.md";
    const Result<QString> standard = standardText(skill, name);
    if (!standard)
        return fail(standard.error());
    if (skill.form != SkillForm::Standard)
        outgoing.notes.append(Tr::tr("It was converted to the standard form."));
    if (rewrite.instructions && rewrite.instructions->trimmed() != skill.instructions.trimmed())
        outgoing.notes.append(
            Tr::tr("Its values, examples and used skills were written into the instructions."));
    if (skill.yamlRange && skill.yamlRange->in(skill.text).contains(u"\n#"))
        outgoing.notes.append(Tr::tr("The comments in its front matter were dropped."));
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

} // namespace sw
