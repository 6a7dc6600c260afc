#include "core/cases/casejson.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/cases/criterionlists.h"

#include <QJsonArray>

namespace sw {

namespace {

// The first spelling of each is ours.
const QStringList nameKeys = {"name", "eval_name"};
const QStringList promptKeys = {"prompt", "question"};
const QStringList outputKeys = {"expected_output", "ground_truth"};
const QStringList alternativeKeys = {"acceptable_skills", "acceptable_alternates"};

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
        + QStringList{"id",         "files", "parameters",     "setup",
                      "follow_ups", "mocks", "should_trigger", "expected_skill"};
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
    return read("commands", {"name", "args", "stdout", "stderr", "exit_code"},
                test.standIns.programs)
        .and_then([&] {
            return read(
                "tools",
                {"name", "description", "input_schema", "result", "input", "error", "expect"},
                test.standIns.tools);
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

QJsonArray followUpsToJson(const QList<FollowUp> &followUps, const QJsonValue &old)
{
    const QJsonArray oldItems = itemsOf(old);
    QJsonArray items;
    for (const FollowUp &turn : followUps) {
        const auto same =
            std::find_if(oldItems.begin(), oldItems.end(), [&](const QJsonValue &item) {
                return firstText(item, promptKeys) == turn.prompt;
            });
        const QJsonValue before =
            same == oldItems.end() ? oldItems.at(items.size()) : QJsonValue(*same);
        CaseFields fields = {{keyThatIsRead(before, promptKeys), turn.prompt}};
        addCriteria(fields, turn, before);
        QJsonObject item = before.toObject();
        for (const auto &[key, value] : std::as_const(fields))
            item.insert(key, isGiven(value) ? value : QJsonValue::Undefined);
        items.append(item.size() == 1 ? QJsonValue(turn.prompt) : item);
    }
    return items;
}

/// One that has not changed stays as it was written.
template<typename StandIn>
QJsonValue standInsToJson(const QList<StandIn> &standIns, const QJsonValue &old)
{
    const QJsonArray oldItems = itemsOf(old);
    QJsonArray items;
    for (const StandIn &standIn : standIns) {
        const auto same =
            std::find_if(oldItems.begin(), oldItems.end(), [&](const QJsonValue &item) {
                return StandIn::fromJson(item) == standIn;
            });
        items.append(same == oldItems.end() ? standIn.toJson() : QJsonValue(*same));
    }
    return items.isEmpty() ? QJsonValue::Undefined : QJsonValue(items);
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

bool isNameOf(const QString &name, const QStringList &skillNames)
{
    const QString suffix = u'-' + name.section(u':', -1).section(u'/', -1);
    return std::ranges::any_of(skillNames, [&](const QString &own) {
        return QString(u'-' + own).endsWith(suffix, Qt::CaseInsensitive);
    });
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
    QJsonArray files = QJsonArray::fromStringList(test.files);
    for (const InlineFile &file : test.inlineFiles)
        files.append(QJsonObject{{"path", file.path}, {"content", file.content}});
    const bool gradesChoice = test.loading == Loading::Expected || test.isNegative();
    fields +=
        {{"files", files},
         {"setup", test.setup},
         {"parameters", test.parameters},
         {"should_trigger", gradesChoice ? QJsonValue(!test.isNegative()) : QJsonValue::Undefined},
         {"expected_skill",
          test.loading == Loading::Pinned ? QJsonValue::Undefined : old["expected_skill"]}};
    addCriteria(fields, {{}, test.expectations, test.checks}, old);

    QJsonObject mocks = old["mocks"].toObject();
    mocks.insert("commands", standInsToJson(test.standIns.programs, old["mocks"]["commands"]));
    mocks.insert("tools", standInsToJson(test.standIns.tools, old["mocks"]["tools"]));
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
