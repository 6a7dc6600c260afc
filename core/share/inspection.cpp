#include "core/share/inspection.h"

#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/library/declaredpackages.h"
#include "core/library/readablefiles.h"
#include "core/sandbox/permissions.h"
#include "core/skill/requirements.h"
#include "core/skill/skillreader.h"
#include "core/versions/releasing.h"

#include <QLocale>

namespace sw {

Inspection Inspection::of(const Package &package)
{
    // Parse at a path that cannot exist, so that none of the user's files is taken for the skill's.
    const QString main = mainFileOf(package.files);
    Inspection inspection{skillIn(package.files, "/dev/null/" + package.folderName + u'/' + main)};
    Skill &skill = inspection.skill;
    skill.fileNames.emplace();
    for (const auto [name, file] : package.files.asKeyValueRange()) {
        for (QString path = name; !path.isEmpty(); path = parentOf(path))
            skill.fileNames->insert(path);
        if (isScriptName(name) || file.isExecutable())
            inspection.scripts.append(name);
    }
    const ScriptNeeds needs = scriptNeedsOf(skill);
    inspection.permissions = needs.texts();
    if (const QString tools = formatValue(skill.yaml["allowed-tools"].toJsonText());
        !tools.isEmpty())
        inspection.permissions.append(
            Tr::tr("in a client, these tools without asking: %1").arg(tools));
    const DeclaredPackages declared =
        readDeclaredPackages(package.files.keys(), [&](const QString &name) -> Result<QByteArray> {
            return package.files.value(name).bytes();
        });
    inspection.requirements = skill.requirements.programs + skill.requirements.anyPrograms
                              + skill.requirements.python + declared.python;
    for (const NodeDependency &dependency : declared.node)
        inspection.requirements.append(dependency.name + u'@' + dependency.range);
    inspection.requirements.removeDuplicates();
    inspection.findings =
        reviewSkill(skill, TextFile::decode(package.files[main].bytes()).value_or(TextFile()))
            .findings;
    return inspection;
}

QList<std::pair<QString, QStringList>> Inspection::sections(const Package &package) const
{
    constexpr qsizetype mostLines = 200;
    QStringList files;
    for (const auto [name, file] : package.files.asKeyValueRange())
        files.append(u"%1 (%2)"_s.arg(name, QLocale().formattedDataSize(file.size())));
    QStringList problems;
    for (const Finding &finding : findings)
        problems.append(Tr::tr("%1, line %2: %3")
                            .arg(severityName(finding.severity), QString::number(finding.line),
                                 finding.message));
    QList<std::pair<QString, QStringList>> sections = {{Tr::tr("Scripts"), scripts},
                                                       {Tr::tr("Asks for"), permissions},
                                                       {Tr::tr("Requires"), requirements},
                                                       {Tr::tr("Problems"), problems},
                                                       {Tr::tr("Files"), files}};
    QStringList missing;
    for (const Package::Missing &part : package.missing)
        missing.append(part.text());
    for (const auto &[heading, lines] :
         {std::pair(Tr::tr("Left out"), omissionLines(package.leftOut)),
          std::pair(Tr::tr("Missing"), missing), std::pair(Tr::tr("Warning"), package.warnings)}) {
        if (!lines.isEmpty())
            sections.prepend({heading, lines});
    }
    for (auto &[heading, lines] : sections) {
        if (lines.size() > mostLines)
            lines = lines.first(mostLines) << Tr::tr("%L1 more").arg(lines.size() - mostLines);
        if (lines.isEmpty())
            lines.append(Tr::tr("none"));
    }
    return sections;
}

} // namespace sw
