#include "core/cases/casetable.h"

#include "core/base/json.h"
#include "core/base/spreadsheet.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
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

Result<std::pair<QString, QString>> readPair(const QString &line)
{
    static const QRegularExpression colon(u"[:：]"_s);
    const qsizetype at = line.indexOf(colon);
    if (at < 0)
        return fail(Tr::tr("Write “%1” as “name: value”.").arg(firstCodePoints(line, 60)));
    const QString value = line.sliced(at + 1).trimmed();
    const QJsonArray quoted =
        parseJson('[' + value.toUtf8() + ']').value_or(QJsonValue()).toArray();
    return std::pair(line.first(at).trimmed(),
                     quoted.size() == 1 ? quoted[0].toString(value) : value);
}

/// Such as "regex, ignore_case, negate".
QString nameWithOptions(const Check &check)
{
    return check.typeName() + (check.ignoresCase ? ", ignore_case" : "")
           + (check.isNegated ? ", negate" : "");
}

Result<Check> checkFromLine(const QString &name, const QString &value)
{
    const QStringList words = splitList(name);
    QJsonObject json{{"type", words.value(0)}, {"value", value}};
    for (const QString &option : words.mid(1))
        json.insert(option.toLower().replace(u' ', u'_').replace(u'-', u'_'), true);
    return readCriterion(checkKeys().first(), json)
        .and_then([&](const Criterion &read) -> Result<Check> {
            if (!read.unusedKeys.isEmpty())
                return fail(Tr::tr("The check “%1” has no option “%2”. Any takes negate, and one "
                                   "on text ignore_case.")
                                .arg(words.first(), read.unusedKeys.first()));
            return *read.check;
        });
}

QStringList linesOf(const QString &text)
{
    QStringList lines;
    for (const QString &line : text.split(u'\n'))
        lines.append(line.trimmed());
    lines.removeAll(QString());
    return lines;
}

/// A multi-line expectation is shown on one line. Restores its line breaks, unless it was edited.
QStringList withLineBreaksOf(const QStringList &old, QStringList lines)
{
    for (QString &line : lines) {
        if (const auto same =
                std::ranges::find(old, line, [](const QString &each) { return each.simplified(); });
            same != old.end())
            line = *same;
    }
    return lines;
}

Result<TestCase> withPairs(TestCase test, CaseColumn column, const QString &text)
{
    const QJsonObject oldValues = test.parameters;
    if (column == Parameters)
        test.parameters = {};
    if (column == Checks) {
        test.checks.clear();
        test.isNegative = false;
    }
    for (const QString &line : linesOf(text)) {
        const auto pair = readPair(line);
        if (!pair)
            return fail(pair.error());
        auto [name, value] = *pair;
        if (column == Parameters) {
            // An unchanged line keeps its value's type.
            test.parameters.insert(name, oldValues.contains(name)
                                                 && line == pairLine(name, oldValues[name])
                                             ? oldValues[name]
                                             : value);
        } else if (name.toLower().replace(u'_', u'-') == shouldTrigger) {
            const Result<QJsonValue> should = ValueRule{ValueType::Boolean}.convert(value);
            if (!should)
                return fail(should.error());
            test.isNegative = !should->toBool();
        } else if (const Result<Check> check = checkFromLine(name, value); check) {
            test.checks.append(*check);
        } else {
            return fail(check.error());
        }
    }
    return test;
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
        for (const QString &expectation : test.expectations)
            lines.append(expectation.simplified());
        break;
    case Checks:
        if (test.isNegative)
            lines.append(pairLine(shouldTrigger, false));
        for (const Check &check : test.checks)
            lines.append(pairLine(nameWithOptions(check), check.value));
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
    if (column == Checks || column == Parameters)
        return withPairs(test, column, text);
    if (column == Expectations)
        test.expectations = withLineBreaksOf(test.expectations, linesOf(text));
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
    QString text = spreadsheetRow(caseColumnTitles(), u'\t');
    for (const TestCase &test : cases) {
        QStringList cells;
        while (cells.size() < caseColumnTitles().size())
            cells.append(cellText(test, CaseColumn(cells.size())));
        text += spreadsheetRow(cells, u'\t');
    }
    return text;
}

} // namespace sw
