#pragma once

#include "core/base/delay.h"

#include <QCache>
#include <QPointer>

#include <optional>

class QProcess;

namespace sw {

/// A range of code that has a colour, in UTF-16 units. It has the layout of the process's replies.
struct CodeToken
{
    enum class Kind : qint32 { Keyword = 1, Name, String, Constant, Comment, Inserted, Deleted };

    qint32 start = 0;
    qint32 length = 0;
    Kind kind = Kind::Keyword;

    qint32 end() const { return start + length; }
    bool operator==(const CodeToken &) const = default;
};

/// In order, and without overlaps.
using CodeTokens = QList<CodeToken>;

struct Code
{
    QString language; ///< Or the name of a file.
    QString text;

    bool operator==(const Code &) const = default;
    friend size_t qHash(const Code &code, size_t seed = 0)
    {
        return qHashMulti(seed, code.language, code.text);
    }
};

/// Finds the tokens of code with Pygments. That runs in a process, which can be killed when a
/// stranger's code makes a grammar run away. The first request starts it, and it ends when idle.
class CodeLexer final : public QObject
{
public:
    static constexpr qsizetype mostCharacters = 300'000;

    /// No value if the code is too long, took too long, or there are no grammars.
    using Reply = std::optional<CodeTokens>;

    /// `command` runs resources/lexer.py.
    explicit CodeLexer(QStringList command, std::chrono::milliseconds timeLimit = 5s,
                       QObject *parent = nullptr);
    ~CodeLexer() override;

    /// Calls `done` later, unless `context` is gone by then.
    void lex(const Code &code, QObject *context, std::function<void(const Reply &)> done);

    /// Null unless this code was lexed lately. Valid until the event loop runs.
    const Reply *cached(const Code &code) const { return m_cache.object(code); }

    bool isRunning() const { return m_process != nullptr; }

    /// How much text the process was given so far.
    qsizetype charactersLexed() const { return m_charactersLexed; }

private:
    struct Request
    {
        Code code;
        QPointer<QObject> context;
        std::function<void(const Reply &)> done;
    };

    void sendNext();
    void startProcess();
    void stopProcess();
    void readReply();
    void giveUp();
    void finish(const Reply &reply);

    const QStringList m_command;
    QProcess *m_process = nullptr;
    bool m_hasGrammars = true; ///< Until the process says otherwise.
    QList<Request> m_waiting;
    std::optional<Request> m_sent;
    QByteArray m_received;
    qsizetype m_charactersLexed = 0;
    QCache<Code, Reply> m_cache;
    Delay m_next;
    Delay m_timeout;
    Delay m_idle;
};

} // namespace sw
