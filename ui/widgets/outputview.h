#pragma once

#include "ui/widgets/textedit.h"

namespace sw::ui {

/// Read-only plain text from a program or a model. It scrolls with new text while the user leaves
/// it at the end.
class OutputView final : public TextEdit
{
public:
    OutputView(const QString &name, const QString &title, const QString &text = {});

    /// Replaces the text, or only appends if `text` extends what is shown.
    void showText(const QString &text);
    /// Coloured text is also italic, for users who cannot see the colour.
    void add(const QString &text, const QColor &color = {});

private:
    QString m_text;
};

} // namespace sw::ui
