#pragma once

#include "core/skill/lines.h"

#include <QMap>

#include <optional>

/// Where the parts of a sectioned skill lie, for its reader and its editor alike.
namespace sw {

enum class Section { Description, Capabilities, UseCases, Prompt, Parameters, Examples, Metadata };

struct SectionText
{
    Line heading;
    Lines lines;

    /// The section's body without blank lines at its ends; if empty, it is at the heading's end.
    TextRange content(QStringView text) const;
};

/// Holds views of the lines passed to findSections(), which must outlive it.
struct Sections
{
    Line titleLine;
    TextRange title;
    TextRange name;
    QMap<Section, SectionText> parts;
    QList<int> repeatedHeadingLines;
    int unclosedFenceLine = 0;
};

/// Returns nullopt unless the first heading is `# Title (name)`.
std::optional<Sections> findSections(Lines body);

/// The block's contents if `range` is exactly one fenced block; else `range`.
TextRange withoutFences(QStringView text, TextRange range);

struct ExampleText
{
    TextRange whole;
    std::optional<TextRange> title;
    std::optional<TextRange> input; ///< Starts just after the label.
    std::optional<TextRange> output;
};

QList<ExampleText> findExamples(QStringView text, Lines lines);

/// A field's labels in the metadata section: English, Chinese, then synonyms. Empty for a field
/// that the section cannot hold.
QStringList metadataLabels(QStringView field);

/// The value of a field in the metadata section.
std::optional<TextRange> findMetadata(Lines lines, QStringView field);

} // namespace sw
