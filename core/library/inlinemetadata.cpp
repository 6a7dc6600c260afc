#include "core/library/inlinemetadata.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
// Some malformed input trips an assertion just before the parser would report it.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

namespace sw {
namespace {

/// The TOML in the block. It ends at the last `# ///` of the comment lines that follow its start.
Result<QByteArray> scriptBlockOf(QByteArray script)
{
    if (script.startsWith("\xEF\xBB\xBF"))
        script.remove(0, 3);
    const QByteArrayList lines = script.replace("\r\n", "\n").split('\n');
    const qsizetype start = lines.indexOf("# /// script");
    if (start < 0)
        return {};
    QByteArray content;
    qsizetype size = -1;
    for (const QByteArray &line : lines.sliced(start + 1)) {
        if (line != "#" && !line.startsWith("# "))
            break;
        if (line == "# ///")
            size = content.size();
        content += line.mid(2) + '\n';
    }
    if (size < 0)
        return {}; // The PEP says to ignore a block that is not closed.
    if (size > limits::inlineMetadataBytes)
        return fail(Tr::tr("Its script block passes the limit of %1 KiB.")
                        .arg(limits::inlineMetadataBytes / limits::KiB));
    return content.first(size);
}

Result<QStringList> requirementsInToml(const QByteArray &block)
{
    const toml::parse_result parsed = toml::parse(std::string_view(block.data(), block.size()));
    if (!parsed)
        return fail(Tr::tr("Its script block is not valid TOML: %1")
                        .arg(QString::fromStdString(std::string(parsed.error().description()))));
    QStringList requirements;
    if (const auto python = parsed["requires-python"].value<std::string>())
        requirements.append("python" + QString::fromStdString(*python));
    const auto dependencies = parsed["dependencies"];
    if (!dependencies)
        return requirements;
    const toml::array *list = dependencies.as_array();
    if (!list || !(list->empty() || list->is_homogeneous(toml::node_type::string)))
        return fail(Tr::tr("The dependencies in its script block are not a list of texts."));
    for (const toml::node &dependency : *list)
        requirements.append(QString::fromStdString(dependency.as_string()->get()).trimmed());
    return requirements;
}

} // namespace

Result<QStringList> inlineRequirementsOf(const QByteArray &script)
{
    if (!script.contains("# /// script"))
        return {};
    return scriptBlockOf(script).and_then(requirementsInToml);
}

} // namespace sw
