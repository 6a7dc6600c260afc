#pragma once

#include <QString>

#include <optional>

namespace sw {

/// A chat template for Ollama. Ollama cannot run the Jinja template in a GGUF file, and for one
/// that it does not recognise it drops the system prompt, which is the skill.
struct OllamaTemplate
{
    QString text; ///< In Go's template language.
    QString endOfTurn;
    bool hasTools = false;

    /// The equivalent of a Jinja template; nullopt for a model family that we do not know.
    static std::optional<OllamaTemplate> fromJinja(const QString &jinja);
};

} // namespace sw
