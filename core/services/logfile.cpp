#include "core/services/logfile.h"

#include "core/base/inputlimits.h"
#include "core/base/log.h"
#include "core/lint/secrets.h"
#include "core/lint/textchecks.h"

#include <QDir>
#include <QMutex>

namespace sw {

namespace {

constexpr qint64 maxLogBytes = limits::MiB;

struct LogFile
{
    QMutex mutex;
    QFile file;
    QtMessageHandler otherHandler = nullptr;

    void open(const QString &path)
    {
        file.close();
        if (QFileInfo(path).size() > maxLogBytes) {
            QFile::remove(path + ".old");
            QFile::rename(path, path + ".old");
        }
        file.setFileName(path);
        // Without a log, the program works all the same.
        if (!file.open(QIODevice::Append | QIODevice::Unbuffered,
                       QFile::ReadOwner | QFile::WriteOwner))
            file.close();
    }
};

Q_GLOBAL_STATIC(LogFile, logFile)

void writeMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (logFile.isDestroyed())
        return;
    if (!QByteArrayView(context.category).startsWith("skillwright.")) {
        logFile->otherHandler(type, context, message);
        return;
    }
    const QString line = withKeysReplaced(qFormatLogMessage(type, context, message));
    const QMutexLocker lock(&logFile->mutex);
    if (logFile->file.isOpen() && logFile->file.size() > maxLogBytes)
        logFile->open(logFile->file.fileName());
    if (logFile->file.isOpen())
        logFile->file.write(line.toUtf8() + '\n');
}

} // namespace

void startLogFile(const Home &home)
{
    QDir().mkpath(home.dataFolder);
    {
        const QMutexLocker lock(&logFile->mutex);
        logFile->open(home.logFile());
    }
    if (!logFile->otherHandler)
        logFile->otherHandler = qInstallMessageHandler(writeMessage);
    enableLogging();
}

QString readLog(const Home &home)
{
    QString text;
    for (const QString &path : {QString(home.logFile() + ".old"), home.logFile()}) {
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            text += QString::fromUtf8(file.read(2 * maxLogBytes));
    }
    constexpr qsizetype linesShown = 1000;
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    return lines.mid(std::max<qsizetype>(lines.size() - linesShown, 0))
        .join(u'\n')
        .replace(QDir::homePath() + u'/', "~/");
}

} // namespace sw
