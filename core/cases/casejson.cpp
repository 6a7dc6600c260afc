#include "core/cases/casejson.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/cases/criterionlists.h"
#include "core/cases/listfile.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sw {

namespace {

// The first spelling of each is ours.
const QStringList nameKeys = {"name", "eval_name"};
const QStringList promptKeys = {"prompt", "question"};
const QStringList outputKeys = {"expected_output", "ground_truth"};
const QStringList alternativeKeys = {"acceptable_skills", "acceptable_alternates"};

const QStringList programKeys = {"name", "args", "stdout", "stderr", "exit_code"};
const QStringList toolKeys = {"name",  "description", "input_schema", "result",
                              "input", "error",       "expect"};

QString keyThatIsRead(const QJsonValue &json, const QStringList &keys)
{
    const auto given = std::ranges::find_if(
        keys, [&](const QString &key) { return !formatValue(json[key]).isEmpty(); });
    return given == keys.end() ? keys.first() : *given;
}

QString firstText(const QJsonValue &json, const QStringList &keys)
{
    const QJsonValue value = json[keyThatIsRead(json, keys)];
    return value.isArray() && !value.toArray().isEmpty() ? QString::fromUtf8(compactJson(value))
                                                         : formatValue(value);
}

QStringList unusedKeysOf(const QJsonValue &json)
{
    static const QStringList known =
        criterionKeys() + alternativeKeys
        + QStringList{"id",    "files",          "parameters",     "setup",        "follow_ups",
                      "mocks", "should_trigger", "expected_skill", "not_imported", modelWrittenKey};
    QStringList unused = otherKeysOf(json, known);
    for (const QStringList &spellings : {nameKeys, promptKeys, outputKeys}) {
        const QJsonValue read = json[keyThatIsRead(json, spellings)];
        unused.removeIf(
            [&](const QString &key) { return spellings.contains(key) && json[key] == read; });
    }
    return unused;
}

/// Reads the message and the criteria of a case or of a follow-up.
Result<FollowUp> readTurn(const QJsonValue &json, QStringList &unusedKeys)
{
    FollowUp turn{isText(json) ? json.toString() : firstText(json, promptKeys)};
    if (turn.prompt.trimmed().isEmpty() || json["prompt"].isArray() || json["prompt"].isObject())
        return fail(Tr::tr("A case needs a message: text, under “prompt”."));
    for (const QString &key : criterionKeys()) {
        const QJsonValue list = json[key];
        if (list.isUndefined())
            continue;
        if (list.toArray().contains(QJsonValue::Null))
            unusedKeys.append(key + ".null");
        for (const QJsonValue item : itemsOf(list)) {
            const Result<Criterion> criterion = readCriterion(key, item);
            if (!criterion)
                return fail(criterion.error());
            if (criterion->check)
                turn.checks.append(*criterion->check);
            else if (!criterion->isEmpty())
                turn.expectations.append(criterion->sentence);
            else if (!criterion->saysNothing)
                unusedKeys.append(key);
            for (const QString &unused : criterion->unusedKeys)
                unusedKeys.append(key + u'.' + unused);
        }
    }
    return turn;
}

Result<> readFollowUps(const QJsonValue &json, TestCase &test)
{
    for (const QJsonValue item : itemsOf(json["follow_ups"])) {
        const Result<FollowUp> turn = readTurn(item, test.unusedKeys);
        if (!turn)
            return fail(Tr::tr("Follow-up %1: %2")
                            .arg(QString::number(test.followUps.size() + 1), turn.error().message));
        test.followUps.append(*turn);
        test.unusedKeys += otherKeysOf(item, criterionKeys() + promptKeys, "follow_ups.");
    }
    if (test.followUps.size() > limits::followUps)
        return fail(
            Tr::tr("There are more follow-ups than the limit of %1.").arg(limits::followUps));
    return {};
}

/// A case is negative if it says so, or expects no skill or another one.
Result<> readLoading(const QJsonValue &json, const QStringList &skillNames, TestCase &test)
{
    const auto isOwn = [&](const QString &name) { return isNameOf(name, skillNames); };
    const QStringList expected = textsIn(json["expected_skill"]);
    const QStringList acceptable = textsIn(json[keyThatIsRead(json, alternativeKeys)]);
    test.otherSkills = expected + acceptable;
    test.otherSkills.removeIf(isOwn);
    for (const QString &name : expected) {
        if (isOwn(name) && !isNameOf(name, skillNames.mid(0, 2)))
            test.limitations.append(Tr::tr("“%1” is taken to mean this skill.").arg(name));
    }
    if (isGiven(json["should_trigger"])) {
        const Result<QJsonValue> should =
            ValueRule{ValueType::Boolean}.convert(json["should_trigger"]);
        if (!should)
            return fail("should_trigger: " + should.error().message);
        test.loading = should->toBool() ? Loading::Expected : Loading::Unwanted;
    } else if (std::ranges::any_of(expected, isOwn)) {
        test.loading = Loading::Expected;
    } else if (!json["expected_skill"].isUndefined()) {
        test.loading =
            std::ranges::any_of(acceptable, isOwn) ? Loading::Offered : Loading::Unwanted;
    }
    return {};
}

Result<> readFiles(const QJsonValue &json, TestCase &test)
{
    // Only NVIDIA's evaluator has these keys, and that rule.
    test.settings.takesAllFiles =
        json["files"].isUndefined()
        && !(json["expected_skill"].isUndefined() && json["question"].isUndefined());
    for (const QJsonValue item : itemsOf(json["files"])) {
        const QString path = item.toString(item["path"].toString());
        const QJsonValue content = item["content"];
        if (path.isEmpty())
            return fail(Tr::tr("Each of the “files” is a path, or has a “path” and a “content”."));
        test.unusedKeys += otherKeysOf(item, {"path", "content"}, "files.");
        if (content.isUndefined() || content.isNull()) {
            test.files.append(path);
            continue;
        }
        const Result<InlineFile> file =
            InlineFile::create(path, content.isArray() ? QString::fromUtf8(compactJson(content))
                                                       : formatValue(content));
        if (!file)
            return fail(file.error());
        test.inlineFiles.append(*file);
    }
    return {};
}

Result<> readSetup(const QJsonValue &json, TestCase &test)
{
    const QJsonArray commands = itemsOf(json["setup"]);
    test.setup = textsIn(commands).join(" &&\n");
    if (!std::all_of(commands.begin(), commands.end(),
                     [](const QJsonValue &each) { return isText(each); })
        || test.setup.contains(QChar::Null))
        return fail(Tr::tr("“setup” must be a shell command, as text."));
    return {};
}

Result<> readStandIns(const QJsonValue &json, TestCase &test)
{
    const QJsonValue mocks = json["mocks"];
    if (!mocks.isObject() && isGiven(mocks))
        return fail(Tr::tr("“mocks” must be an object with “commands” or “tools”."));
    test.unusedKeys += otherKeysOf(mocks, {"commands", "tools"}, "mocks.");
    const auto read = [&]<typename StandIn>(const QString &key, const QStringList &known,
                                            QList<StandIn> &list) -> Result<> {
        for (const QJsonValue item : itemsOf(mocks[key])) {
            const Result<StandIn> standIn = StandIn::fromJson(item);
            if (!standIn)
                return fail(standIn.error());
            list.append(*standIn);
            test.unusedKeys += otherKeysOf(item, known, "mocks." + key + u'.');
        }
        return {};
    };
    return read("commands", programKeys, test.standIns.programs).and_then([&] {
        return read("tools", toolKeys, test.standIns.tools);
    });
}

/// Adds the lists of criteria. One that was written as a single item stays so.
void addCriteria(CaseFields &fields, const FollowUp &turn, const QJsonValue &old)
{
    const QMap<QString, QJsonArray> lists = criterionListsOf(turn.expectations, turn.checks, old);
    for (const QString &key : criterionKeys()) {
        const QJsonArray list = lists[key];
        if (old[key].isString() && list.size() <= 1)
            fields.append({key, list.isEmpty() ? QJsonValue() : list.first()});
        else
            fields.append({key, list});
    }
}

/// For each of `items`, the old one that it `is`. Else the one in its place, if that was edited and
/// is not found elsewhere. Else null.
template<typename Item, typename Is>
QJsonArray originsOf(const QList<Item> &items, const QJsonValue &old, const Is &is)
{
    const QJsonArray oldItems = itemsOf(old);
    QJsonArray origins;
    for (const Item &item : items) {
        const auto same = std::find_if(oldItems.begin(), oldItems.end(),
                                       [&](const QJsonValue &each) { return is(item, each); });
        const QJsonValue inPlace = oldItems.at(origins.size());
        const bool wasEdited =
            !inPlace.isUndefined()
            && std::ranges::none_of(items, [&](const Item &other) { return is(other, inPlace); });
        origins.append(same != oldItems.end() ? QJsonValue(*same)
                       : wasEdited            ? inPlace
                                              : QJsonValue());
    }
    return origins;
}

QJsonArray followUpsToJson(const QList<FollowUp> &followUps, const QJsonValue &old)
{
    const QJsonArray origins =
        originsOf(followUps, old, [](const FollowUp &turn, const QJsonValue &item) {
            return item.toString(firstText(item, promptKeys)) == turn.prompt;
        });
    QJsonArray items;
    for (const FollowUp &turn : followUps) {
        const QJsonValue before = origins[items.size()];
        CaseFields fields = {{keyThatIsRead(before, promptKeys), turn.prompt}};
        addCriteria(fields, turn, before);
        QJsonObject item = before.toObject();
        for (const auto &[key, value] : std::as_const(fields))
            item.insert(key, isGiven(value) ? value : QJsonValue::Undefined);
        items.append(item.size() == 1 ? QJsonValue(turn.prompt) : item);
    }
    return items;
}

/// One that has not changed stays as it was written, and an edited one keeps its other keys.
template<typename StandIn>
QJsonValue standInsToJson(const QList<StandIn> &standIns, const QJsonValue &old,
                          const QStringList &keys)
{
    const auto is = [](const StandIn &standIn, const QJsonValue &item) {
        return StandIn::fromJson(item) == standIn;
    };
    QJsonArray items = originsOf(standIns, old, is);
    for (qsizetype i = 0; i < standIns.size(); ++i) {
        const QJsonValue before = items[i];
        QJsonObject edited = standIns[i].toJson();
        for (const QString &key : otherKeysOf(before, keys))
            edited.insert(key, before[key]);
        if (!is(standIns[i], before))
            items[i] = edited;
    }
    return items.isEmpty() ? QJsonValue::Undefined : QJsonValue(items);
}

QJsonArray filesToJson(const TestCase &test, const QJsonValue &old)
{
    QMap<QString, QJsonObject> written; // By path.
    for (const QJsonValue item : itemsOf(old))
        written.insert(item["path"].toString(), item.toObject());
    QJsonArray files;
    for (const QString &path : test.files) {
        QJsonObject item = written.value(path);
        item.remove("content");
        files.append(item.isEmpty() ? QJsonValue(path) : item);
    }
    for (const auto &[path, content] : test.inlineFiles) {
        QJsonObject item = written.value(path);
        item.insert("path", path);
        item.insert("content", content);
        files.append(item);
    }
    return files;
}

} // namespace

Result<TestCase> caseFromJson(const QJsonValue &json, const QStringList &skillNames)
{
    TestCase test{.id = json["id"],
                  .name = firstText(json, nameKeys),
                  .expectedOutput = firstText(json, outputKeys),
                  .parameters = json["parameters"].toObject(),
                  .settings = {.expectedScripts = textsIn(json["expected_script"])},
                  .unusedKeys = unusedKeysOf(json)};
    const Result<FollowUp> first = readTurn(json.toObject(), test.unusedKeys);
    if (!first)
        return fail(first.error());
    test.prompt = first->prompt;
    test.expectations = first->expectations;
    test.checks = first->checks;
    if (!json["parameters"].isObject() && !formatValue(json["parameters"]).isEmpty())
        return fail(Tr::tr("“parameters” must be an object of names and values."));
    if (isGiven(json["not_imported"]))
        test.limitations.append(Tr::tr("Not imported: %1.")
                                    .arg(abridged(textsIn(json["not_imported"]).join("; "), 300)));
    Result<> read = readLoading(json, skillNames, test);
    for (const auto readPart : {readFiles, readSetup, readFollowUps, readStandIns}) {
        if (read)
            read = readPart(json, test);
    }
    test.unusedKeys.removeDuplicates();
    return read.map([&] { return std::move(test); });
}

TestCase caseOrProblem(const QJsonValue &json, const QStringList &skillNames)
{
    Result<TestCase> test = caseFromJson(json, skillNames);
    if (test)
        return std::move(*test);
    return {.id = json["id"],
            .name = firstText(json, nameKeys),
            .prompt = firstText(json, promptKeys),
            .problem = test.error().message};
}

const QStringList &caseListKeys()
{
    static const QStringList keys = {"evals", "cases", "test_cases"};
    return keys;
}

bool isSingleCase(const QJsonValue &json)
{
    return isText(json[keyThatIsRead(json, promptKeys)]);
}

QStringList namesInCasesOf(const SkillInfo &skill)
{
    QStringList names = {skill.name, skill.folderName()};
    // Publishers prefix their skills' names and leave the cases as they were.
    if (const QString rest = skill.name.section(u'-', 1);
        rest.contains(u'-') && !QFileInfo::exists(parentOf(skill.folder()) + u'/' + rest))
        names.append(rest);
    return names;
}

bool isNameOf(const QString &name, const QStringList &skillNames)
{
    return skillNames.contains(name.section(u':', -1).section(u'/', -1), Qt::CaseInsensitive);
}

CaseFields fieldsOf(const TestCase &test, const QJsonValue &old)
{
    CaseFields fields;
    for (const auto &[spellings, text] :
         {std::pair(nameKeys, test.name), std::pair(promptKeys, test.prompt),
          std::pair(outputKeys, test.expectedOutput)}) {
        // Clear every spelling of an emptied text, or another one would take over.
        for (const QString &key :
             text.isEmpty() ? spellings : QStringList(keyThatIsRead(old, spellings)))
            fields.append({key, text});
    }
    const bool gradesChoice = test.loading == Loading::Expected || test.isNegative();
    fields +=
        {{"files", filesToJson(test, old["files"])},
         {"setup", test.setup},
         {"parameters", test.parameters},
         {"should_trigger", gradesChoice ? QJsonValue(!test.isNegative()) : QJsonValue::Undefined},
         {"expected_skill",
          test.loading == Loading::Pinned ? QJsonValue::Undefined : old["expected_skill"]}};
    // The window does not edit these, so only a new case needs them.
    if (!old.isObject())
        fields.append({alternativeKeys.first(), QJsonArray::fromStringList(test.otherSkills)});
    addCriteria(fields, {{}, test.expectations, test.checks}, old);

    QJsonObject mocks = old["mocks"].toObject();
    mocks.insert("commands",
                 standInsToJson(test.standIns.programs, old["mocks"]["commands"], programKeys));
    mocks.insert("tools", standInsToJson(test.standIns.tools, old["mocks"]["tools"], toolKeys));
    fields +=
        {{"follow_ups", followUpsToJson(test.followUps, old["follow_ups"])}, {"mocks", mocks}};
    return fields;
}

QJsonObject caseToJson(const TestCase &test)
{
    QJsonObject json;
    for (const auto &[key, value] : fieldsOf(test)) {
        if (isGiven(value))
            json.insert(key, value);
    }
    return json;
}

} // namespace sw
