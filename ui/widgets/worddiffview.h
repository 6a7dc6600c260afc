#pragma once

#include "ui/widgets/textedit.h"

namespace sw::ui {

/// A read-only text, with the words that were removed struck out and the new ones underlined.
class WordDiffView final : public GrowingTextEdit
{
    Q_OBJECT

public:
    WordDiffView(int minLines, int maxLines);

    void showDifferences(const QString &before, const QString &after);
};

} // namespace sw::ui
