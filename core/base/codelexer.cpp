#include "core/base/codelexer.h"

#include "core/base/log.h"
#include "core/base/processgroup.h"

#include <QProcess>

#include <cstring>

namespace sw {
namespace {

constexpr int exitWithoutGrammars = 3;
constexpr qsizetype tokenCacheBytes = 4'000'000;

QByteArray lexerRequestFor(const Code &code)
{
    const qint32 sizes[] = {qint32(2 * code.language.size()), qint32(2 * code.text.size())};
    return QByteArray(reinterpret_cast<const char *>(sizes), sizeof sizes)
        .append(reinterpret_cast<const char *>(code.language.constData()), sizes[0])
        .append(reinterpret_cast<const char *>(code.text.constData()), sizes[1]);
}

} // namespace

CodeLexer::CodeLexer(QStringList command, std::chrono::milliseconds timeLimit, QObject *parent)
    : QObject(parent)
    , m_command(std::move(command))
    , m_cache(tokenCacheBytes)
    , m_next(0ms, [this] { sendNext(); })
    , m_timeout(timeLimit, [this] { giveUp(); })
    , m_idle(60s, [this] { stopProcess(); })
{
}

CodeLexer::~CodeLexer()
{
    stopProcess();
    for (QProcess *process : findChildren<QProcess *>())
        process->waitForFinished();
}

void CodeLexer::lex(const Code &code, QObject *context, std::function<void(const Reply &)> done)
{
    m_waiting.append({code, context, std::move(done)});
    m_next.startIfIdle();
}

void CodeLexer::sendNext()
{
    m_waiting.removeIf([](const Request &request) { return request.context.isNull(); });
    if (m_sent || m_waiting.isEmpty())
        return;
    m_sent = m_waiting.takeFirst();
    const Code code = m_sent->code;
    if (const Reply *known = cached(code)) {
        finish(Reply(*known));
        return;
    }
    if (!m_hasGrammars || code.language.size() + code.text.size() > mostCharacters) {
        finish({});
        return;
    }
    m_idle.stop();
    m_timeout.start();
    if (!m_process)
        startProcess();
    if (m_process) { // Starting may have failed at once.
        m_charactersLexed += code.text.size();
        m_process->write(lexerRequestFor(code));
    }
}

void CodeLexer::startProcess()
{
    m_process = new QProcess(this);
    endWithThisProcess(*m_process);
    m_process->setStandardErrorFile(QProcess::nullDevice());
    const auto lackGrammars = [this] {
        qCInfo(lcApp) << "Code stays plain, since python3 or Pygments is not installed";
        m_hasGrammars = false;
    };
    connect(m_process, &QProcess::readyReadStandardOutput, this, &CodeLexer::readReply);
    connect(m_process, &QProcess::finished, this,
            [this, lackGrammars](int exitCode, QProcess::ExitStatus status) {
                if (status == QProcess::NormalExit && exitCode == exitWithoutGrammars)
                    lackGrammars();
                giveUp();
            });
    connect(m_process, &QProcess::errorOccurred, this,
            [this, lackGrammars](QProcess::ProcessError error) {
                if (error == QProcess::FailedToStart) {
                    lackGrammars();
                    giveUp();
                }
            });
    m_process->start(m_command.value(0), m_command.mid(1));
}

void CodeLexer::stopProcess()
{
    QProcess *process = std::exchange(m_process, nullptr);
    m_received.clear();
    if (!process)
        return;
    process->disconnect(this);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
        return;
    }
    // Deleting it now would wait for its end.
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    process->kill();
}

void CodeLexer::readReply()
{
    m_received += m_process->readAllStandardOutput();
    quint32 count = 0;
    if (!m_sent || size_t(m_received.size()) < sizeof count)
        return;
    std::memcpy(&count, m_received.constData(), sizeof count);
    const size_t size = count * sizeof(CodeToken);
    if (size_t(m_received.size()) < sizeof count + size)
        return;
    CodeTokens tokens(count);
    if (count > 0)
        std::memcpy(tokens.data(), m_received.constData() + sizeof count, size);
    m_received.clear();
    finish(tokens);
}

void CodeLexer::giveUp()
{
    stopProcess();
    if (m_sent)
        finish({});
}

void CodeLexer::finish(const Reply &reply)
{
    const Request request = *m_sent;
    m_sent.reset();
    m_timeout.stop();
    m_idle.start();
    m_next.start();
    const size_t bytes = sizeof(Code) + 2 * size_t(request.code.text.size())
                         + (reply ? size_t(reply->size()) * sizeof(CodeToken) : 0);
    m_cache.insert(request.code, new Reply(reply), qsizetype(bytes));
    if (request.context)
        request.done(reply);
}

} // namespace sw
