#include "core/base/textfile.h"
#include "core/skill/skillreader.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/promises.h"

using namespace sw;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const QList<FieldPath> fields = {{"description"},
                                            {"instructions"},
                                            {"version"},
                                            {"parameters", "tone", "description"},
                                            {"examples", "1", "input"},
                                            {"output", "kind", "description"},
                                            {"model", "name"}};
    const QByteArray bytes = test::bytesOf(data, size);
    const QString path =
        bytes.startsWith("skill_name") ? "/nowhere/demo.yaml" : "/nowhere/demo/SKILL.md";

    QString broken = test::brokenPromiseOfReading(bytes, path);
    if (const Result<TextFile> file = TextFile::decode(bytes); file && broken.isEmpty()) {
        // The end of the input doubles as the value to set.
        const QString value = file->text().right(24).trimmed();
        broken = test::brokenPromiseOfEditing(parseSkill(file->text(), path),
                                              fields[qsizetype(size) % fields.size()], value, true);
    }
    if (!broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}
