#pragma once

#include "core/eval/evalreport.h"

namespace sw {

/// The `benchmark.json` of Anthropic's skill-creator. There a run's `pass_rate` is the share of its
/// expectations that passed. Runs with an error have none, and stay out of the summary.
QJsonObject benchmarkJson(const EvalReport &report, const RunOf &runOf);

} // namespace sw
