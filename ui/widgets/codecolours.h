#pragma once

#include "core/base/codelexer.h"

#include <QTextCharFormat>

class QPlainTextEdit;
class QTextBlock;

namespace sw::ui {

/// Colours the view's text from now on, whatever changes it, without touching its undo history.
/// Call it again for another name; an empty or unknown one leaves the text plain. Nothing is lexed
/// until the view is painted.
void colourCode(QPlainTextEdit *view, const QString &fileNameOrLanguage);

QTextCharFormat formatOfToken(CodeToken::Kind kind);

/// The one that all views share.
CodeLexer &codeLexer();

/// Gives a block's layout the colours of `tokens`, in which the block's text is at `offset`. Text
/// that is struck out is no part of the code, and text with a colour of its own keeps it. If this
/// returns true, call QTextDocument::markContentsDirty() for the block.
bool setCodeColours(const QTextBlock &block, const CodeTokens &tokens, qsizetype offset);

} // namespace sw::ui
