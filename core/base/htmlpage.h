#pragma once

#include <QString>

namespace sw {

/// A self-contained page that loads and runs nothing. `title` is plain text and `body` is HTML.
QByteArray htmlPage(const QString &title, const QString &body);

/// An element holding `text`, escaped. `style` is a class in the page's style sheet.
QString htmlElement(const QString &tag, const QString &text, const QString &style = {});

} // namespace sw
