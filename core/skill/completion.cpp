#include "core/skill/completion.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/skill/fields.h"
#include "core/skill/skillreader.h"

#include <QRegularExpression>

namespace sw {
namespace {

struct KeyLine
{
    qsizetype column = 0;
    bool isItem = false;
    QString key;
    bool hasColon = false;
    QString value;
};

/// Text being typed is seldom valid YAML, so lines are matched by a pattern instead of parsed.
std::optional<KeyLine> readKeyLine(QStringView line)
{
    static const QRegularExpression pattern(uR"(^( *+(- +)?)([^\s:#]*+)(?:(:)(?: +(.*))?)?$)"_s);
    const QRegularExpressionMatch match = pattern.match(line.toString());
    if (!match.hasMatch())
        return {};
    return KeyLine{match.capturedLength(1), match.hasCaptured(2), match.captured(3),
                   match.hasCaptured(4), match.captured(5)};
}

/// The parent keys of a line that starts in `column`; nullopt if the line continues a value.
std::optional<QStringList> keysAbove(QStringView yaml, qsizetype column)
{
    QStringList keys;
    for (qsizetype end = yaml.size() - 1; end > 0 && column > 0; end = lineStart(yaml, end) - 1) {
        const auto line = readKeyLine(TextRange::between(lineStart(yaml, end), end).in(yaml));
        if (!line || !line->hasColon || line->column >= column)
            continue;
        if (!line->value.isEmpty() && !line->value.startsWith(u'#'))
            return {};
        keys.prepend(line->key);
        column = line->column;
    }
    return keys;
}

FieldPath fieldPathOf(const QStringList &keys)
{
    FieldPath path = keys.mid(0, 2) == QStringList{"metadata", "skillwright"} ? keys.mid(2) : keys;
    if (path == FieldPath{"examples"} || path == FieldPath{"uses"})
        path.append("*");
    if (path.mid(0, 2) == FieldPath{"output", "properties"})
        path.removeAt(1);
    return path;
}

QStringList keysBelow(const QStringList &keys, const Skill &skill)
{
    if (keys == QStringList{"metadata"})
        return {"skillwright"};
    if (keys == QStringList{"metadata", "skillwright", "output"})
        return {"type", "properties", "required"};
    const FieldPath parent = fieldPathOf(keys);
    QStringList below;
    for (const Field &field : knownFields()) {
        const QString key = field.pattern.split(u'.').last().toString();
        const bool isAtItsPlace =
            !parent.isEmpty() || keys.isEmpty() == (field.place == Field::Place::Top);
        const bool isImplied =
            key == "*"
            || (key == "name" && field.pattern.contains(u'*') && parent.value(0) != "uses")
            || (key == "instructions" && !isYamlFileName(skill.path));
        if (isAtItsPlace && !isImplied && findField(parent + FieldPath{key}) == &field
            && skill.yaml.at(keys)[key].line == 0)
            below.append(key);
    }
    return below;
}

QStringList valuesFor(const FieldPath &path)
{
    const Field *field = findField(path);
    if (field && field->type == FieldType::Flag)
        return {"true", "false"};
    if (field && path.last() == "source")
        return {"message"};
    if (field && (path.last() == "type" || path.last() == "items"))
        return {"string", "number", "integer", "boolean", "array", "object"};
    return {};
}

Completions matching(const QStringList &words, const QString &typed, const QString &ending)
{
    Completions completions{typed.size()};
    for (const QString &word : words) {
        if (word.startsWith(typed, Qt::CaseInsensitive) && word + ending != typed)
            completions.choices.append(word + ending);
    }
    return completions;
}

bool isInYaml(QStringView before, const Skill &skill)
{
    return isYamlFileName(skill.path)
           || (before.size() < limits::frontMatterBytes && before.startsWith(u"---\n")
               && !before.contains(u"\n---"));
}

} // namespace

Completions completionsAfter(QStringView before, const Skill &skill)
{
    const qsizetype start = lineStart(before, before.size());
    const QStringView current = before.sliced(start);
    if (const qsizetype brace = current.lastIndexOf(u'{'); brace > current.lastIndexOf(u'}'))
        return matching(itemNames(skill, "parameters"), current.sliced(brace + 1).toString(), "}");

    const std::optional<KeyLine> line =
        isInYaml(before, skill) ? readKeyLine(current) : std::nullopt;
    const std::optional<QStringList> keys =
        line ? keysAbove(before.first(start), line->column) : std::nullopt;
    if (!keys)
        return {};
    if (!line->hasColon)
        return matching(keysBelow(*keys, skill), line->key, ": ");
    if (current.endsWith(u':'))
        return {};
    return matching(valuesFor(fieldPathOf(*keys) + FieldPath{line->key}), line->value, {});
}

} // namespace sw
