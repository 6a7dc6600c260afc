#include "core/skill/templates.h"

#include "core/base/tr.h"
#include "core/base/yamlwriter.h"

namespace sw {
namespace {

constexpr auto withParameter = R"(---
name: %1
description: Says what this skill does. Use when the user asks for that.
metadata:
  skillwright:
    version: 0.1.0
    parameters:
      tone:
        type: string
        description: How the answer should sound.
        enum:
          - plain
          - formal
          - friendly
        default: plain
---

Tell the model what to do, step by step. A declared parameter in braces is replaced by its value:

1. Read the user's message.
2. Answer in a {tone} tone.
)";

constexpr auto minimal = R"(---
name: %1
description: Says what this skill does. Use when the user asks for that.
---

Tell the model what to do.
)";

constexpr auto classifier = R"(---
name: %1
description: Sorts a message into a category. Use when the user pastes a message to be sorted.
metadata:
  skillwright:
    version: 0.1.0
    output:
      type: object
      required:
        - category
        - reason
      properties:
        category:
          type: string
          enum:
            - question
            - complaint
            - other
        reason:
          type: string
    examples:
      - title: A complaint
        input: The parcel came a week late.
        output: '{"category": "complaint", "reason": "It reports a late delivery."}'
---

Decide whether the message is a question, a complaint or something else.

Answer with JSON only: {"category": "...", "reason": "..."}
)";

constexpr auto withFiles = R"(---
name: %1
description: Checks a text against a style guide. Use when the user asks whether a text is ready.
metadata:
  skillwright:
    version: 0.1.0
    requires:
      bins:
        - python3
---

1. Run [count_words.py](scripts/count_words.py) with the text on its standard input.
2. Read [the style guide](references/style.md).
3. Report the word count, then each rule that the text breaks.
)";

constexpr auto script = R"py("""Prints the number of words on standard input."""

import sys

print(len(sys.stdin.read().split()))
)py";

constexpr auto reference = R"(# Style guide

- Keep the text under 300 words.
- Put the conclusion first.
)";

constexpr auto chinese = R"(---
name: %1
description: 说明这个技能做什么。当用户提出相应请求时使用。
metadata:
  skillwright:
    version: 0.1.0
    parameters:
      语气:
        type: string
        description: 回答的语气。
        enum:
          - 平实
          - 正式
          - 亲切
        default: 平实
---

逐步告诉模型该做什么。花括号中的参数会替换为它的值：

1. 阅读用户的消息。
2. 用{语气}的语气回答。
)";

} // namespace

QString SkillTemplate::textFor(const QString &name) const
{
    // A name such as 2024 needs quotes.
    return text.arg(YamlWriter().scalar(YamlNode::fromJson(name), 0));
}

SkillTemplate emptySkillTemplate()
{
    const QString blank = Tr::tr("Not written yet.");
    return {.text = "---\nname: %1\ndescription: " + blank + "\n---\n\n" + blank + u'\n'};
}

QList<SkillTemplate> skillTemplates()
{
    QList<SkillTemplate> templates = {
        {Tr::tr("With a parameter"), Tr::tr("Steps for the model, and a value to fill in."),
         withParameter},
        {Tr::tr("Minimal"), Tr::tr("Just what the specification asks for."), minimal},
        {Tr::tr("JSON answer"), Tr::tr("An output schema and an example."), classifier},
        {Tr::tr("With a script and a reference"),
         Tr::tr("Files that the instructions link to, and a requirement."),
         withFiles,
         {{"scripts/count_words.py", script}, {"references/style.md", reference}}},
        {u"中文"_s, Tr::tr("Steps and a parameter, written in Chinese."), chinese},
    };
    //: The code of the translation's language.
    if (Tr::tr("en") == "zh")
        templates.move(templates.size() - 1, 0);
    return templates;
}

} // namespace sw
