#include "app/cli/workoptions.h"

#include "core/base/tr.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace sw::cli {

void declareWorkOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"work",
         Tr::tr("Give the model a work folder in the sandbox, with a shell and file tools.")},
        {"project", Tr::tr("As --work, and the folder starts as a copy of this one."), "DIR"},
    });
}

bool wantsWork(const QCommandLineParser &parser)
{
    return parser.isSet("work") || parser.isSet("project");
}

Result<> applyWorkOptions(const QCommandLineParser &parser, QList<Setup> &setups)
{
    const WorkChoice work{wantsWork(parser),
                          QFileInfo(parser.value("project")).canonicalFilePath()};
    if (parser.isSet("project") && work.project.isEmpty())
        return fail(Tr::tr("--project: there is no folder “%1”.").arg(parser.value("project")));
    if (!work.isOn && WorkChoice::sharedBy(setups).isOn)
        return fail(Tr::tr("A Setup file asks for a work folder. Allow that with --work."));
    for (Setup &setup : setups)
        setup = work.appliedTo(setup);
    return {};
}

} // namespace sw::cli
