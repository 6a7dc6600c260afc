#pragma once

#include "core/base/tr.h"
#include "tests/support/scratch.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <cstdio>

namespace sw::test {

using Samples = QList<double>;

inline double elapsedMs(const QElapsedTimer &clock)
{
    return double(clock.nsecsElapsed()) / 1e6;
}

inline double quantile(Samples samples, double share)
{
    std::ranges::sort(samples);
    return samples.at(qsizetype(share * double(samples.size() - 1)));
}

inline double millisecondsOf(const QStringList &command)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    QElapsedTimer clock;
    clock.start();
    process.start(command.first(), command.sliced(1));
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        qFatal("%s did not run to its end", qPrintable(command.first()));
    return elapsedMs(clock);
}

/// Runs the event loop until `isDone`, and returns the longest time for which one pass held it.
inline double longestHoldUntil(const std::function<bool()> &isDone)
{
    double longest = 0;
    while (!isDone()) {
        QElapsedTimer pass;
        pass.start();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        longest = std::max(longest, elapsedMs(pass));
        QThread::usleep(200);
    }
    return longest;
}

/// A missed target is said, and fails nothing: machines differ.
inline void report(const char *what, double value, const char *unit, double target = 0)
{
    std::printf("%-52s %8.2f %s", what, value, unit);
    if (target > 0)
        std::printf("   (at most %g: %s)", target, value <= target ? "met" : "MISSED");
    std::puts("");
    std::fflush(stdout);
}

/// Markdown as skills have it, in English and Chinese.
inline QString instructionsOfSize(qsizetype bytes)
{
    const QString part = R"(## Step %1

Read the **whole** report before you answer, and keep a {tone} voice. List each claim with its
source, say how sure you are, and see [the guide](https://example.org/guide) for `unclear` cases.

- Quote the sentence that you doubt.
- 指出缺少依据的结论，并说明需要补充什么材料。

| Weight | Meaning |
|---|---|
| High | The conclusion depends on it |

```python
def weigh(claim):
    return len(claim.sources) / %1
```

)";
    QString text;
    for (qsizetype step = 1; step * part.toUtf8().size() <= bytes; ++step)
        text += part.arg(step);
    return text;
}

/// Skills of 6 KB, a hundred to a folder, whose front matter is of the average published size.
inline void writeLibrary(const Scratch &scratch, const QString &folder, int count)
{
    const QString text = R"(---
name: skill-%1
description: Reviews report number %1 for mistakes and omissions, and lists them by weight. Use when the user pastes a report and asks for a review, or wants to know whether a draft is ready to send. Not for code, contracts or spreadsheets, which have skills of their own.
license: MIT
allowed-tools: Read Grep
metadata:
  version: "1.0.%1"
  author: The review team
---

)" + instructionsOfSize(5900);
    for (int i = 0; i < count; ++i)
        scratch.write(u"%1/group-%2/skill-%3/SKILL.md"_s.arg(folder).arg(i / 100).arg(i),
                      text.arg(i).toUtf8());
}

} // namespace sw::test
