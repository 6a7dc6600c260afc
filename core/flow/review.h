#pragma once

#include "core/base/result.h"

/// What passes between a step and its review. It goes to models, so it is not translated.
namespace sw {

struct ReviewVerdict
{
    bool accepts = false;
    QString feedback;
};

/// Appended to a reviewing model's input, so that any skill can review.
QString reviewInstruction();

/// Fails for an answer that neither accepts nor sends back.
Result<ReviewVerdict> readVerdict(const QString &answer);

QString revisionRequest(const QString &feedback);

} // namespace sw
