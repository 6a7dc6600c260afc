#include "app/cli/console.h"

#include "app/cli/standardstreams.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"

#include <QtConcurrentMap>

#include <cstdio>

namespace sw::cli {
namespace {

void writeBytes(std::FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

void writeText(std::FILE *stream, QString text)
{
    // An untrusted skill or a model's answer must not send commands to the terminal.
    if (isTerminal(stream)) {
        const auto isCommand = [](QChar c) {
            return c.category() == QChar::Other_Control && c != u'\n' && c != u'\t';
        };
        text.remove(u'\r');
        std::ranges::replace_if(text, isCommand, QChar(QChar::ReplacementCharacter));
    }
    writeBytes(stream, text.toUtf8());
}

} // namespace

void Console::print(const QString &text) const
{
    writeText(stdout, text);
}

void Console::printJson(const QJsonValue &json) const
{
    print(QString::fromUtf8(compactJson(json)) + u'\n');
}

void Console::printJsonArray(qsizetype size,
                             const std::function<QJsonObject(qsizetype)> &itemAt) const
{
    QByteArrayList items(size);
    QtConcurrent::blockingMap(items, [&, first = items.constData()](QByteArray &item) {
        item = compactJson(itemAt(&item - first));
    });
    print(QString::fromUtf8('[' + items.join(',') + "]\n"));
}

void Console::note(const QString &message) const
{
    writeText(stderr, message + u'\n');
}

void Console::pass(std::FILE *stream, const QByteArray &bytes) const
{
    // A character may be split between two pieces.
    static QStringDecoder outputDecoder(QStringConverter::Utf8);
    static QStringDecoder errorDecoder(QStringConverter::Utf8);
    QStringDecoder &decode = stream == stderr ? errorDecoder : outputDecoder;
    if (isTerminal(stream))
        writeText(stream, decode(bytes));
    else
        writeBytes(stream, bytes);
}

ExitStatus Console::refuse(const Error &error, QJsonObject shape) const
{
    note("skillwright-cli: " + error.message);
    if (m_wantsJson) {
        shape.insert("error", error.message);
        printJson(shape);
    }
    return ExitStatus::WrongCall;
}

ExitStatus Console::giveUp(const Error &error, const QJsonObject &shape) const
{
    refuse(error, shape);
    return ExitStatus::WorkFailed;
}

Result<QString> Console::readInput()
{
    // fread() waits for a slow pipe, where QFile returns what has come so far.
    QByteArray bytes(limits::messageBytes + 1, Qt::Uninitialized);
    bytes.truncate(qsizetype(std::fread(bytes.data(), 1, bytes.size(), stdin)));
    if (std::ferror(stdin))
        return fail(Tr::tr("Standard input cannot be read."));
    if (bytes.size() > limits::messageBytes) {
        return fail(Tr::tr("The message is larger than the limit of %1 MiB.")
                        .arg(limits::messageBytes / limits::MiB));
    }
    const Result<TextFile> text = TextFile::decode(bytes);
    if (!text) {
        return fail(Tr::tr("Standard input, line %1: %2")
                        .arg(QString::number(text.error().line), text.error().message));
    }
    return text->text();
}

} // namespace sw::cli
