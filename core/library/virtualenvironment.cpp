#include "core/library/virtualenvironment.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/library/declaredpackages.h"
#include "core/library/environment.h"
#include "core/library/pythonversion.h"
#include "core/library/release.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sw {
namespace {

/// A skill's id survives a move, and its path survives an update, which replaces its folder.
QStringList recordsOfAddedPackages(const QString &environments, const QString &skillPath)
{
    QStringList records;
    for (const QString &key : {skillIdOf(skillPath), skillPath}) {
        if (!key.isEmpty() && !environments.isEmpty())
            records.append(environments + "/added/" + hashOf(key).left(24) + ".txt");
    }
    return records;
}

QStringList readAddedPackages(const QStringList &records)
{
    const auto record = std::ranges::find_if(records, isPresent);
    if (record == records.end())
        return {};
    const Result<TextFile> file = TextFile::read(*record, limits::skillFileBytes);
    return file.value_or(TextFile()).text().split(u'\n', Qt::SkipEmptyParts);
}

QStringList installableAmong(QStringList requirements)
{
    requirements.removeIf([](const QString &text) {
        const std::optional<PythonRequirement> requirement = parsePythonRequirement(text);
        return !requirement || requirement->isOfInterpreter();
    });
    requirements.removeDuplicates();
    return requirements;
}

QString distributionOf(const QString &requirement)
{
    return normalisedDistribution(
        parsePythonRequirement(requirement).value_or(PythonRequirement()).name);
}

} // namespace

VirtualEnvironment::VirtualEnvironment(Toolchain toolchain, const SkillInfo &skill,
                                       const QStringList &adding)
    : m_toolchain(std::move(toolchain))
    , m_records(recordsOfAddedPackages(m_toolchain.environmentsFolder, skill.path))
    , m_packages(
          installableAmong(skill.requirements.python + declaredPackagesOf(skill.path).python))
    , m_added(installableAmong(readAddedPackages(m_records)))
{
    for (const QString &requirement : installableAmong(adding)) {
        const QString distribution = distributionOf(requirement);
        m_added.removeIf([&](const QString &old) { return distributionOf(old) == distribution; });
        m_added.append(requirement);
    }
    m_added.removeIf([this](const QString &added) { return m_packages.contains(added); });
    m_packages += m_added;
    m_packages.sort();
}

bool VirtualEnvironment::includes(const QString &distribution) const
{
    return std::ranges::count(m_packages, normalisedDistribution(distribution), distributionOf) > 0;
}

QString VirtualEnvironment::folder() const
{
    QJsonArray key = QJsonArray::fromStringList(m_packages);
    if (!m_added.isEmpty() || !m_toolchain.pythonId.isEmpty())
        key.append(QJsonArray{m_toolchain.pythonId, !m_added.isEmpty()});
    return m_toolchain.environmentsFolder + u'/' + hashOf(key).left(24);
}

Result<> VirtualEnvironment::rememberAdded() const
{
    Result<> done;
    for (const QString &record : m_records) {
        if (done && !m_added.isEmpty())
            done = makeFolder(parentOf(record)).and_then([&] {
                return writeFile(record, m_added.join(u'\n').toUtf8() + '\n');
            });
    }
    return done;
}

Result<> VirtualEnvironment::forgetAdded() const
{
    for (const QString &record : m_records) {
        if (QFile file(record); file.exists() && !file.remove())
            return fail(Tr::tr("%1 cannot be removed: %2.").arg(record, file.errorString()));
    }
    return {};
}

QString VirtualEnvironment::sitePackages() const
{
    if (!isNeeded() || m_toolchain.environmentsFolder.isEmpty())
        return {};
    const QString root = folder();
    const QString python = QFileInfo(root + "/bin/python3").canonicalFilePath();
    const QString library = "lib/" + lastComponentOf(python);
    if (python.isEmpty() || !QFileInfo(root + u'/' + library).isDir())
        return {};
    return library + "/site-packages";
}

QString environmentCommandFor(const SkillInfo &skill)
{
    return "skillwright-cli environment " + quotedForShell(skill.path);
}

} // namespace sw
