#include "core/cases/triggerfile.h"

#include "core/base/spreadsheet.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"

#include <QDir>
#include <QSet>

namespace sw {
namespace {

constexpr auto queryKey = "query"_L1;
constexpr auto verdictKey = "should_trigger"_L1;

std::optional<bool> truthIn(const QJsonValue &value)
{
    static const QStringList yes = {"true", "yes", "1", "是"};
    static const QStringList no = {"false", "no", "0", "否"};
    const QString word = formatValue(value).trimmed().toLower();
    return yes.contains(word) || no.contains(word) ? std::optional(yes.contains(word))
                                                   : std::nullopt;
}

QString changedItem(const QString &item, const TriggerCase &old, const TriggerCase &changed)
{
    const JsonContainer object(item);
    QStringList members = object.partTexts();
    for (qsizetype i = 0; i < members.size(); ++i) {
        const QString &key = object.parts()[i].key;
        if (key == queryKey && changed.query != old.query)
            members[i] = jsonMember(key, changed.query, {});
        else if (key == verdictKey && changed.shouldTrigger != old.shouldTrigger)
            members[i] = jsonMember(key, changed.shouldTrigger, {});
    }
    return changed == old ? item : object.withParts(members).appliedTo(item);
}

} // namespace

QString triggersPathOf(const SkillInfo &skill)
{
    // Ours, then those of other tools.
    static const QStringList names = {"triggers.json", "eval_set.json", "eval_queries.json"};
    if (skill.form == SkillForm::Loose)
        return looseTriggersPath(skill.path);
    const QString evals = skill.folder() + "/evals/";
    for (const QString &folder : {evals, QString(skill.folder() + u'/')}) {
        // A triggers.json next to SKILL.md may be unrelated, so skip that name there.
        for (const QString &name : names.mid(folder == evals ? 0 : 1)) {
            if (QFileInfo::exists(folder + name))
                return folder + name;
        }
    }
    return evals + names.first();
}

QString looseTriggersPath(const QString &skillPath)
{
    const QFileInfo file(skillPath);
    return file.dir().filePath(file.completeBaseName() + ".triggers.json");
}

Result<TriggerFile> TriggerFile::readAs(const SkillInfo &skill, const std::optional<QString> &draft)
{
    TriggerFile file;
    return file.load(triggersPathOf(skill), "[]\n").and_then([&] {
        return file.withText(draft.value_or(file.text()));
    });
}

QString TriggerFile::withMerged(const QList<TriggerCase> &cases) const
{
    const JsonContainer layout = list();
    QStringList items = layout.partTexts();
    QHash<QString, qsizetype> indexes;
    for (qsizetype i = 0; i < m_cases.size(); ++i)
        indexes.insert(m_cases[i].query, i);
    for (const TriggerCase &test : cases) {
        const qsizetype index = indexes.value(test.query, items.size());
        indexes.insert(test.query, index);
        items.resize(std::max(items.size(), index + 1));
        items[index] = index < m_cases.size()
                           ? changedItem(layout.parts().at(index).whole.in(text()).toString(),
                                         m_cases[index], test)
                           : objectText({jsonMember(queryKey, test.query, {}),
                                         jsonMember(verdictKey, test.shouldTrigger, {})},
                                        layout.indent());
    }
    return layout.withParts(items).appliedTo(text());
}

QString TriggerFile::withChanged(qsizetype index, const TriggerCase &changed) const
{
    const TextRange range = list().parts().at(index).whole;
    return RangeEdit{range, changedItem(range.in(text()).toString(), m_cases.at(index), changed)}
        .appliedTo(text());
}

Result<TriggerFile> TriggerFile::save(const QString &text) const
{
    return withText(text).and_then(
        [](TriggerFile changed) { return changed.store().map([&] { return changed; }); });
}

Result<TriggerFile> TriggerFile::withText(const QString &text) const
{
    TriggerFile file = *this;
    file.m_cases.clear();
    const auto add = [&](const QJsonValue &item, int) {
        return triggerFromJson(item).map(
            [&](const TriggerCase &read) { file.m_cases.append(read); });
    };
    return file.parse(text, {"queries", "triggers", "evals", "cases"}, add).map([&] {
        return file;
    });
}

QList<TriggerCase> triggersAmongTestCases(const SkillInfo &skill,
                                          const std::optional<QString> &draft,
                                          const QList<TriggerCase> &known)
{
    QSet<QString> queries;
    for (const TriggerCase &each : known)
        queries.insert(each.query);
    QList<TriggerCase> found;
    const CaseFile file = CaseFile::readAs(skill, draft).value_or(CaseFile());
    for (const TestCase &test : file.cases()) {
        if ((test.loading != Loading::Expected && !test.isNegative())
            || queries.contains(test.prompt))
            continue;
        queries.insert(test.prompt);
        found.append({test.prompt, !test.isNegative()});
    }
    return found;
}

Result<TriggerCase> triggerFromJson(const QJsonValue &json)
{
    if (json[queryKey].toString().trimmed().isEmpty())
        return fail(Tr::tr("A trigger case needs a request: text, under “query”."));
    const std::optional<bool> shouldTrigger = truthIn(json[verdictKey]);
    if (!shouldTrigger)
        return fail(Tr::tr("A trigger case needs “should_trigger”: true or false."));
    return TriggerCase{json[queryKey].toString(), *shouldTrigger};
}

Result<QList<TriggerCase>> triggersFromSpreadsheet(const QString &text)
{
    const QList<QStringList> rows = parseTabSeparated(text);
    QList<TriggerCase> cases;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QString query = rows[row].value(0).trimmed();
        const QString verdict = rows[row].value(1).trimmed();
        const std::optional<bool> shouldTrigger = verdict.isEmpty() ? true : truthIn(verdict);
        if (!shouldTrigger && row == 0 && rows.size() > 1)
            continue; // A header row.
        if (!shouldTrigger || query.isEmpty())
            return fail(
                Tr::tr("Row %L1 needs a request, and then yes, no or nothing.").arg(row + 1));
        cases.append({query, *shouldTrigger});
    }
    if (cases.isEmpty())
        return fail(Tr::tr("Copy some requests first, one on each line."));
    return cases;
}

} // namespace sw
