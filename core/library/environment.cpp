#include "core/library/environment.h"

#include "core/base/tr.h"
#include "core/library/pythonversion.h"
#include "core/library/virtualenvironment.h"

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
                                                     {"python", "python-is-python3"},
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

QList<UnmetRequirement> Environment::unmetRequirements(const Requirements &requirements)
{
    if (requirements == Requirements())
        return {};
    const std::scoped_lock lock(m_mutex);
    const auto has = std::bind_front(&Environment::hasProgram, this);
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
    if (!requirements.python.isEmpty() && !has(pythonProgram)) {
        missing.append(missingProgram(pythonProgram));
    } else {
        const bool hasPackages =
            VirtualEnvironment(m_virtualEnvironments, requirements.python).isReady();
        for (const QString &text : requirements.python) {
            // An entry that is not a valid requirement, such as a sentence, never blocks a skill.
            const std::optional<PythonRequirement> requirement = parsePythonRequirement(text);
            if (!requirement || (hasPackages && !requirement->isOfInterpreter()))
                continue;
            if (const std::optional<UnmetRequirement> unmet = checkPython(*requirement))
                missing.append(*unmet);
        }
    }
    for (const QString &variable : requirements.variables) {
        if (qEnvironmentVariableIsEmpty(qPrintable(variable)))
            missing.append(missingVariable(variable));
    }
    return missing;
}

Environment::Python Environment::inspectPython()
{
    // `sys` is built in, so no file in the working folder can shadow it.
    QProcess process;
    process.setWorkingDirectory(QDir::rootPath());
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(
        QStandardPaths::findExecutable(pythonProgram),
        {"-c", "import sys; print('%d.%d.%d' % sys.version_info[:3], *sys.path, sep='\\n')"});
    if (!process.waitForFinished(pythonTimeoutMs) || process.exitCode() != 0)
        return {};
    QStringList lines =
        QString::fromLocal8Bit(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
    Python python{lines.value(0)};
    // Each distribution has a folder `name-version.dist-info`. Earlier folders win, as in Python.
    for (const QString &folder : lines.mid(1)) {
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
    if (!m_programs.contains(name))
        m_programs.insert(name, !QStandardPaths::findExecutable(name).isEmpty());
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
    // No pip command for a URL requirement: the index may have a different package of that name.
    return UnmetRequirement{
        name,
        isInstalled ? Tr::tr("It needs the Python package %1, and version %2 is installed.")
                          .arg(name + specifiers, *installed)
                    : Tr::tr("The Python package %1 is not installed.").arg(name + specifiers),
        requirement.hasAddress
            ? QString()
            : u"python3 -m pip install '%1'"_s.arg(name + requirement.extras + specifiers),
        true};
}

} // namespace sw
