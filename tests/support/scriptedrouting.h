#pragma once

#include "core/base/json.h"
#include "core/route/semanticscorer.h"
#include "core/tools/skilltext.h"
#include "core/tools/skilltools.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"

#include <QJsonArray>

namespace sw::test {

inline QString writeDescribed(const Scratch &scratch, const QString &name,
                              const QString &description, const QString &fields = {},
                              const QString &body = "Go on.")
{
    return scratch.write(
        "home/skills/" + name + "/SKILL.md",
        skillText(name, body, fields).replace("About " + name + u'.', description).toUtf8());
}

/// A request that starts with "!" should not trigger.
inline void writeTriggers(const Scratch &scratch, const QString &name, const QStringList &requests)
{
    QJsonArray cases;
    for (const QString &request : requests)
        cases.append(QJsonObject{{"query", QString(request).remove(u'!')},
                                 {"should_trigger", !request.startsWith(u'!')}});
    scratch.write("home/skills/" + name + "/evals/triggers.json", compactJson(cases));
}

/// A model that loads the first skill of its catalog whose description has the request's first
/// word.
inline void chooseByFirstWord(const Exchange &exchange)
{
    const QString word = exchange.dialogue().last().section(u' ', 1, 1);
    for (const QString &line : exchange.systemPrompt().split(u'\n').filter("<skill>")) {
        if (exchange.dialogue().last().startsWith("user")
            && line.section("<description>", 1).contains(word, Qt::CaseInsensitive))
            return exchange.callTool(activateSkillTool,
                                     "{\"name\":\"" + line.section("<name>", 1).section(u'<', 0, 0)
                                         + "\"}");
    }
    exchange.answer("By myself");
}

/// An embedding model that knows the English probes, and that "car" means "automobile". `turn`
/// makes it another model.
inline Script embedding(int turn = 0)
{
    return [turn](const Exchange &exchange) {
        QList topics = paraphraseProbes(false);
        topics.emplace_back("car", "automobile");
        QJsonArray data;
        for (const QJsonValue input : exchange.json()["input"].toArray()) {
            const auto topic = std::ranges::find_if(topics, [&](const auto &pair) {
                return input.toString().contains(pair.first)
                       || input.toString().contains(pair.second);
            });
            QJsonArray vector = {0, 0, 0, 0, 0, 0};
            vector[(topic - topics.begin() + turn) % vector.size()] = 3;
            data.prepend(QJsonObject{{"index", data.size()}, {"embedding", vector}});
        }
        exchange.respond(200, compactJson(QJsonObject{{"data", data}}));
    };
}

} // namespace sw::test
