#pragma once

#include <QString>

#include <optional>

namespace sw {

/// How Ollama is to lay out a model's messages. It cannot run the Jinja template in a GGUF file,
/// and for one that it does not recognise it leaves out the system prompt, which is the skill.
struct OllamaTemplate
{
    QString text; ///< In Go's template language.
    QString endOfTurn;
    bool hasTools = false;

    /// Nothing for a family of models whose layout we do not know.
    static std::optional<OllamaTemplate> standingFor(const QString &jinja);
};

} // namespace sw
