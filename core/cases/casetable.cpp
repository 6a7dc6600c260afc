#include "core/cases/casetable.h"

#include "core/base/json.h"
#include "core/base/spreadsheet.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/cases/casejson.h"
#include "core/cases/criteria.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {
namespace {

using enum CaseColumn;

/// Listed among the checks, so that the flag survives a round trip through a spreadsheet.
const QString shouldTrigger = u"should-trigger"_s;

/// Text is quoted as JSON only if it would not survive on one line as it is.
QString pairLine(const QString &name, const QJsonValue &value)
{
    const QString text = isText(value) ? value.toString() : QString();
    const bool isBare = !text.isEmpty() && text == text.trimmed() && !text.contains(u'\n')
                        && !text.contains(u'\r') && !text.startsWith(u'"');
    return name + ": " + (isBare ? text : QString::fromUtf8(compactJson(value)));
}

QString unquoted(const QString &written)
{
    const QString value = written.trimmed();
    const QJsonArray quoted =
        parseJson('[' + value.toUtf8() + ']').value_or(QJsonValue()).toArray();
    return quoted.size() == 1 ? quoted[0].toString(value) : value;
}

Result<std::pair<QString, QString>> readPair(const QString &line)
{
    static const QRegularExpression colon(u"[:：]"_s);
    const qsizetype at = line.indexOf(colon);
    if (at < 0)
        return fail(Tr::tr("Write “%1” as “name: value”.").arg(firstCodePoints(line, 60)));
    return std::pair(line.first(at).trimmed(), unquoted(line.sliced(at + 1)));
}

/// Such as `tool-used, min=2, input="chart\\.py": Bash`.
Result<Check> checkFromLine(const QString &line)
{
    static const QRegularExpression type(uR"(\A[^,，:：]*)"_s);
    static const QRegularExpression option(
        uR"(\G[,，]\s*([^,，:：=]*)(?:=\s*("(?:[^"\\]|\\.)*"|[^,，:：]*))?\s*)"_s);
    qsizetype end = type.match(line).capturedLength();
    QJsonObject json{{"type", line.first(end).trimmed()}};
    for (auto match = option.match(line, end); match.hasMatch(); match = option.match(line, end)) {
        const QString key =
            match.captured(1).trimmed().toLower().replace(u' ', u'_').replace(u'-', u'_');
        json.insert(key, match.hasCaptured(2) ? QJsonValue(unquoted(match.captured(2))) : true);
        end = match.capturedEnd();
    }
    if (end == line.size() || !u":："_s.contains(line[end]))
        return fail(Tr::tr("Write “%1” as “name: value”.").arg(firstCodePoints(line, 60)));
    const QString value = line.sliced(end + 1).trimmed();
    const bool isList = json.value("type") == "tool-order" && value.startsWith(u'[');
    json.insert("value",
                isList ? parseExactJson(value.toUtf8()).value_or(QJsonValue()) : unquoted(value));

    const Result<Criterion> read = readCriterion(checkKeys().first(), json);
    if (!read)
        return fail(read.error());
    if (!read->unusedKeys.isEmpty())
        return fail(Tr::tr("The check “%1” has no option “%2”. It takes: %3.")
                        .arg(read->check->typeName(), read->unusedKeys.first(),
                             Check::optionsOf(read->check->type).join(", ")));
    return *read->check;
}

QStringList linesOf(const QString &text)
{
    QStringList lines;
    for (const QString &line : text.split(u'\n'))
        lines.append(line.trimmed());
    lines.removeAll(QString());
    return lines;
}

Result<TestCase> withValueLines(TestCase test, const QString &text)
{
    const QJsonObject old = std::exchange(test.parameters, {});
    for (const QString &line : linesOf(text)) {
        const auto pair = readPair(line);
        if (!pair)
            return fail(pair.error());
        const auto &[name, value] = *pair;
        // An unchanged line keeps its value's type.
        test.parameters.insert(
            name, old.contains(name) && line == pairLine(name, old[name]) ? old[name] : value);
    }
    return test;
}

Result<TestCase> withCheckLines(TestCase test, const QString &text)
{
    if (test.loading != Loading::Offered)
        test.loading = Loading::Pinned;
    QStringList checks;
    for (const QString &line : linesOf(text)) {
        auto [name, value] = readPair(line).value_or(std::pair<QString, QString>());
        if (name.toLower().replace(u'_', u'-') != shouldTrigger) {
            checks.append(line);
            continue;
        }
        const Result<QJsonValue> should = ValueRule{ValueType::Boolean}.convert(value);
        if (!should)
            return fail(should.error());
        test.loading = should->toBool() ? Loading::Expected : Loading::Unwanted;
    }
    return checksFromLines(checks.join(u'\n'), test.checks).map([&](const QList<Check> &read) {
        test.checks = read;
        return test;
    });
}

/// The title of the last column on the clipboard.
const QString extrasTitle = u"JSON"_s;

QJsonObject extrasToJson(const TestCase &test)
{
    return caseToJson({.inlineFiles = test.inlineFiles,
                       .setup = test.setup,
                       .followUps = test.followUps,
                       .standIns = test.standIns,
                       .otherSkills = test.otherSkills});
}

Result<TestCase> withExtras(TestCase test, const QString &text)
{
    return parseExactJson(text.toUtf8())
        .and_then([](const QJsonValue &json) {
            QJsonObject whole = json.toObject();
            whole.insert("prompt", "-");
            return caseFromJson(whole);
        })
        .map([&](const TestCase &extras) {
            test.inlineFiles = extras.inlineFiles;
            test.setup = extras.setup;
            test.followUps = extras.followUps;
            test.standIns = extras.standIns;
            test.otherSkills = extras.otherSkills;
            return test;
        });
}

std::optional<CaseColumn> columnTitled(const QString &title)
{
    // In the order of CaseColumn. Includes the titles that we write, in every UI language.
    static const QStringList synonyms = {
        "name title case 名称 标题 用例",
        "message prompt question input query 消息 问题 输入 提示词",
        ("expectedoutput expected output answer groundtruth "
         "期望输出 预期输出 预期结果 输出 答案 参考答案"),
        "expectations assertions expectedbehavior 期望 预期 要求",
        "checks check 检查项 检查",
        "values parameters 参数值 参数",
        "files file 文件",
    };
    static const QRegularExpression spacing(uR"([\s_-])"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QString word = title.toLower().remove(spacing);
    for (int column = 0; column < synonyms.size(); ++column) {
        if (synonyms[column].split(u' ').contains(word))
            return CaseColumn(column);
    }
    return {};
}

Result<TestCase> caseFromRow(const QStringList &cells, const QStringList &titles,
                             const QList<Parameter> &parameters)
{
    Result<TestCase> test = TestCase();
    QJsonObject values;
    for (qsizetype i = 0; test && i < cells.size(); ++i) {
        const QString title = titles.value(i).trimmed();
        if (cells[i].trimmed().isEmpty()
            || QStringList{"id", "#", "编号", "序号"}.contains(title.toLower()))
            continue;
        if (const std::optional<CaseColumn> column = columnTitled(title))
            test = withCellText(*test, *column, cells[i]);
        else if (title == extrasTitle)
            test = withExtras(*test, cells[i]);
        else if (std::ranges::count(parameters, title, &Parameter::name) > 0)
            values.insert(title, cells[i].trimmed());
        else
            return fail(Tr::tr("Column %1 “%2” is unknown. Give the columns a first row with these "
                               "titles, or the names of parameters: %3.")
                            .arg(QString::number(i + 1), title, caseColumnTitles().join(", ")));
    }
    for (auto value = values.constBegin(); test && value != values.constEnd(); ++value)
        test->parameters.insert(value.key(), *value);
    return test.and_then(
        [](const TestCase &read) { return withCellText(read, Prompt, read.prompt); });
}

} // namespace

const QStringList &caseColumnTitles()
{
    static const QStringList titles = {
        Tr::tr("Name"),         Tr::tr("Message"), Tr::tr("Expected output"),
        Tr::tr("Expectations"), Tr::tr("Checks"),  Tr::tr("Values"),
        Tr::tr("Files")};
    return titles;
}

QString cellText(const TestCase &test, CaseColumn column)
{
    QStringList lines;
    switch (column) {
    case Name:
        return test.name;
    case Prompt:
        return test.prompt;
    case ExpectedOutput:
        return test.expectedOutput;
    case Files:
        return test.files.join(u'\n');
    case Expectations:
        return expectationLines(test.expectations);
    case Checks:
        if (test.loading == Loading::Expected || test.isNegative())
            lines.append(pairLine(shouldTrigger, !test.isNegative()));
        for (const Check &check : test.checks)
            lines.append(checkLine(check));
        break;
    case Parameters:
        for (auto value = test.parameters.begin(); value != test.parameters.end(); ++value)
            lines.append(pairLine(value.key(), *value));
    }
    return lines.join(u'\n');
}

Result<TestCase> withCellText(TestCase test, CaseColumn column, const QString &text)
{
    if (column == Prompt && text.trimmed().isEmpty())
        return fail(Tr::tr("A case needs a message."));
    if (text == cellText(test, column))
        return test;
    if (column == Checks)
        return withCheckLines(test, text);
    if (column == Parameters)
        return withValueLines(test, text);
    if (column == Expectations)
        test.expectations = expectationsFromLines(text, test.expectations);
    else if (column == Files)
        test.files = linesOf(text);
    else if (column == Name)
        test.name = text.simplified();
    else if (column == Prompt)
        test.prompt = text;
    else
        test.expectedOutput = text;
    return test;
}

QString checkLine(const Check &check)
{
    static const QRegularExpression needsQuotes(uR"([,，:："\n\r]|^\s|\s$)"_s);
    const QJsonObject json = check.toJson();
    QStringList words = {check.typeName()};
    for (const QString &key : Check::optionsOf(check.type)) {
        const QString value = formatValue(json[key]);
        if (json[key] == true)
            words.append(key);
        else if (json.contains(key))
            words.append(
                key + u'='
                + (value.contains(needsQuotes) ? QString::fromUtf8(compactJson(value)) : value));
    }
    const bool isListOfNames =
        check.type == Check::Type::ToolOrder
        && check.value == QJsonArray::fromStringList(splitList(formatValue(check.value)));
    return pairLine(words.join(", "), isListOfNames ? formatValue(check.value) : check.value);
}

Result<QList<Check>> checksFromLines(const QString &text, const QList<Check> &old)
{
    QList<Check> checks;
    for (const QString &line : linesOf(text)) {
        const auto same = std::ranges::find(old, line, checkLine);
        const Result<Check> check = same == old.end() ? checkFromLine(line) : *same;
        if (!check)
            return fail(check.error());
        checks.append(*check);
    }
    return checks;
}

QString expectationLines(const QStringList &expectations)
{
    QStringList lines;
    for (const QString &expectation : expectations)
        lines.append(expectation.simplified());
    return lines.join(u'\n');
}

QStringList expectationsFromLines(const QString &text, const QStringList &old)
{
    QStringList lines = linesOf(text);
    for (QString &line : lines) {
        if (const auto same =
                std::ranges::find(old, line, [](const QString &each) { return each.simplified(); });
            same != old.end())
            line = *same;
    }
    return lines;
}

QString extrasText(const TestCase &test)
{
    QStringList parts;
    for (const InlineFile &file : test.inlineFiles)
        parts.append(file.path);
    if (!test.setupCommand().isEmpty())
        parts.append(Tr::tr("Set-up"));
    if (!test.followUps.isEmpty())
        parts.append(Tr::tr("Follow-ups: %1").arg(test.followUps.size()));
    if (!test.standIns.isEmpty())
        parts.append(Tr::tr("Stand-ins: %1")
                         .arg(test.standIns.programs.size() + test.standIns.tools.size()));
    return parts.join(" · ");
}

Result<QList<TestCase>> casesFromSpreadsheet(const QString &text,
                                             const QList<Parameter> &parameters)
{
    QList<QStringList> rows = parseTabSeparated(text);
    const bool hasTitles = std::ranges::any_of(
        rows.value(0), [](const QString &cell) { return columnTitled(cell) == Prompt; });
    const QStringList titles =
        hasTitles ? rows.takeFirst() : caseColumnTitles().mid(int(Prompt), 4);
    if (rows.isEmpty())
        return fail(Tr::tr("Copy some rows in a spreadsheet first, with a message in each."));
    QList<TestCase> cases;
    for (const QStringList &row : std::as_const(rows)) {
        const Result<TestCase> test = caseFromRow(row, titles, parameters);
        if (!test)
            return fail(Tr::tr("Row %1: %2")
                            .arg(QString::number(cases.size() + (hasTitles ? 2 : 1)),
                                 test.error().message));
        cases.append(*test);
    }
    return cases;
}

QString casesToSpreadsheet(const QList<TestCase> &cases)
{
    const bool hasExtras = std::ranges::any_of(
        cases, [](const TestCase &test) { return !extrasToJson(test).isEmpty(); });
    QString text = spreadsheetRow(
        caseColumnTitles() + (hasExtras ? QStringList(extrasTitle) : QStringList()), u'\t');
    for (const TestCase &test : cases) {
        QStringList cells;
        while (cells.size() < caseColumnTitles().size())
            cells.append(cellText(test, CaseColumn(cells.size())));
        if (hasExtras)
            cells.append(compactJson(extrasToJson(test)));
        text += spreadsheetRow(cells, u'\t');
    }
    return text;
}

} // namespace sw
