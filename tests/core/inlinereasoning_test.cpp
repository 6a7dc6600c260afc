#include "core/llm/inlinereasoning.h"
#include "tests/support/check.h"

using namespace sw;
using namespace sw::test;

class InlineReasoningTest final : public QObject
{
    Q_OBJECT

    /// "reasoning|answer"
    static QString separated(const QString &text, qsizetype pieceSize, const QString &prompt)
    {
        InlineReasoning splitter({prompt});
        QString reasoning;
        QString answer;
        for (qsizetype start = 0; start < text.size(); start += pieceSize) {
            ChatDelta delta{.text = text.mid(start, pieceSize)};
            splitter.separate(delta, start + pieceSize >= text.size());
            if (delta.retractsText)
                reasoning += std::exchange(answer, {});
            reasoning += delta.reasoning;
            answer += delta.text;
        }
        return reasoning + u'|' + answer;
    }

private slots:
    void reasoningLeavesTheAnswerWhereverTheStreamIsSplit_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("prompt");
        const auto row = [](const QString &text, const QString &expected,
                            const QString &prompt = {}) {
            QTest::newRow(qUtf8Printable(text + prompt)) << text << expected << prompt;
        };
        const auto whole = [&](const QString &text, const QString &prompt = {}) {
            row(text, u'|' + text, prompt);
        };
        row("\n <think>31?</think>\n\nNo.", "31?|No.");
        row("Maybe 42.\n</think>\n\nIt is 48.", "Maybe 42.\n|It is 48.");
        row("想一想。</think>答案😀", "想一想。|答案😀");
        row("<think>a</think><think>b</think>c", "ab|c");
        row("Sure.\n<think>a</think>Yes.", "a|Sure.\nYes.");
        row("<think>never ends", "never ends|");
        row("[THINK]a[/THINK]b", "a|b");
        row("<thinking>a</thinking>b", "a|b");
        row("◁think▷a◁/think▷b", "a|b");
        row("<|channel|>analysis<|message|>a<|channel|>final<|message|>b", "a|b");
        row("a\n</think>b", "a\n|b", "What does </think> do?");
        whole("  indented <b> and <thin");
        whole("Close it with `</think>`.");
        whole("模型以</think>标签结束思考。");
        whole("Use this:\n\n    <think>\n    steps\n\nThen answer.");
        whole("Models end reasoning with </think> and then answer.");
        whole("Fill in <reasoning>your steps</reasoning>.");
        row("Use this:\n<think>\nsteps", "\nsteps|Use this:\n<think>\nsteps");
        row("I am inside <think> now.\n</think>\nYes", "I am inside <think> now.\n|Yes");
        row("A stray ` here.</think>Yes", "A stray ` here.|Yes");
        row("Hmm\n[/THINK]Yes", "Hmm\n|Yes");
        row("```py\nx\n</think>\nYes", "```py\nx\n</think>\nYes|Yes");
        whole("```\n</think>\n```\nLike that.");
        whole("It opens with <think> and ends with </think> too.");
        whole("The tag </think> ends it.", "What does </think> do?");
        whole("<reasoning>a</reasoning>b", "Explain in <reasoning> tags.");
    }

    void reasoningLeavesTheAnswerWhereverTheStreamIsSplit()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(QString, prompt);
        for (qsizetype size = 1; size <= text.size(); ++size)
            QCOMPARE(separated(text, size, prompt), expected);
    }
};

SW_SUITE(InlineReasoningTest)
#include "inlinereasoning_test.moc"
