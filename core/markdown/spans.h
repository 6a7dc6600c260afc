#pragma once

#include "core/base/textrange.h"

#include <QSet>

namespace sw::md {

/// Marked-up text within a line. What lies in `whole` but not in `content` is its markers.
struct Span
{
    enum class Kind {
        Strong,
        Emphasis,
        Strikethrough,
        Code,
        Link,
        Image,
        Placeholder,
        Escape,
        LineBreak
    };

    Kind kind = Kind::Strong;
    TextRange whole;
    TextRange content;
    QString target; ///< Of a link or an image.

    TextRange opening() const { return TextRange::between(whole.start, content.start); }
    TextRange closing() const { return TextRange::between(content.end(), whole.end()); }
    /// It stands for one thing, and the caret does not stop within it.
    bool isAtom() const
    {
        return kind == Kind::Placeholder || kind == Kind::Escape || kind == Kind::LineBreak;
    }
    /// It only changes how its text looks.
    bool isStyle() const { return !isAtom() && kind != Kind::Link && kind != Kind::Image; }
};

/// The spans in that part of `text`, each before those within it. `{name}` is a placeholder if
/// `parameters` has the name. A very long line has none.
QList<Span> spansIn(QStringView text, TextRange part, const QSet<QString> &parameters = {});

/// Without the markers of its spans.
QString plainText(QStringView text);

/// `text` with a backslash before whatever would be read as a marker within a line.
QString escaped(const QString &text);

/// A run of backticks that `code` does not hold, of at least that length.
QString backticksFor(QStringView code, qsizetype least = 1);

/// The markup of a link, or of an image.
QString linkMarkup(const QString &text, const QString &target, bool isImage = false);

} // namespace sw::md
