#include "core/cases/plugingraders.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"

#include <QRegularExpression>

namespace sw {

namespace {

/// The options of a check that reads what a grader's `target` names.
Result<QJsonObject> optionsForTarget(const QJsonValue &target)
{
    static const QHash<QString, QString> scopes = {{"last_message", "answer"},
                                                   {"trace", "steps"},
                                                   {"files", "new-files"},
                                                   {"mock_calls", "stand-in-calls"}};
    if (isGiven(target["path"]))
        return QJsonObject{{"path", target["path"]}};
    if (isGiven(target) && !scopes.contains(target.toString()))
        return fail(Tr::tr("There is no target “%1”.").arg(formatValue(target)));
    return QJsonObject{{"in", scopes.value(target.toString())}};
}

Result<QJsonObject> regexGraderAsCheck(const QJsonObject &grader)
{
    const QString flags = formatValue(grader["flags"]);
    const QString match = grader["match"].toString("contains");
    if (match != "contains" && match != "not_contains" && !match.startsWith("count:"))
        return fail(Tr::tr("“match” must be contains, not_contains or count:N."));
    QString pattern = formatValue(grader[grader.contains("pattern") ? "pattern" : "body"]);
    // JavaScript's way to say any character, which PCRE reads as an open class.
    pattern.replace("[^]", R"([\s\S])");
    for (const QChar flag : u"ms"_s) {
        if (flags.contains(flag) && !pattern.isEmpty())
            pattern.prepend(u"(?%1)"_s.arg(flag));
    }
    return optionsForTarget(grader["target"]).map([&](QJsonObject check) {
        check.insert("type", "regex");
        check.insert("value", pattern);
        check.insert("ignore_case", flags.contains(u'i'));
        check.insert("negate", match == "not_contains");
        for (const char *bound : {"min", "max"})
            check.insert(bound, match.section(u':', 1).trimmed());
        return check;
    });
}

Result<QJsonObject> graderAsCheck(const QJsonObject &grader)
{
    const QString type = grader["type"].toString();
    if (type == "regex")
        return regexGraderAsCheck(grader);
    if (type == "tool_used")
        return QJsonObject{{"type", type},
                           {"value", grader["tool"]},
                           {"input", grader["input_match"]},
                           {"min", grader["min"]},
                           {"max", grader["max"]}};
    if (type == "file_exists")
        return QJsonObject{{"type", type},
                           {"value", grader["path"]},
                           {"in", "new-files"},
                           {"negate", grader["exists"] == false}};
    if (type != "tool_order")
        return fail(Tr::tr("There is no grader of the type “%1”.").arg(type));
    QJsonArray calls;
    for (const QJsonValue &call : {grader["before"], grader["after"]})
        calls.append(call.isObject() ? QJsonObject{{"tool", call["tool"]},
                                                   {"input", formatValue(call["input_match"])}}
                                     : call);
    return QJsonObject{{"type", type}, {"value", calls}, {"first", true}};
}

/// Our judge sees all that a grader can focus on, so the sentence says where to look.
QString leadForFocus(const QJsonValue &focus)
{
    static const QHash<QString, QString> leads = {{"trace", "Of the steps: "},
                                                  {"files", "Of the names of the new files: "},
                                                  {"mock_calls", "Of the calls to MCP tools: "}};
    return isGiven(focus["path"]) ? u"Of the file %1: "_s.arg(formatValue(focus["path"]))
                                  : leads.value(focus.toString(), "Of the answer: ");
}

} // namespace

Result<> addPluginGrader(const QJsonObject &grader, const QString &pluginName,
                         const QString &caseFolder, TestCase &test)
{
    // A case passes only if all its graders do, so their weights change nothing.
    static const QStringList known = {
        "name",          "type",    "weight", "arm",   "body",   "criteria", "focus",
        "baseline_file", "pattern", "flags",  "match", "target", "tool",     "input_match",
        "min",           "max",     "before", "after", "path",   "exists",   "description"};
    test.unusedKeys += otherKeysOf(grader, known, "graders.");
    const QString arm = grader["arm"].toString();
    const QString type = grader["type"].toString();
    if (type == "llm" || type == "baseline") {
        const QString criteria = grader["criteria"].toString(grader["body"].toString());
        if (criteria.trimmed().isEmpty() && type == "llm")
            return fail(Tr::tr("It has no criteria."));
        const QString lead =
            type == "llm" ? leadForFocus(grader["focus"])
                          : u"Does at least as well as the transcript evals/%1/%2 by this: "_s.arg(
                                caseFolder, grader["baseline_file"].toString());
        const QString mark = arm == "with-only" ? skillOnlyMark : bothArmsMark;
        test.expectations.append((arm.isEmpty() ? QString() : mark) + lead + criteria.trimmed());
        return {};
    }
    return graderAsCheck(grader).and_then(Check::fromJson).map([&](Check check) {
        check.label = grader["name"].toString();
        // Here a skill is called without its plugin's name.
        const QRegularExpression prefix(
            uR"((?<![\w-])%1:)"_s.arg(QRegularExpression::escape(pluginName)));
        if (!pluginName.isEmpty() && check.value == "Skill")
            check.input.replace(prefix, u"(?:%1:)?"_s.arg(pluginName));
        else if (!pluginName.isEmpty() && check.scope == Check::Scope::Steps)
            check.value = check.value.toString().replace(prefix, u"(?:%1:)?"_s.arg(pluginName));
        if (!arm.isEmpty())
            check.isSkillOnly = arm == "with-only";
        test.checks.append(check);
    });
}

} // namespace sw
