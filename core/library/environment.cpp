#include "core/library/environment.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/library/declaredpackages.h"
#include "core/library/pythonversion.h"
#include "core/library/virtualenvironment.h"
#include "core/skill/versionrange.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw {
namespace {

constexpr auto pythonProgram = "python3";
constexpr int pythonTimeoutMs = 5000;

/// `name` is untrusted, so it goes into a command only if it is free of shell syntax.
UnmetRequirement missingProgram(const QString &name)
{
    static const QRegularExpression package(uR"(^[a-z0-9][a-z0-9+.-]*[a-z0-9+]\z)"_s);
    static const QHash<QString, QString> packages = {{"node", "nodejs"},
                                                     {"rg", "ripgrep"},
                                                     {"pip", "python3-pip"},
                                                     {"convert", "imagemagick"},
                                                     {"magick", "imagemagick"},
                                                     {"ffprobe", "ffmpeg"},
                                                     {"dot", "graphviz"},
                                                     {"pdftotext", "poppler-utils"},
                                                     {"soffice", "libreoffice"},
                                                     {"tesseract", "tesseract-ocr"},
                                                     {"java", "default-jre"},
                                                     {"go", "golang"},
                                                     {"npx", "npm"},
                                                     {"docker", "docker.io"}};
    if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
        return {name, Tr::tr("The sandbox does not see the program “%1”, which is at %2. Make its "
                             "folder one of your tool folders.")
                          .arg(name, QFileInfo(path).canonicalFilePath())};
    const bool canName = name.contains(package) && !QStandardPaths::findExecutable("apt").isEmpty();
    return {name, Tr::tr("The program “%1” is not on the PATH.").arg(name),
            canName ? "sudo apt install " + packages.value(name, name) : QString()};
}

UnmetRequirement missingVariable(const QString &name)
{
    static const QRegularExpression identifier(uR"(^[A-Za-z_]\w*\z)"_s);
    return {name, Tr::tr("The environment variable “%1” is not set.").arg(name),
            name.contains(identifier) ? u"export %1=…"_s.arg(name) : QString()};
}

} // namespace

QList<UnmetRequirement> Environment::unmetRequirements(const SkillInfo &skill,
                                                       const DeclaredPackages &declared)
{
    const Requirements &requirements = skill.requirements;
    if (requirements == Requirements() && declared.hash() == 0)
        return {};
    const VirtualEnvironment environment(m_toolchain, skill);
    const bool hasEnvironment = environment.isReady();
    const std::scoped_lock lock(m_mutex);
    const auto has = [&](const QString &name) {
        return hasProgram(name)
               || (hasEnvironment && isPresent(environment.folder() + "/bin/" + name));
    };
    QList<UnmetRequirement> missing;
    for (const QString &program : requirements.programs) {
        if (!has(program))
            missing.append(missingProgram(program));
    }
    if (const QStringList &any = requirements.anyPrograms;
        !any.isEmpty() && std::ranges::none_of(any, has)) {
        missing.emplace_back(missingProgram(any.first())).message =
            Tr::tr("None of these programs is on the PATH: %1.").arg(any.join(", "));
    }
    missing += checkPythonPackages(skill, requirements.python + declared.python, hasEnvironment);
    if (!declared.node.isEmpty() && !requirements.programs.contains("node") && !has("node"))
        missing.append(missingProgram("node"));
    for (const NodeDependency &dependency : declared.node) {
        if (const std::optional<UnmetRequirement> unmet = checkNode(skill, dependency))
            missing.append(*unmet);
    }
    for (const Error &problem : declared.problems)
        missing.append({problem.code, problem.message});
    for (const QString &variable : requirements.variables) {
        if (qEnvironmentVariableIsEmpty(qPrintable(variable)))
            missing.append(missingVariable(variable));
    }
    return missing;
}

QList<UnmetRequirement> Environment::checkPythonPackages(const SkillInfo &skill,
                                                         const QStringList &requirements,
                                                         bool hasEnvironment)
{
    if (!requirements.isEmpty() && !hasProgram(pythonProgram))
        return {missingProgram(pythonProgram)};
    QList<UnmetRequirement> missing;
    for (const QString &text : requirements) {
        // An entry that is not a valid requirement, such as a sentence, never blocks a skill.
        const std::optional<PythonRequirement> requirement = parsePythonRequirement(text);
        if (!requirement || (hasEnvironment && !requirement->isOfInterpreter()))
            continue;
        std::optional<UnmetRequirement> unmet = checkPython(*requirement);
        if (!unmet)
            continue;
        // Not pip, which refuses to change the system's Python (PEP 668).
        if (unmet->isPythonPackage)
            unmet->command = environmentCommandFor(skill);
        if (!missing.contains(*unmet))
            missing.append(*unmet);
    }
    return missing;
}

Environment::Python Environment::inspectPython() const
{
    // As in the sandbox, the user's PYTHONPATH and own site-packages do not count.
    QProcessEnvironment variables;
    variables.insert("HOME", "/nonexistent");
    variables.insert("LANG", "C.UTF-8");
    m_toolchain.applyTo(variables);
    // `sys` is built in, so no file in the working folder can shadow it.
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(QDir::rootPath());
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(
        m_toolchain.findProgram(pythonProgram),
        {"-c", "import sys; print('%d.%d.%d' % sys.version_info[:3], *sys.path, sep='\\n')"});
    if (!process.waitForFinished(pythonTimeoutMs) || process.exitCode() != 0)
        return {};
    QStringList lines =
        QString::fromLocal8Bit(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
    Python python{lines.value(0)};
    // Each distribution has a folder `name-version.dist-info`. Earlier folders win, as in Python.
    for (const QString &folder : lines.mid(1)) {
        if (!m_toolchain.shows(folder))
            continue;
        for (const QString &entry : QDir(folder).entryList({"*.dist-info", "*.egg-info"})) {
            const QString stem = entry.section(u'.', 0, -2);
            if (const QString name = normalisedDistribution(stem.section(u'-', 0, 0));
                !python.distributions.contains(name))
                python.distributions.insert(name, stem.section(u'-', 1, 1));
        }
    }
    return python;
}

bool Environment::hasProgram(const QString &name)
{
    // The sandbox always lets `python` lead to `python3`.
    if (!m_programs.contains(name))
        m_programs.insert(
            name, !m_toolchain.findProgram(name == "python" ? pythonProgram : name).isEmpty());
    return m_programs[name];
}

std::optional<UnmetRequirement> Environment::checkPython(const PythonRequirement &requirement)
{
    if (!m_python)
        m_python = inspectPython();
    const QString &name = requirement.name;
    const QString &specifiers = requirement.specifiers;
    if (m_python->version.isEmpty())
        return UnmetRequirement{
            pythonProgram, Tr::tr("python3 did not answer, so “%1” cannot be checked.").arg(name)};
    if (!requirement.marker.isEmpty() && !markerHolds(requirement.marker, m_python->version))
        return {};

    if (requirement.isOfInterpreter()) {
        if (meetsSpecifiers(m_python->version, specifiers))
            return {};
        return UnmetRequirement{
            "Python",
            Tr::tr("It needs Python %1, and python3 is %2.").arg(specifiers, m_python->version)};
    }
    const auto installed = m_python->distributions.constFind(normalisedDistribution(name));
    const bool isInstalled = installed != m_python->distributions.cend();
    if (isInstalled && (installed->isEmpty() || meetsSpecifiers(*installed, specifiers)))
        return {};
    return UnmetRequirement{
        name,
        isInstalled ? Tr::tr("It needs the Python package %1, and version %2 is installed.")
                          .arg(name + specifiers, *installed)
                    : Tr::tr("The Python package %1 is not installed.").arg(name + specifiers),
        {},
        true};
}

std::optional<UnmetRequirement> Environment::checkNode(const SkillInfo &skill,
                                                       const NodeDependency &dependency) const
{
    const QString &name = dependency.name;
    const QString command =
        "npm install --ignore-scripts --prefix "
        + quotedForShell(QDir::cleanPath(skill.folder() + u'/' + dependency.folder));
    if (!dependency.installedVersion) {
        if (!m_toolchain.environmentsFolder.isEmpty()
            && isPresent(m_toolchain.nodePrefix() + "/node_modules/" + name))
            return {};
        return UnmetRequirement{name, Tr::tr("The Node package %1 is not installed.").arg(name),
                                command};
    }
    // A tag, an address or a pre-release cannot be judged here.
    const QString &version = *dependency.installedVersion;
    const Result<VersionRange> range = VersionRange::parse(dependency.range);
    if (!range || version.isEmpty() || version.contains(u'-') || range->contains(version))
        return {};
    return UnmetRequirement{name,
                            Tr::tr("It needs the Node package %1, and version %2 is installed.")
                                .arg(name + u'@' + dependency.range, version),
                            command};
}

QString quotedForShell(QString word)
{
    static const QRegularExpression plain(uR"(^[\w@/.-]+\z)"_s);
    return word.contains(plain) ? word : u'\'' + word.replace("'", R"('\'')") + u'\'';
}

} // namespace sw
