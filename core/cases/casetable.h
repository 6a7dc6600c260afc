#pragma once

#include "core/cases/testcase.h"

/// A case as a row of texts: in the window's table and form, and in a spreadsheet.
namespace sw {

enum class CaseColumn { Name, Prompt, ExpectedOutput, Expectations, Checks, Parameters, Files };

const QStringList &caseColumnTitles();

/// Lists have one item a line. A check or a parameter is written `name: value`.
QString cellText(const TestCase &test, CaseColumn column);
Result<TestCase> withCellText(TestCase test, CaseColumn column, const QString &text);

/// A check on one line: its type, its options, and after a colon its value.
QString checkLine(const Check &check);
/// `old` gives their labels to the checks whose lines have not changed.
Result<QList<Check>> checksFromLines(const QString &text, const QList<Check> &old = {});

/// Each on one line. `old` gives back the line breaks of those that have not changed.
QString expectationLines(const QStringList &expectations);
QStringList expectationsFromLines(const QString &text, const QStringList &old);

/// What the columns do not show, such as "Set-up · Follow-ups: 2".
QString extrasText(const TestCase &test);

/// Parses cells from the clipboard. An optional header row names the columns, and may include names
/// from `parameters`. Without one the columns are message, expected output, expectations and
/// checks.
Result<QList<TestCase>> casesFromSpreadsheet(const QString &text,
                                             const QList<Parameter> &parameters);

/// Tab-separated rows, after a header row. A last column has as JSON what the others cannot hold.
QString casesToSpreadsheet(const QList<TestCase> &cases);

} // namespace sw
