#include "core/eval/casedrafting.h"

#include "core/base/jsonsearch.h"
#include "core/base/tr.h"
#include "core/cases/casejson.h"

#include <QJsonArray>

namespace sw {

Question draftingQuestion(const Skill &skill, const QList<TestCase> &existing)
{
    constexpr qsizetype maxListed = 40;
    QString known;
    for (const TestCase &test : existing.mid(0, maxListed))
        known += "\n- " + test.title();
    return {
        u"Write six test cases for this skill of a language model.\n\n"
        "<skill>\n%1\n\n%2\n</skill>\n\n"
        "Each has a message as a real user would write it, complete with any text or code to work "
        "on, and one to three expectations: sentences about a good answer that a reader can "
        "verify from the answer alone. Include hard and unusual requests, on which a model "
        "without the skill would go wrong. Write in the skill's language.%3\n\n"
        "Reply with only JSON, in this form:\n"
        "[{\"name\": \"a few words\", \"prompt\": \"the message\", "
        "\"expectations\": [\"a sentence\"]}]"_s.arg(
            skill.description, skill.instructions,
            known.isEmpty() ? known : "\n\nThese exist already:" + known)};
}

Result<QList<TestCase>> readDraftedCases(const Run &run)
{
    constexpr qsizetype maxDrafted = 30;
    if (run.status != AnswerStatus::Complete)
        return fail(run.error);
    QList<TestCase> cases;
    for (const QJsonValue &json : jsonValuesIn(run.answer())) {
        for (const QJsonValue item : json.isArray() ? json.toArray() : QJsonArray() << json) {
            if (const Result<TestCase> test = caseFromJson(item))
                cases.append({.name = test->name,
                              .prompt = test->prompt,
                              .expectations = test->expectations});
        }
    }
    if (cases.isEmpty())
        return fail(Tr::tr(
            "The model wrote no cases that can be read. Try again, or take a larger model."));
    return cases.mid(0, maxDrafted);
}

} // namespace sw
