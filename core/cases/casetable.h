#pragma once

#include "core/cases/testcase.h"

/// A case as a row of texts: in the window's table and form, and in a spreadsheet.
namespace sw {

enum class CaseColumn { Name, Prompt, ExpectedOutput, Expectations, Checks, Parameters, Files };

const QStringList &caseColumnTitles();

/// Lists have one item a line. A check or a parameter is written `name: value`.
QString cellText(const TestCase &test, CaseColumn column);
Result<TestCase> withCellText(TestCase test, CaseColumn column, const QString &text);

/// Parses cells from the clipboard. An optional header row names the columns, and may include names
/// from `parameters`. Without one the columns are message, expected output, expectations and
/// checks.
Result<QList<TestCase>> casesFromSpreadsheet(const QString &text,
                                             const QList<Parameter> &parameters);

/// Tab-separated rows, after a header row.
QString casesToSpreadsheet(const QList<TestCase> &cases);

} // namespace sw
