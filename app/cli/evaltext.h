#pragma once

#include "core/eval/suitereport.h"
#include "core/eval/workload.h"

namespace sw::cli {

QString reportText(const EvalReport &report);
/// A line for each skill, the worst first, and then what went wrong.
QString suiteText(const SuiteReport &suite);
/// Such as "Requests to send: 192 · answers: 96 · roughly $0.40".
QString workloadText(const Workload &workload, qsizetype requests);

} // namespace sw::cli
