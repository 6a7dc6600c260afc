#include "core/base/glob.h"
#include "core/base/json.h"
#include "core/base/jsonschema.h"
#include "core/base/pattern.h"
#include "core/base/shellwords.h"
#include "core/flow/references.h"
#include "core/library/pythonversion.h"
#include "core/route/terms.h"
#include "core/share/source.h"
#include "core/skill/versionrange.h"
#include "tests/fuzz/fuzzing.h"

using namespace sw;
using namespace sw::test;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // An expression, and after the first line what it is applied to.
    const QString text = QString::fromUtf8(bytesOf(data, size));
    const QString expression = text.section(u'\n', 0, 0);
    const QString subject = text.section(u'\n', 1);

    const Result<QJsonValue> schema = parseExactJson(expression.toUtf8());
    const Result<QJsonValue> value = parseExactJson(subject.toUtf8());
    if (schema && value) {
        std::ignore = schemaFaults(*schema, *value);
        require(canonicalJson(parseExactJson(compactJson(*value)).value()) == canonicalJson(*value),
                "JSON reads back as it was written");
    }
    globExpression(expression);
    std::ignore = compilePattern(expression, {PatternDialect::JsonSchema});
    simpleCommandsOf(text);
    require(referencesIn(withReferencesEscaped(text)).isEmpty(), "escaped text has no reference");
    parsePythonRequirement(expression);
    meetsSpecifiers(subject, expression);
    markerHolds(expression, "3.11.2");
    if (const Result<VersionRange> range = VersionRange::parse(expression))
        range->contains(subject);
    if (const Result<Source> source = Source::parse("https://" + expression))
        std::ignore = source->addressNamed(subject);
    TermReader().phrase(gistOf(text));
    return 0;
}
