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

    /// Without blank lines at its ends. If there is nothing else, the end of the heading.
    TextRange content(QStringView text) const;
};

/// It views the lines that it was found in.
struct Sections
{
    Line titleLine;
    TextRange title;
    TextRange name;
    QMap<Section, SectionText> parts;
    QList<int> repeatedHeadingLines;
    int unclosedFenceLine = 0;
};

/// Nothing unless the first heading is `# Title (name)`.
std::optional<Sections> findSections(Lines body);

/// What is inside, if `range` is one fenced block; else `range`.
TextRange withoutFences(QStringView text, TextRange range);

struct ExampleText
{
    TextRange whole;
    std::optional<TextRange> title;
    std::optional<TextRange> input; ///< From just after its label.
    std::optional<TextRange> output;
};

QList<ExampleText> findExamples(QStringView text, Lines lines);

/// How the metadata section names a field, in English and then in Chinese. Empty if it cannot.
QStringList metadataLabels(QStringView field);

/// The value of a field in the metadata section.
std::optional<TextRange> findMetadata(Lines lines, QStringView field);

} // namespace sw
