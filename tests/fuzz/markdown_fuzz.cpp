#include "core/base/markdown.h"
#include "core/base/markdownpieces.h"
#include "core/base/textfile.h"
#include "core/markdown/headings.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/markdownactions.h"

using namespace sw;
using namespace sw::test;

namespace {

void readLines(const md::Source &source)
{
    for (const md::SourceLine &line : source.lines()) {
        require(std::ranges::is_sorted(std::array{line.start, line.indentStart, line.itemStart,
                                                  line.itemEnd, line.contentStart, line.end}),
                "a line's positions are in order");
        for (const TextRange field : source.fieldsOf(line)) {
            for (const md::Span &span : md::spansIn(source.text(), field, {"tone"}))
                require(liesIn(span.whole, source.text()) && liesIn(span.content, source.text()),
                        "a span lies in the text");
        }
    }
    if (const QList<md::Heading> headings = md::headingsOf(source); headings.size() > 1)
        std::ignore = md::moveSection(source, headings.first(), headings.last());
}

void edit(const md::Source &source, size_t seed)
{
    static const QMap<QString, MarkdownAction> actions = markdownActions();
    const auto stopFrom = [&](qsizetype from, size_t step) {
        const qsizetype position = from + qsizetype(step % size_t(source.text().size() - from + 1));
        const TextRange field = source.fieldAt(position);
        return std::max(from, std::clamp(position, field.start, field.end()));
    };
    const qsizetype start = stopFrom(source.bodyStart(), seed);
    for (const qsizetype end : {start, stopFrom(start, seed >> 16)}) {
        const TextRange selection = TextRange::between(start, end);
        md::copied(source, selection);
        for (const auto &[name, action] : actions.asKeyValueRange()) {
            const md::Change change = action(source, selection);
            require(liesIn(change.edit.range, source.text()),
                    qPrintable(name + " edits within the text"));
            require(liesIn(change.selection, change.edit.appliedTo(source.text())),
                    qPrintable(name + " selects within the edited text"));
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Result<TextFile> file = TextFile::decode(bytesOf(data, size));
    if (!file)
        return 0;
    inPieces(parseMarkdown(file->text()).value_or(QList<MarkdownNode>()));
    const md::Source source(file->text());
    readLines(source);
    edit(source, qHash(file->text(), 0));
    return 0;
}
