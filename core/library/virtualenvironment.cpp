#include "core/library/virtualenvironment.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/library/companions.h"
#include "core/library/pythonversion.h"

#include <QFileInfo>

namespace sw {

QStringList pythonRequirementsOf(const SkillInfo &skill)
{
    QStringList requirements = skill.requirements.python;
    if (skill.form != SkillForm::Loose) {
        if (const auto file = readCompanion(skill.path, skill.folder() + "/requirements.txt"))
            requirements += parseRequirementsFile(file->text());
    }
    requirements.removeDuplicates();
    return requirements;
}

VirtualEnvironment::VirtualEnvironment(QString parentFolder, const QStringList &requirements)
    : m_parentFolder(std::move(parentFolder))
{
    for (const QString &text : requirements) {
        if (const auto requirement = parsePythonRequirement(text);
            requirement && !requirement->isOfInterpreter())
            m_packages.append(text);
    }
    m_packages.sort();
}

QString VirtualEnvironment::folder() const
{
    return m_parentFolder + u'/' + hashOf(QJsonArray::fromStringList(m_packages)).left(24);
}

bool VirtualEnvironment::isReady() const
{
    if (!isNeeded() || m_parentFolder.isEmpty())
        return false;
    const QFileInfo python(QFileInfo(folder() + "/bin/python3").canonicalFilePath());
    return python.exists() && QFileInfo(folder() + "/lib/" + python.fileName()).isDir();
}

} // namespace sw
