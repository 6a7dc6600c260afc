#include "core/flow/review.h"

#include "core/base/tr.h"
#include "core/run/outputcheck.h"
#include "core/skill/parameter.h"

#include <QRegularExpression>

namespace sw {

QString reviewInstruction()
{
    return uR"(Give your review as one JSON object and nothing else: {"verdict": "accept" or "revise", "feedback": "what must change"})"_s;
}

Result<ReviewVerdict> readVerdict(const QString &answer)
{
    // Alone on its line or before a colon, so that "Accept this only if…" is no verdict.
    static const QRegularExpression word(
        uR"(\A[\s*#]*(?:(accept(?:ed)?|approved?|通过)|revise|reject(?:ed)?|不通过)[*.。! ]*(?:\z|[\n:：]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QJsonValue json = jsonOfAnswer(answer).value_or(QJsonValue());
    const QRegularExpressionMatch match =
        word.match(json.isObject() ? json["verdict"].toString() : answer);
    if (!match.hasMatch())
        return fail(Tr::tr("The review gave no verdict: neither “accept” nor “revise”."));
    const QString feedback =
        json.isObject() ? formatValue(json["feedback"]) : answer.sliced(match.capturedEnd());
    return ReviewVerdict{match.hasCaptured(1),
                         (feedback.trimmed().isEmpty() ? answer : feedback).trimmed()};
}

QString revisionRequest(const QString &feedback)
{
    return "A reviewer sent this back:\n\n" + feedback
           + "\n\nWrite the whole answer again, corrected, in the same form as before.";
}

} // namespace sw
