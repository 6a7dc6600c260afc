#include "core/agent/promptedcalls.h"
#include "core/base/jsonsearch.h"
#include "core/clients/clientadapter.h"
#include "core/clients/requestfilter.h"
#include "core/improve/edits.h"
#include "tests/fuzz/fuzzing.h"

using namespace sw;
using namespace sw::test;

namespace {

std::pair<QString, qsizetype> readCalls(const QString &text, qsizetype atOnce)
{
    PromptedCalls calls;
    QString shown;
    for (qsizetype start = 0; start < text.size(); start += atOnce)
        shown += calls.take(text.mid(start, atOnce));
    const PromptedCalls::Rest rest = calls.finish();
    return {(shown + rest.text).trimmed(), rest.calls.size()};
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes = bytesOf(data, size);
    const QString text = QString::fromUtf8(bytes);
    for (const QString &id : runnableClientIds()) {
        const std::unique_ptr<ClientAdapter> adapter = ClientAdapter::create(id);
        adapter->setSkills({"errand"});
        for (const QByteArray &line : bytes.split('\n'))
            adapter->read(line);

        const RequestFilter filter{adapter->traits().protocol, "m"};
        if (const Result<RequestFilter::Passed> passed = filter.pass(bytes)) {
            const Result<RequestFilter::Passed> again = filter.pass(passed->body);
            require(again && again->droppedKeys.isEmpty(), "what passed has nothing more to drop");
        }
    }
    require(readCalls(text, text.size()) == readCalls(text, 1 + text.size() % 7),
            "calls do not depend on where the text is split");
    jsonValuesIn(text);
    std::ignore = ProposedEdits::apply(text, "# Rules\n\nBe brief.\n", ImprovedField::Instructions);
    return 0;
}
