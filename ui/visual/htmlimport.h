#pragma once

#include <QString>

namespace sw::ui {

/// Keeps headings, lists, quotations, tables, code, links and emphasis. It loads nothing.
/// QTextDocument::toMarkdown() would wrap the lines at 80 columns and escape too little.
QString markdownOfHtml(const QString &html);

} // namespace sw::ui
