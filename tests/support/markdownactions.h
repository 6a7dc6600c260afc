#pragma once

#include "core/base/tr.h"
#include "core/markdown/formatting.h"
#include "core/markdown/lists.h"
#include "core/markdown/tables.h"
#include "core/markdown/typing.h"

#include <QMap>

namespace sw::test {

using MarkdownAction = std::function<md::Change(const md::Source &, TextRange)>;

/// Every key and command of the visual editor, by name.
inline QMap<QString, MarkdownAction> markdownActions()
{
    using namespace md;
    const auto with = [](auto function, auto... arguments) -> MarkdownAction {
        return [=](const Source &source, TextRange selection) {
            return function(source, selection, arguments...);
        };
    };
    const auto erasing = [](bool backward) -> MarkdownAction {
        return [=](const Source &source, TextRange selection) {
            return selection.length > 0
                       ? type(source, selection, {})
                       : erase(source, selection.start, Step::Character, backward, {"tone"});
        };
    };
    QMap<QString, MarkdownAction> all = {{"bold", with(toggleSpan, Span::Kind::Strong)},
                                         {"italic", with(toggleSpan, Span::Kind::Emphasis)},
                                         {"code", with(toggleSpan, Span::Kind::Code)},
                                         {"heading", with(setHeading, 2)},
                                         {"quote", toggleQuote},
                                         {"bullets", with(toggleList, Item::Bullet)},
                                         {"numbers", with(toggleList, Item::Number)},
                                         {"indent", with(indentItems, false)},
                                         {"outdent", with(indentItems, true)},
                                         {"fence", with(setCodeBlock, QString("sh"))},
                                         {"enter", with(breakLine, false)},
                                         {"shift-enter", with(breakLine, true)},
                                         {"backspace", erasing(true)},
                                         {"delete", erasing(false)},
                                         {"tick", with(type, QString("`"))},
                                         {"type", with(type, QString("x|"))},
                                         {"paste", with(paste, tableMarkup({{"a", "b"}, {"c"}}))},
                                         {"tab", [](const Source &source, TextRange selection) {
                                              return source.lineAt(selection.start).isInTable()
                                                         ? goToCell(source, selection.start, false)
                                                         : indentCode(source, selection, false);
                                          }}};
    for (int edit = 0; edit <= int(TableEdit::RemoveTable); ++edit) {
        all.insert(u"table%1"_s.arg(edit), [edit](const Source &source, TextRange selection) {
            return editTable(source, selection.start, TableEdit(edit))
                .value_or(Change::moveTo(selection.start));
        });
    }
    return all;
}

} // namespace sw::test
