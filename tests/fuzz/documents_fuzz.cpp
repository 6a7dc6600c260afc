#include "core/preview/contentdigest.h"
#include "core/preview/csvreader.h"
#include "core/preview/inertsvg.h"
#include "core/preview/numberformat.h"
#include "core/preview/officetext.h"
#include "core/preview/xlsxreader.h"
#include "core/share/archive.h"
#include "tests/fuzz/fuzzing.h"

#include <zip.h>

using namespace sw;
using namespace sw::test;

namespace {

/// A change to a real archive would only break a checksum. So the input lists the parts: each is a
/// name on a line, and then its contents up to a form feed.
QByteArray zipOf(const QByteArray &listing, const QString &path)
{
    const QByteArrayList parts = listing.split('\f');
    zip_t *archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const QByteArray &part : parts) {
        const qsizetype start = part.indexOf('\n') + 1;
        zip_source_t *source =
            zip_source_buffer(archive, part.constData() + start, size_t(part.size() - start), 0);
        if (zip_file_add(archive, part.left(start).trimmed(), source, ZIP_FL_OVERWRITE) < 0)
            zip_source_free(source);
    }
    if (zip_close(archive) < 0)
        zip_discard(archive);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes = bytesOf(data, size);
    std::ignore = readCsv(bytes, size % 4 == 0);
    formattedNumber(double(size) * 1234.5 - 20'000, QString::fromUtf8(bytes), size % 2 == 0);
    contentDigest({"a.pdf", bytes});
    contentDigest({"a.png", bytes});
    if (const Result<InertSvg> svg = makeInertSvg(bytes))
        require(!makeInertSvg(svg->data).value_or(InertSvg()).lostContent,
                "an inert picture has nothing more to lose");

    if (!bytes.contains('\f'))
        return 0;
    const QString path = writeInput("a.zip", {});
    const QByteArray archive = zipOf(bytes, path);
    std::ignore = readXlsx(archive, {});
    std::ignore = docxText(archive, {});
    std::ignore = pptxText(archive, {});
    contentDigest({"a.docx", archive});
    if (const Result<SharedTree> tree = readArchive(path)) {
        for (const QString &name : (*tree)->entries().keys()) {
            require(!name.startsWith(u'/') && !name.split(u'/').contains(".."),
                    "no path leads out of an archive");
            std::ignore = (*tree)->read(name);
        }
    }
    return 0;
}
