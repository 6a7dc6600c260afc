#include "core/preview/previewkind.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QUrl>

namespace sw {
namespace {

qsizetype indexOfPath(const QString &path, const QStringList &names)
{
    QString rest = QDir::cleanPath(path);
    if (rest.startsWith("/work/"))
        rest.remove(0, 6);
    // A model may make up the folders before the name, so they are dropped one by one.
    while (!names.contains(rest) && rest.contains(u'/'))
        rest = rest.section(u'/', 1);
    if (names.contains(rest))
        return names.indexOf(rest);
    QStringList inFolders = names;
    inFolders.removeIf([&](const QString &name) { return !name.endsWith(u'/' + rest); });
    return inFolders.size() == 1 ? names.indexOf(inFolders.first()) : -1;
}

} // namespace

PreviewKind previewKindOf(const QString &name)
{
    using enum PreviewKind;
    static const QHash<QString, PreviewKind> kinds = {
        {"png", Picture}, {"jpg", Picture},   {"jpeg", Picture},     {"gif", Picture},
        {"bmp", Picture}, {"webp", Picture},  {"svg", Picture},      {"csv", Table},
        {"tsv", Table},   {"xlsx", Table},    {"xlsm", Table},       {"xltx", Table},
        {"pdf", Pdf},     {"docx", Document}, {"pptx", Slides},      {"html", Html},
        {"htm", Html},    {"md", Markdown},   {"markdown", Markdown}};
    return kinds.value(fileSuffixOf(name), Other);
}

QString fileSuffixOf(const QString &name)
{
    return QFileInfo(name).suffix().toLower();
}

QByteArray rasterFormatOf(const QByteArray &data)
{
    if (data.startsWith("\x89PNG\r\n\x1A\n"))
        return "png";
    if (data.startsWith("\xFF\xD8\xFF"))
        return "jpeg";
    if (data.startsWith("GIF8"))
        return "gif";
    if (data.startsWith("BM"))
        return "bmp";
    if (data.startsWith("RIFF") && data.mid(8, 4) == "WEBP")
        return "webp";
    return {};
}

qsizetype indexOfLinkedFile(const QString &target, const QStringList &names)
{
    static const QRegularExpression localScheme(
        "^(?:sandbox|file|attachment|computer):/*?(?=/?[^/])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression remote("^(?:[A-Za-z][A-Za-z0-9+.-]*:|//)");
    static const QRegularExpression queryOrFragment("[?#].*");
    const QString path = QString(target).remove(localScheme);
    if (path.contains(remote))
        return -1;
    const auto decoded = [](const QString &text) {
        return QUrl::fromPercentEncoding(text.toUtf8());
    };
    // A name may itself hold % or #.
    for (const QString &reading :
         {path, decoded(path), decoded(QString(path).remove(queryOrFragment))}) {
        if (const qsizetype index = indexOfPath(reading, names); index >= 0)
            return index;
    }
    return -1;
}

} // namespace sw
