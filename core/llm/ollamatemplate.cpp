#include "core/llm/ollamatemplate.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {
namespace {

/// The string literal in `jinja` that contains `mark`, as a Go action that prints it; empty if
/// there is none.
QString literalContaining(const QString &jinja, const QString &mark)
{
    static const QRegularExpression printed(uR"(\{\{-? *+("(?:[^"\\]|\\.)*+") *+-?\}\})"_s);
    for (const QRegularExpressionMatch &match : printed.globalMatch(jinja)) {
        const QByteArray literal = match.captured(1).replace(u'\n', "\\n").toUtf8();
        const QString words =
            parseJson('[' + literal + ']').value_or(QJsonValue()).toArray().at(0).toString();
        if (words.contains(mark))
            return "{{ " + QString::fromUtf8(compactJson(words.trimmed())) + " }}\n";
    }
    return {};
}

const QString chatMlMessages = uR"({{ range .Messages }}{{ if eq .Role "tool" }}<|im_start|>user
<tool_response>
{{ .Content }}
</tool_response><|im_end|>
{{ else if ne .Role "system" }}<|im_start|>{{ .Role }}
{{ .Content }}{{ if .ToolCalls }}{{ range .ToolCalls }}<tool_call>
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
</tool_call>{{ end }}{{ end }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
)"_s;

OllamaTemplate chatMl(const QString &jinja)
{
    // A model was trained on its own wording for offering tools, so take that from its template.
    const QString beforeTools = literalContaining(jinja, "\n<tools>");
    const QString afterTools = literalContaining(jinja, "</tool_call><|im_end|>");
    const bool hasTools = !beforeTools.isEmpty() && !afterTools.isEmpty();
    QString system = "{{ if .System }}<|im_start|>system\n{{ .System }}<|im_end|>\n{{ end }}";
    if (hasTools) {
        system = "{{ if .Tools }}<|im_start|>system\n{{ if .System }}{{ .System }}\n\n{{ end }}"
                 + beforeTools + "{{ range .Tools }}{{ json . }}\n{{ end }}" + afterTools
                 + "{{ else }}" + system + "{{ end }}";
    }
    QString text = system + chatMlMessages;
    if (jinja.contains("enable_thinking"))
        text += "{{ if and .IsThinkSet (not .Think) }}<think>\n\n</think>\n\n{{ end }}";
    return {text, "<|im_end|>", hasTools};
}

OllamaTemplate llama3()
{
    const QString head = "<|start_header_id|>%1<|end_header_id|>\n\n";
    return {"{{ range .Messages }}" + head.arg("{{ .Role }}") + "{{ .Content }}<|eot_id|>{{ end }}"
                + head.arg("assistant"),
            "<|eot_id|>"};
}

/// Gemma has no system role, so the first message begins with the system prompt.
OllamaTemplate gemma()
{
    return {
        R"({{ $system := .System }}{{ range .Messages }}{{ if eq .Role "user" }}<start_of_turn>user
{{ if $system }}{{ $system }}

{{ $system = "" }}{{ end }}{{ .Content }}<end_of_turn>
{{ else if eq .Role "assistant" }}<start_of_turn>model
{{ .Content }}<end_of_turn>
{{ end }}{{ end }}<start_of_turn>model
)",
        "<end_of_turn>"};
}

} // namespace

std::optional<OllamaTemplate> OllamaTemplate::fromJinja(const QString &jinja)
{
    // These families use ChatML's tokens, but with their own format for turns or tool calls.
    static const QRegularExpression variants(
        uR"(<\|im_(?:sep|middle)\|>|<function=|<\|tool_\w+\|>|<\|plugin\|>)"_s);
    if (jinja.contains("<|im_start|>"))
        return jinja.contains(variants) ? std::nullopt : std::optional(chatMl(jinja));
    if (jinja.contains("<|start_header_id|>") && jinja.contains("<|eot_id|>"))
        return llama3();
    if (jinja.contains("<start_of_turn>"))
        return gemma();
    return {};
}

} // namespace sw
