#pragma once

#include "ui/widgets/textedit.h"

namespace sw::ui {

/// Text that a program or a model made, shown as it is. It follows its end while the user leaves
/// it there.
class OutputView final : public TextEdit
{
public:
    OutputView(const QString &name, const QString &title, const QString &text = {});

    /// Adds to what is shown, if `text` only goes on from that.
    void showText(const QString &text);
    /// Text with a colour is slanted too, for those who do not see the colour.
    void add(const QString &text, const QColor &color = {});

private:
    QString m_text;
};

} // namespace sw::ui
