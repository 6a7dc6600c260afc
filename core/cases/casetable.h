#pragma once

#include "core/cases/testcase.h"

/// A case as a row of texts: in the window's table and form, and in a spreadsheet.
namespace sw {

enum class CaseColumn { Name, Prompt, ExpectedOutput, Expectations, Checks, Parameters, Files };

const QStringList &caseColumnTitles();

/// Lists have an item on each line. A check or a parameter reads `name: value`.
QString cellText(const TestCase &test, CaseColumn column);
Result<TestCase> withCellText(TestCase test, CaseColumn column, const QString &text);

/// Cells from the clipboard. A first row may name the columns, and `parameters` may be among them.
/// Without one they are message, expected output, expectations and checks.
Result<QList<TestCase>> casesFromSpreadsheet(const QString &text,
                                             const QList<Parameter> &parameters);

/// With such a first row.
QString casesToSpreadsheet(const QList<TestCase> &cases);

} // namespace sw
