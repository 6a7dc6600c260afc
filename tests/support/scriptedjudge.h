#pragma once

#include "core/base/json.h"
#include "tests/support/scriptedserver.h"

#include <QJsonArray>

namespace sw::test {

/// What a judge was given; null if the request is not to a judge.
inline QJsonValue materialOf(const Exchange &exchange)
{
    const QString text = exchange.dialogue().last();
    return parseJson(("{" + text.section("\n\n{\n", 1).section("\n}\n\n", 0, 0) + "}").toUtf8())
        .map([](const QJsonValue &json) { return json.toObject().isEmpty() ? QJsonValue() : json; })
        .value_or(QJsonValue());
}

/// A model that answers with the last line of its system prompt, or "bare". As a judge it passes
/// answers that hold "good", and prefers them.
inline void answerOrJudge(const Exchange &exchange)
{
    const QJsonValue material = materialOf(exchange);
    const auto isGood = [&](const char *key) { return material[key].toString().contains("good"); };
    if (material.isNull())
        return exchange.answer(exchange.systemPrompt().isEmpty()
                                   ? "bare"
                                   : exchange.systemPrompt().section(u'\n', -1));
    if (material["answer_A"].isString())
        return exchange.answer(compactJson(
            QJsonObject{{"evidence", "Tone"}, {"winner", isGood("answer_B") ? "B" : "A"}}));
    QJsonArray grades;
    for (const QJsonValue expectation : material["expectations"].toArray())
        grades.append(QJsonObject{{"expectation", expectation["expectation"]},
                                  {"evidence", "It says " + material["answer"].toString()},
                                  {"passed", isGood("answer")}});
    exchange.answer("```json\n" + compactJson(QJsonObject{{"grades", grades}}) + "\n```");
}

/// `count` cases with the messages "Case 1" and so on, each with those further members. ' is ".
inline QByteArray casesJson(int count, const QByteArray &members)
{
    QByteArrayList cases;
    for (int i = 1; i <= count; ++i)
        cases.append("{'id': " + QByteArray::number(i) + ", 'prompt': 'Case "
                     + QByteArray::number(i) + "', " + members + '}');
    return QByteArray("{'evals': [\n" + cases.join(",\n") + "\n]}").replace('\'', '"');
}

inline const QByteArray containsGood = "'checks': [{'type': 'contains', 'value': 'good'}]";

} // namespace sw::test
