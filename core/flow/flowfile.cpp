#include "core/flow/flowfile.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/base/yamledit.h"
#include "core/run/setupfile.h"
#include "core/sandbox/scriptcall.h"
#include "core/skill/skillreader.h"

#include <QFileInfo>

namespace sw {
namespace {

constexpr int flowFormat = 1;
constexpr auto formatKey = "skillwright_flow"_L1;

const QStringList sharedKeys = {"skill", "input", "reviews", "rounds", "timeout", "output"};
const QStringList scriptKeys = {"script", "arguments"};
const QStringList setupKeys = {"values",      "skills",        "base_prompt", "provider",
                               "model",       "temperature",   "max_tokens",  "reasoning",
                               "on_demand",   "fallback",      "max_rounds",  "budget_tokens",
                               "budget_cost", "budget_seconds"};

tl::unexpected<Error> failAt(const YamlNode &node, const QString &message)
{
    return fail(message, {}, node.line);
}

Result<> checkKeys(const YamlNode &node, const QStringList &known)
{
    for (const YamlNode &child : node.children) {
        if (!known.contains(child.key))
            return failAt(child, Tr::tr("The key “%1” is unknown. Known here: %2.")
                                     .arg(child.key, known.join(", ")));
    }
    return {};
}

/// To YAML, `input: {digest}` without quotes is a mapping with one empty key.
YamlNode withBareReferencesAsText(YamlNode node)
{
    if (node.isMapping() && node.style == YamlNode::Style::Flow && node.children.size() == 1
        && node.children.first().isNull()) {
        node.text = u'{' + node.children.takeFirst().key + u'}';
        node.kind = YamlNode::Kind::Scalar;
    }
    for (YamlNode &child : node.children)
        child = withBareReferencesAsText(child);
    return node;
}

Result<std::optional<int>> readCount(const YamlNode &node, int maximum)
{
    const Result<QJsonValue> count =
        Parameter{.rule = {.type = ValueType::Integer, .minimum = 1, .maximum = maximum}}.resolve(
            node.toJsonText());
    if (!count)
        return failAt(node, node.key + ": " + count.error().message);
    return numberIn<int>(*count);
}

/// `skill` with `values` is short for a list of one.
Result<Setup> readSetup(const YamlNode &node, const QString &path)
{
    if (node["skill"].isNull() ? !node["values"].isNull() : !node["skills"].isNull())
        return fail(Tr::tr("Give either “skill” with its “values”, or a list of “skills”."));
    YamlNode setup = YamlNode::fromJson(setupToJson({}));
    YamlNode choice;
    for (const YamlNode &child : node.children) {
        if (child.key == "skill" || child.key == "values")
            choice.child(child.key).assign(child);
        else if (setupKeys.contains(child.key))
            setup.child(child.key).assign(child);
    }
    if (!choice["skill"].isNull())
        setup.child("skills").assign({.kind = YamlNode::Kind::Sequence, .children = {choice}});
    return setupFromYaml(setup, path);
}

Result<QStringList> readArguments(const YamlNode &node)
{
    if (!node.isSequence())
        return splitArguments(node.text);
    QStringList arguments;
    for (const QJsonValue argument : node.toJsonText().toArray())
        arguments.append(formatValue(argument));
    return arguments;
}

Result<FlowStep> readStep(const YamlNode &node, const QString &path)
{
    if (const Result<> named = checkStepName(node.key); !named)
        return fail(named.error());
    const bool isScript = !node["script"].isNull();
    if (!node.isMapping() || (isScript && node["skill"].isNull()))
        return fail(
            Tr::tr("A step needs keys below it, such as “skill”; a script needs that one."));
    if (!node["output"].isNull() && !node["output"].isMapping())
        return failAt(node["output"], Tr::tr("“output” is a JSON Schema."));
    if (!node["input"].children.isEmpty())
        return failAt(node["input"], Tr::tr("“input” is text. Put it in quotation marks."));
    const Result<Setup> setup =
        checkKeys(node, sharedKeys + (isScript ? scriptKeys : setupKeys)).and_then([&] {
            return readSetup(node, path);
        });
    const Result<QStringList> arguments = readArguments(node["arguments"]);
    if (!setup || !arguments)
        return fail(setup ? arguments.error() : setup.error());
    const auto rounds = readCount(node["rounds"], FlowStep::maxRounds);
    const auto timeout = readCount(node["timeout"], limits::longestCallSeconds);
    if (!rounds || !timeout)
        return fail(rounds ? timeout.error() : rounds.error());

    FlowStep step{node.key,
                  *setup,
                  node["script"].text,
                  *arguments,
                  node["input"].textAsWritten(),
                  node["reviews"].text,
                  rounds->value_or(FlowStep::defaultRounds),
                  *timeout,
                  node["output"].isMapping() ? node["output"].toJson() : QJsonValue()};
    if (node["input"].isNull() && step.input.isEmpty())
        step.input = step.defaultInput();
    return step;
}

Result<Flow> readFlow(const YamlNode &root, const QString &path)
{
    const int format = root[formatKey].text.toInt();
    if (format < 1)
        return fail(Tr::tr("This is not a flow: it lacks “%1: 1”.").arg(formatKey));
    if (format > flowFormat)
        return fail(Tr::tr("This flow was written by a newer Skillwright. Update to use it."));
    if (const Result<> keys = checkKeys(root, {formatKey, "description", "steps", "answer"}); !keys)
        return fail(keys.error());
    const YamlNode &steps = root["steps"];
    if (!steps.isNull() && !steps.isMapping())
        return failAt(steps, Tr::tr("Under “steps”, write each step's name with a colon, and its "
                                    "keys below it."));
    if (steps.children.size() > limits::flowSteps)
        return failAt(steps, Tr::tr("A flow has a limit of %1 steps.").arg(limits::flowSteps));
    if (!root["answer"].children.isEmpty())
        return failAt(root["answer"], Tr::tr("“answer” is text. Put it in quotation marks."));

    Flow flow{.description = root["description"].text, .answer = root["answer"].text};
    for (const YamlNode &node : steps.children) {
        if (flow.step(node.key))
            return failAt(node, Tr::tr("Another step is called “%1”.").arg(node.key));
        const Result<FlowStep> step = readStep(node, path);
        if (!step)
            return fail(step.error().message, {}, std::max(step.error().line, node.line));
        flow.steps.append(*step);
    }
    return flow;
}

/// Every key of a step, in the order of writing; null where it is left out.
QList<std::pair<QString, QJsonValue>> entriesOf(const FlowStep &step)
{
    QJsonObject json = setupToJson(step.setup);
    if (const SkillChoice only = step.setup.skills.value(0);
        step.setup.skills == QList{SkillChoice{only.reference, false, only.values}}) {
        json.remove("skills");
        json.insert("skill", only.reference);
        json.insert("values", only.values.isEmpty() ? QJsonValue() : only.values);
    }
    const auto unless = [](bool isDefault, const QJsonValue &value) {
        return isDefault ? QJsonValue() : value;
    };
    QList<std::pair<QString, QJsonValue>> entries = {
        {"skill", json["skill"]},
        {"script", unless(!step.isScript(), step.script)},
        {"arguments", unless(step.arguments.isEmpty(), QJsonArray::fromStringList(step.arguments))},
        {"reviews", unless(step.reviews.isEmpty(), step.reviews)},
        {"rounds", unless(step.rounds == FlowStep::defaultRounds, step.rounds)},
        {"input",
         unless(step.input == step.defaultInput() && !step.setup.skills.isEmpty(), step.input)}};
    for (const QString &key : setupKeys)
        entries.append({key, json[key]});
    return entries << std::pair(u"timeout"_s, toJson(step.timeoutSeconds))
                   << std::pair(u"output"_s, step.outputSchema);
}

void putValue(YamlNode &mapping, const QString &key, const QJsonValue &value)
{
    if (value.isNull())
        mapping.removeChild(key);
    else
        mapping.child(key).assign(YamlNode::fromJson(value));
}

} // namespace

Result<FlowFile> FlowFile::read(const QString &path)
{
    const Result<TextFile> file = TextFile::read(path, limits::frontMatterBytes);
    if (!file)
        return fail(path + ": " + file.error().message);
    return parse(file->text(), QFileInfo(path).absoluteFilePath());
}

Result<FlowFile> FlowFile::parse(const QString &text, const QString &path)
{
    FlowFile file;
    file.m_path = path;
    file.m_text = text;
    const Result<Flow> flow = parseYaml(text).and_then([&](const YamlNode &root) {
        file.m_root = root;
        return readFlow(withBareReferencesAsText(root), path);
    });
    if (!flow)
        return fail(u"%1:%2: %3"_s.arg(path, QString::number(std::max(flow.error().line, 1)),
                                       flow.error().message));
    file.m_flow = *flow;
    return file;
}

Result<FlowFile> FlowFile::find(const QString &reference, const Catalog &catalog)
{
    QStringList names;
    for (const FlowEntry &entry : catalog.flows()) {
        if (names.emplace_back(flowName(entry.path)) == reference)
            return read(entry.path);
    }
    if (QFileInfo(reference).isFile())
        return read(reference);
    names.removeDuplicates();
    return fail(
        Tr::tr("There is no flow “%1”. The library has: %2.")
            .arg(reference, names.isEmpty() ? Tr::tr("none") : names.mid(0, 20).join(", ")));
}

QString FlowFile::emptyText()
{
    return u"%1: %2\n"_s.arg(formatKey).arg(flowFormat);
}

Error FlowFile::errorAt(const QString &stepId, const QString &message) const
{
    const YamlNode &node = m_flow.step(stepId) ? m_root["steps"][stepId] : m_root["answer"];
    return {u"%1:%2: %3"_s.arg(m_path, QString::number(std::max(node.line, 1)), message)};
}

Result<QString> FlowFile::textFor(const Flow &wanted) const
{
    YamlNode steps = m_root["steps"];
    steps.kind = YamlNode::Kind::Mapping;
    steps.children.clear();
    for (qsizetype i = 0; i < wanted.steps.size(); ++i) {
        const FlowStep &step = wanted.steps[i];
        const bool isRenamed = !m_flow.step(step.id) && wanted.steps.size() == m_flow.steps.size();
        const FlowStep *old = isRenamed ? &m_flow.steps[i] : m_flow.step(step.id);
        YamlNode &node = steps.children.emplace_back(old ? m_root["steps"][old->id] : YamlNode());
        node.key = step.id;
        // The skills were written as a `skills` list and may now take the short form, so rewrite
        // every key.
        if (old && step.setup.skills != old->setup.skills && !node["skills"].isNull())
            old = nullptr;
        const auto before = old ? entriesOf(*old) : QList<std::pair<QString, QJsonValue>>();
        for (const auto &entry : entriesOf(step)) {
            if (!before.contains(entry))
                putValue(node, entry.first, entry.second);
        }
    }
    YamlNode root = m_root;
    const auto putText = [&](const char *key, const QString &text, const QString &old) {
        if (text != old)
            putValue(root, key, text.isEmpty() ? QJsonValue() : text);
    };
    putText("description", wanted.description, m_flow.description);
    if (wanted.steps.isEmpty())
        root.removeChild("steps");
    else
        root.child("steps").assign(steps);
    putText("answer", wanted.answer, m_flow.answer);
    return rearrangeYaml(m_text, m_root, root).and_then([&](const QString &text) {
        return parse(text, m_path).map([&](const FlowFile &) { return text; });
    });
}

bool isFlowFile(const QString &path)
{
    if (!isYamlFileName(path) || !QFileInfo(path).isFile())
        return false;
    const Result<YamlNode> root =
        TextFile::read(path, limits::frontMatterBytes).and_then([](const TextFile &file) {
            return parseYaml(file.text());
        });
    return isFlowFileName(path) || (root && !(*root)[formatKey].isNull());
}

} // namespace sw
