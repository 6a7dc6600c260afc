#pragma once

#include <QString>

namespace sw {

/// One file that loads nothing and runs nothing. `title` is text and `body` is HTML.
QByteArray htmlPage(const QString &title, const QString &body);

/// `text` stays text. `style` is a class of the page's style sheet.
QString htmlElement(const QString &tag, const QString &text, const QString &style = {});

} // namespace sw
