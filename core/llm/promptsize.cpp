#include "core/llm/promptsize.h"

#include "core/base/tokens.h"
#include "core/base/tr.h"

#include <bit>

namespace sw {
namespace {

/// A lower bound on tokens: a word takes at least one, and the best tokenizers take two Chinese
/// characters at a time on average. Punctuation and white space may cost next to nothing.
double fewestTokens(const QString &text)
{
    double tokens = 0;
    bool isInWord = false;
    for (const QChar c : text) {
        const bool isWordCharacter = c.isLetterOrNumber() || c.isMark();
        const bool isUnspaced = c.unicode() >= 0x2E80 && c.script() == QChar::Script_Han;
        if (isWordCharacter && isUnspaced)
            tokens += 0.5;
        else if (isWordCharacter && !isInWord)
            tokens += 1;
        isInWord = isWordCharacter;
    }
    return tokens;
}

} // namespace

qsizetype estimateTokens(const Message &message)
{
    constexpr qsizetype tokensOfAnImage = 1000;
    return estimateTokens(message.text) + message.images.size() * tokensOfAnImage;
}

qsizetype estimateTokens(const ChatRequest &request)
{
    qsizetype tokens = estimateTokens(request.systemPrompt);
    for (const Message &message : request.messages)
        tokens += estimateTokens(message);
    return tokens;
}

int contextFor(const ChatRequest &request, int least)
{
    constexpr int usualAnswer = 4096;
    constexpr int beyondAnyModel = 1 << 24;
    const qsizetype wanted =
        estimateTokens(request) * 3 / 2 + request.maxTokens.value_or(usualAnswer);
    int context = least;
    while (context < wanted && context < beyondAnyModel)
        context *= 2;
    return context;
}

Result<> checkPromptWasWhole(const ChatRequest &request, qint64 countedTokens)
{
    // No model has a smaller context, and proxies and test servers make up counts below it.
    constexpr qint64 smallestContext = 2000;
    if (countedTokens < smallestContext)
        return {};
    double fewest = 0;
    for (const QString &text : request.texts())
        fewest += fewestTokens(text);
    // A count just under a power of two itself suggests truncation, so it gets no tolerance.
    const bool fillsAContext = qint64(std::bit_ceil(quint64(countedTokens))) - countedTokens < 8;
    if (double(countedTokens) >= (fillsAContext ? 1 : 0.8) * fewest)
        return {};
    return fail(Tr::tr("The server cut the prompt, which is too long for the model's context: it "
                       "read %L1 tokens of "
                       "about %L2. Give the model a larger context, or shorten the prompt.")
                    .arg(countedTokens)
                    .arg(estimateTokens(request)));
}

} // namespace sw
