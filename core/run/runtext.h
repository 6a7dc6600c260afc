#pragma once

#include "core/run/run.h"

namespace sw {

/// Such as "the output's format".
QString layerText(Layer layer);

/// The run's text, with an answer of bare JSON in a fence: read as Markdown, it would lose
/// characters.
QString textAsMarkdown(const Run &run);
/// The same of the last message alone.
QString answerAsMarkdown(const Run &run);

QString costText(double dollars);
/// Such as "412 in · 58 out · 1.9 s · $0.0012".
QString usageSummary(const Run &run);
/// Such as "Loaded summary". Empty for a call that did nothing.
QString describe(const ToolUse &use);

/// The run as scripts and exports get it; see docs/cli.md.
QJsonObject runToJson(const Run &run);

} // namespace sw
