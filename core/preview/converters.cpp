#include "core/preview/converters.h"

#include "core/base/tr.h"
#include "core/preview/previewkind.h"
#include "core/preview/previewlimits.h"
#include "core/sandbox/limitedprocess.h"
#include "core/sandbox/scratchfolder.h"

#include <QDir>
#include <QEventLoop>

namespace sw {
namespace {

struct Conversion
{
    QString program; ///< Empty if it is not installed.
    QString package;
    QStringList arguments;
    ScriptFile input;
    QString outputPattern;
    QStringList systemFolders; ///< Those outside /usr that the program needs.
};

/// The event loop is the worker thread's only one.
Result<int> runToEnd(const CommandLine &command, const QString &folder, QByteArray &complaints,
                     const std::stop_token &stop)
{
    QEventLoop loop;
    Result<int> status =
        fail(Tr::tr("It passed the limit of %1 seconds.").arg(limits::converterSeconds), "limit");
    LimitedProcess process(command, {folder, limits::scriptDiskBytes});
    process.closeInput();
    QObject::connect(
        &process, &LimitedProcess::printed, &loop,
        [&](QProcess::ProcessChannel, const QByteArray &bytes) { complaints += bytes; });
    QObject::connect(&process, &LimitedProcess::finished, &loop, [&](const Result<int> &ended) {
        status = ended;
        loop.quit();
    });
    QTimer::singleShot(std::chrono::seconds(limits::converterSeconds), &loop, &QEventLoop::quit);
    const std::stop_callback onStop(stop, [&loop] {
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec();
    if (stop.stop_requested())
        return fail(Tr::tr("Stopped."), "stopped");
    return status;
}

/// By name. A link is not followed, since it would lead elsewhere outside the sandbox.
QByteArrayList readOutputs(const QString &folder, const QString &pattern)
{
    QByteArrayList outputs;
    for (const QFileInfo &info :
         QDir(folder).entryInfoList({pattern}, QDir::Files | QDir::NoSymLinks, QDir::Name)) {
        if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly))
            outputs.append(file.readAll());
    }
    return outputs;
}

Result<QByteArrayList> convert(const Conversion &conversion, const std::stop_token &stop)
{
    if (conversion.program.isEmpty())
        return fail(
            Tr::tr("Install the package %1 to see this file as it looks.").arg(conversion.package),
            "no-converter");
    const ScratchFolder scratch;
    const Result<> ready = checkSandbox().and_then([&] { return scratch.status(); }).and_then([&] {
        QDir(scratch.path()).mkdir("tmp");
        return scratch.write("work/" + conversion.input.name, conversion.input.data);
    });
    if (!ready)
        return fail(ready.error());

    Sandbox box;
    box.mounts = {{scratch.path() + "/work", "/work", true},
                  {scratch.path() + "/tmp", "/tmp", true},
                  {scratch.path() + "/tmp", "/dev/shm", true}};
    // Without the cache, each start reads every font.
    for (const QString &folder : conversion.systemFolders + QStringList{"/var/cache/fontconfig"}) {
        if (QFileInfo::exists(folder))
            box.mounts.append({folder, folder});
    }
    QByteArray complaints;
    const Result<int> status = runToEnd(
        box.around({conversion.program, conversion.arguments, cleanEnvironment(), "/work"}),
        scratch.path(), complaints, stop);
    const QString name = QFileInfo(conversion.program).fileName();
    if (!status)
        return fail(Tr::tr("%1 did not finish. %2").arg(name, status.error().message),
                    status.error().code);
    QByteArrayList outputs = readOutputs(scratch.path() + "/work", conversion.outputPattern);
    if (*status != 0 || outputs.isEmpty()) {
        const QString lastLine = QString::fromUtf8(complaints).trimmed().section(u'\n', -1);
        return fail(Tr::tr("%1 cannot read the file, which may be damaged. %2")
                        .arg(name, lastLine.left(300))
                        .trimmed(),
                    "damaged");
    }
    return outputs;
}

Result<QByteArray> convertToOne(const Conversion &conversion, const std::stop_token &stop)
{
    return convert(conversion, stop).map([](const QByteArrayList &all) { return all.first(); });
}

/// Each of LibreOffice's parts is a package of its own, with a library of that name.
QString findLibreOffice(const QString &library)
{
    const QString program = findSystemProgram("soffice");
    const QDir folder = QFileInfo(QFileInfo(program).canonicalFilePath()).dir();
    return !program.isEmpty() && folder.exists(library) ? program : QString();
}

} // namespace

Result<RenderedPages> renderPdf(const QByteArray &pdf, const std::stop_token &stop)
{
    // One page more tells whether there are more.
    const QStringList arguments = {"-png",
                                   "-scale-to",
                                   QString::number(limits::pagePixels),
                                   "-l",
                                   QString::number(limits::previewPages + 1),
                                   "in.pdf",
                                   "page"};
    return convert({findSystemProgram("pdftoppm"),
                    "poppler-utils",
                    arguments,
                    {"in.pdf", pdf},
                    "page-*.png"},
                   stop)
        .map([](const QByteArrayList &pages) {
            return RenderedPages{pages.mid(0, limits::previewPages),
                                 pages.size() > limits::previewPages};
        });
}

Result<QString> pdfText(const QByteArray &pdf, const std::stop_token &stop)
{
    return convertToOne({findSystemProgram("pdftotext"),
                         "poppler-utils",
                         {"-layout", "-enc", "UTF-8", "in.pdf", "out.txt"},
                         {"in.pdf", pdf},
                         "out.txt"},
                        stop)
        .map([](const QByteArray &text) {
            return QString::fromUtf8(text).replace(u'\f', u'\n').trimmed();
        });
}

Result<QByteArray> convertToPdf(const ScriptFile &file, const std::stop_token &stop)
{
    const bool isSlides = previewKindOf(file.name) == PreviewKind::Slides;
    const QString name = isSlides ? "in.pptx" : "in.docx";
    return convertToOne({findLibreOffice(isSlides ? "libsdlo.so" : "libswdlo.so"),
                         isSlides ? "libreoffice-impress" : "libreoffice-writer",
                         {"--headless", "--norestore", "-env:UserInstallation=file:///tmp/profile",
                          "--convert-to", "pdf", "--outdir", "/work", name},
                         {name, file.data},
                         "in.pdf",
                         {"/etc/libreoffice", "/var/lib/libreoffice", "/var/spool/libreoffice"}},
                        stop);
}

Result<QByteArray> renderHtml(const QString &html, const std::stop_token &stop)
{
    const QByteArray policy =
        "\xEF\xBB\xBF<!doctype html><meta http-equiv=\"Content-Security-Policy\" "
        "content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' "
        "'unsafe-eval'; img-src data: blob:; font-src data:\">";
    // Chromium's own sandbox cannot start within ours.
    return convertToOne(
        {findSystemProgram("chromium"),
         "chromium",
         {"--headless", "--no-sandbox", "--no-zygote", "--disable-gpu", "--hide-scrollbars",
          "--user-data-dir=/tmp/profile", "--window-size=1200,900", "--virtual-time-budget=2000",
          "--screenshot=/work/page.png", "file:///work/in.html"},
         {"in.html", policy + html.toUtf8()},
         "page.png",
         {"/etc/chromium.d"}},
        stop);
}

} // namespace sw
