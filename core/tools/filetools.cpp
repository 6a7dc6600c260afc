#include "core/tools/filetools.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/llm/imagelimits.h"
#include "core/run/runrequest.h"

#include <QFileInfo>

namespace sw {

namespace {

constexpr qint64 largestFile = 32 * limits::MiB;
constexpr qsizetype linesPerRead = 2000;
constexpr qsizetype charactersInRead = 60'000;

QJsonObject pathParameter()
{
    return described("string", "Absolute, or relative to /work.");
}

Result<QByteArray> bytesAt(const WorkView::Place &place)
{
    // Opening a pipe would block.
    const QFileInfo info(place.hostPath);
    if (info.isDir() || place.hostPath.isEmpty())
        return fail(place.path + " is a folder. Glob lists its files.");
    if (!info.isFile())
        return fail("There is no file " + place.path + u'.');
    if (info.size() > largestFile)
        return fail(u"%1 is larger than %2 MiB. Use Bash on it."_s.arg(
            place.path, QString::number(largestFile / limits::MiB)));
    QFile file(place.hostPath);
    if (!file.open(QIODevice::ReadOnly))
        return fail(place.path + ": " + file.errorString());
    return file.readAll();
}

Result<TextFile> textOf(const WorkView::Place &place, const QByteArray &bytes)
{
    return TextFile::decode(bytes).map_error([&](const Error &) {
        return Error{place.path + " is not text in UTF-8 or UTF-16. Use Bash on it."};
    });
}

Result<> putAt(const WorkView::Place &place, const QByteArray &bytes)
{
    if (!place.isWritable)
        return fail(place.path + " is read-only. Work on a copy in /work.");
    if (const QFileInfo info(place.hostPath); info.exists() && !info.isFile())
        return fail(place.path + " exists, and is not a file.");
    if (!makeFolder(parentOf(place.hostPath)))
        return fail("The folder " + parentOf(place.path) + " cannot be made.");
    QFile file(place.hostPath);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return fail(place.path + ": " + file.errorString());
    return {};
}

Result<QString> numberedLines(const QString &text, qint64 first, qint64 count)
{
    QList<QStringView> lines = QStringView(text).split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    if (lines.isEmpty())
        return u"[The file is empty.]"_s;
    if (first > lines.size())
        return fail(u"The file has only %1 lines."_s.arg(lines.size()));
    QString shown;
    qint64 number = first;
    for (; number <= lines.size() && number - first < count && shown.size() < charactersInRead;
         ++number) {
        // Redact before truncating, which could leave part of a key.
        const QStringView line = lines[number - 1];
        shown += u"%1\t"_s.arg(number, 6)
                 + (line.size() > charactersInRead
                        ? firstCodePoints(
                              withSecretsReplaced(line.left(2 * charactersInRead).toString(), {}),
                              charactersInRead)
                              + " [The line goes on. Use Bash for the rest.]"
                        : line.toString())
                 + u'\n';
    }
    if (number <= lines.size())
        shown +=
            u"[The file has %1 lines. Go on with the offset %2.]"_s.arg(lines.size()).arg(number);
    return shown;
}

Result<ToolResult> readAt(Protocol protocol, const FileCall &call)
{
    const Result<QByteArray> bytes = bytesAt(call.place);
    if (!bytes)
        return fail(bytes.error());
    const Question shown{
        {}, {attachmentOf(lastComponentOf(call.place.path), *bytes, true).value_or(Attachment())}};
    if (const QList<Image> images = shown.images(); !images.isEmpty())
        return checkImages(images, protocol).map([&] {
            return ToolResult{.text = call.place.path + " is an image.", .images = images};
        });
    const qint64 limit = call.arguments["limit"].toInteger();
    return textOf(call.place, *bytes)
        .and_then([&](const TextFile &file) {
            return numberedLines(file.text(),
                                 std::max<qint64>(1, call.arguments["offset"].toInteger()),
                                 limit > 0 ? limit : linesPerRead);
        })
        .map([](const QString &lines) { return ToolResult{lines}; });
}

Result<ToolResult> writeAt(const FileCall &call)
{
    return putAt(call.place, call.arguments["content"].toString().toUtf8()).map([&] {
        return ToolResult{"Wrote " + call.place.path + u'.'};
    });
}

Result<ToolResult> editAt(const FileCall &call)
{
    const Result<TextFile> file = bytesAt(call.place).and_then(std::bind_front(textOf, call.place));
    if (!file)
        return fail(file.error());
    const QString before = call.arguments["old_string"].toString().replace("\r\n", "\n");
    const QString after = call.arguments["new_string"].toString().replace("\r\n", "\n");
    if (before.isEmpty() || before == after)
        return fail("old_string must not be empty, and must differ from new_string.");
    const bool replacesAll = call.arguments["replace_all"].toBool();
    const QStringList parts = file->text().split(before);
    // Counted with overlaps, since then too it is unclear which is meant.
    if (const qsizetype count = file->text().count(before); count > 1 && !replacesAll)
        return fail(
            u"old_string occurs %1 times. Give more of the text around it, or set replace_all."_s
                .arg(count));
    if (parts.size() == 1)
        return fail("old_string does not occur in " + call.place.path
                    + ". It must match exactly, without line numbers.");
    if (file->text().size() + (parts.size() - 1) * (after.size() - before.size()) > largestFile)
        return fail("The file would grow too large for this tool. Use Bash on it.");
    return putAt(call.place, file->encode(parts.join(after))).map([&] {
        return ToolResult{u"Edited %1. Replacements: %2."_s.arg(call.place.path,
                                                                QString::number(parts.size() - 1))};
    });
}

} // namespace

QString ReadTool::description() const
{
    return "Reads a text file, with line numbers, or shows you a PNG, JPEG, GIF or WebP image.";
}

QJsonObject ReadTool::parameters() const
{
    return objectSchema({{"file_path", pathParameter()},
                         {"offset", described("integer", "The first line to read, from 1.")},
                         {"limit", described("integer", "How many lines.")}},
                        {"file_path"});
}

std::unique_ptr<ToolJob> ReadTool::startWith(const QJsonObject &arguments)
{
    return fileJob(m_context, name(), arguments["file_path"].toString(), arguments,
                   std::bind_front(readAt, m_context.request.arm.provider.protocol));
}

QString WriteTool::description() const
{
    return "Writes a text file, in place of any that is there, and makes its folders.";
}

QJsonObject WriteTool::parameters() const
{
    return objectSchema(
        {{"file_path", pathParameter()}, {"content", QJsonObject{{"type", "string"}}}},
        {"file_path", "content"});
}

std::unique_ptr<ToolJob> WriteTool::startWith(const QJsonObject &arguments)
{
    return fileJob(m_context, name(), arguments["file_path"].toString(), arguments, writeAt);
}

QString EditTool::description() const
{
    return "Replaces a piece of text in a file.";
}

QJsonObject EditTool::parameters() const
{
    return objectSchema(
        {{"file_path", pathParameter()},
         {"old_string", described("string", "Exactly as the file has it.")},
         {"new_string", QJsonObject{{"type", "string"}}},
         {"replace_all", described("boolean", "Otherwise old_string must occur once.")}},
        {"file_path", "old_string", "new_string"});
}

std::unique_ptr<ToolJob> EditTool::startWith(const QJsonObject &arguments)
{
    return fileJob(m_context, name(), arguments["file_path"].toString(), arguments, editAt);
}

} // namespace sw
