#include "core/share/inspection.h"

#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/library/virtualenvironment.h"
#include "core/script/permissions.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryDir>

namespace sw {

Inspection Inspection::of(const Package &package)
{
    // Lint looks for the files that the skill links to, for which their names are enough.
    const QTemporaryDir scratch;
    const QDir folder(scratch.filePath(package.folderName));
    const QString main = mainFileOf(package.files);
    Inspection inspection;
    for (const auto [name, data] : package.files.asKeyValueRange()) {
        QFile file(folder.filePath(name));
        if (scratch.isValid() && folder.mkpath(QFileInfo(file).path())
            && file.open(QIODevice::WriteOnly) && (name == main || name == "requirements.txt"))
            file.write(data.bytes());
        if (isScriptName(name) || data.isExecutable())
            inspection.scripts.append(name);
    }
    const Skill &skill = inspection.skill = loadSkill(folder.filePath(main));
    const ScriptNeeds needs = scriptNeedsOf(skill);
    inspection.permissions = needs.texts();
    inspection.requirements =
        skill.requirements.programs + skill.requirements.anyPrograms + pythonRequirementsOf(skill);
    inspection.findings =
        reviewSkill(skill, readSkillFile(skill.path).value_or(TextFile()).isPlainUtf8()).findings;
    return inspection;
}

QList<std::pair<QString, QStringList>> Inspection::sections(const Package &package) const
{
    constexpr qsizetype mostLines = 200;
    QStringList files;
    for (const auto [name, file] : package.files.asKeyValueRange())
        files.append(u"%1 (%2)"_s.arg(name, QLocale().formattedDataSize(file.bytes().size())));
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
    if (!package.leftOut.isEmpty())
        sections.append({Tr::tr("Left out"), package.leftOut});
    for (auto &[heading, lines] : sections) {
        if (lines.size() > mostLines)
            lines = lines.first(mostLines) << Tr::tr("%L1 more").arg(lines.size() - mostLines);
        if (lines.isEmpty())
            lines.append(Tr::tr("none"));
    }
    return sections;
}

} // namespace sw
