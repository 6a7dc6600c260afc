#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sw {

/// An assertion that needs no judge: on the answer, on the files, or on the tool calls.
struct Check
{
    enum class Type {
        Contains,
        NotContains,
        Equals,
        Regex,
        JsonSchema,
        MaxTokens,
        SkillUsed,
        FileExists,
        FileContains,
        Command,
        ToolUsed,
        ToolOrder,
        ScriptRun,
    };

    /// What a check on text reads, unless it has a `path`.
    enum class Scope { Answer, Steps, NewFiles, StandInCalls };

    Type type = Type::Contains;
    QJsonValue value;
    bool ignoresCase = false;
    bool isNegated = false;
    QString label; ///< The author's own words for it, if there are any.
    QString path;  ///< A file in the work folder.
    Scope scope = Scope::Answer;
    QString input;          ///< A pattern on a call's arguments.
    std::optional<int> min; ///< Of calls, or of a pattern's matches.
    std::optional<int> max;
    bool ordersFirstCalls = false; ///< Only each tool's first call counts.
    /// Whether only an arm with the skill can pass, if the author says.
    std::optional<bool> isSkillOnly;

    /// Reads `type`, `value` and the optionsOf() that type. Fails for an unknown type, and for a
    /// value or an option that the type cannot use.
    static Result<Check> fromJson(const QJsonValue &json);
    /// Without the label.
    QJsonObject toJson() const;

    /// The keys that the type takes besides `type` and `value`.
    static QStringList optionsOf(Type type);

    QString typeName() const;
    int leastCount() const { return min.value_or(max == 0 ? 0 : 1); }
    bool allowsCount(qsizetype count) const
    {
        return count >= leastCount() && count <= max.value_or(count);
    }

    /// A tool's name, in which `*` stands for anything, and a pattern on its arguments.
    struct CallPattern
    {
        QString tool;
        QString input;
    };
    /// The calls that a check on tools is about; else none.
    QList<CallPattern> calls() const;

    bool readsFiles() const;
    bool needsWorkFolder() const;

    /// Such as "Contains “total”".
    QString describe() const;

    bool operator==(const Check &) const = default;
};

/// "contains", "not-contains" and so on, in the order of the enumeration.
const QStringList &checkTypeNames();

/// The tools that come with a work folder.
const QStringList &workToolNames();

} // namespace sw
