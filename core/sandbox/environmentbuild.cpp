#include "core/sandbox/environmentbuild.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/pythonversion.h"
#include "core/sandbox/toolmounts.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw {
namespace {

/// Passes on the user's mirror, proxy and certificate settings, which many users need to reach a
/// package index. Returns whether they contain a password or a key.
bool addPipSettings(Sandbox &box, QProcessEnvironment &environment)
{
    static const QRegularExpression secret(uR"([^\s/]@|client[-_]cert)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QString all;
    static const QRegularExpression setting(
        uR"(^(?:PIP_(?!USER$|TARGET$|PREFIX$|ROOT$|CACHE_DIR$|LOG$)|SSL_CERT_FILE$|REQUESTS_CA_BUNDLE$))"_s);
    const QProcessEnvironment users = QProcessEnvironment::systemEnvironment();
    for (const QString &name : users.keys().filter(setting) + proxyVariables()) {
        const QString value = users.value(name);
        environment.insert(name, value);
        all += name + u'=' + value + u'\n';
        if (value.startsWith(u'/') && !value.startsWith("/etc/ssl/certs/")
            && QFileInfo::exists(value))
            box.mounts.append({value, value});
    }
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    for (const Sandbox::Mount &file :
         {Sandbox::Mount{"/etc/pip.conf", "/etc/pip.conf"},
          Sandbox::Mount{QDir::homePath() + "/.pip/pip.conf", "/tmp/.pip/pip.conf"},
          Sandbox::Mount{config + "/pip/pip.conf", "/tmp/.config/pip/pip.conf"}}) {
        if (QFileInfo(file.source).isFile())
            box.mounts.append(file);
    }
    for (const Sandbox::Mount &file : std::as_const(box.mounts)) {
        if (file.source.endsWith(".conf") || file.source == users.value("PIP_CONFIG_FILE"))
            all += TextFile::read(file.source, limits::skillFileBytes).value_or(TextFile()).text();
    }
    return all.contains(secret);
}

Result<CommandLine> commandLine(const QString &python, const QTemporaryDir &scratch,
                                const VirtualEnvironment &wanted)
{
    const QStringList &packages = wanted.packages();
    const QString inside = VirtualEnvironment::mountPoint;
    Sandbox box{{{scratch.filePath("venv"), inside, true}, {scratch.filePath("tmp"), "/tmp", true}},
                true};
    QProcessEnvironment environment = cleanEnvironment();
    // Building a package runs its code, which could read those secrets. Unpacking a wheel does not.
    if (addPipSettings(box, environment)) {
        environment.insert("PIP_ONLY_BINARY", ":all:");
        environment.remove("PIP_NO_BINARY");
        for (const QString &package : packages) {
            if (parsePythonRequirement(package)->hasAddress)
                return fail(Tr::tr("“%1” would run a stranger's code, and your pip or proxy "
                                   "settings hold a password.")
                                .arg(package));
        }
    }
    addToolsAndPackages(box, environment, wanted.toolchain(), {}, true);
    const QString options = wanted.addedPackages().isEmpty() ? "" : "--system-site-packages";
    const QString steps = R"(echo "Making the environment" && "$0" -m venv %2 %1 &&
        %1/bin/python3 -m pip install --no-input --no-cache-dir --no-user \
            --disable-pip-version-check --progress-bar off -- "$@")";
    return box.around({"/bin/sh", QStringList{"-c", steps.arg(inside, options), python} + packages,
                       environment, "/tmp"});
}

} // namespace

EnvironmentBuild::EnvironmentBuild(VirtualEnvironment environment, QObject *parent)
    : Job(parent)
    , m_environment(std::move(environment))
    , m_probe(std::bind_front(&EnvironmentBuild::start, this))
{
    m_probe.start(checkSandbox);
}

void EnvironmentBuild::onStop()
{
    m_probe.discard();
    if (m_process)
        m_process->kill();
    conclude(fail(tr("Stopped."), "stopped"));
}

void EnvironmentBuild::start(const Result<> &sandbox)
{
    const QString python = m_environment.toolchain().findProgram("python3");
    if (!m_environment.isNeeded()) {
        conclude(fail(tr("This skill requires no Python package.")));
        return;
    }
    if (python.isEmpty()) {
        conclude(fail(tr("This needs python3. Install the system's package of it.")));
        return;
    }
    const QString parent = QFileInfo(m_environment.folder()).path();
    const Result<> ready = sandbox.and_then([&] { return makeFolder(parent); }).and_then([&] {
        m_scratch.emplace(parent + "/unfinished-XXXXXX");
        if (!m_scratch->isValid())
            return Result<>(fail(m_scratch->errorString()));
        return makeFolder(m_scratch->filePath("venv")).and_then([&] {
            return makeFolder(m_scratch->filePath("tmp"));
        });
    });
    const Result<CommandLine> command =
        ready.and_then([&] { return commandLine(python, *m_scratch, m_environment); });
    if (!command) {
        conclude(fail(command.error()));
        return;
    }
    m_process = std::make_unique<LimitedProcess>(
        *command, LimitedProcess::DiskQuota{m_scratch->path(), limits::environmentBytes});
    m_process->closeInput();
    connect(m_process.get(), &LimitedProcess::printed, this,
            [this](QProcess::ProcessChannel, const QByteArray &bytes) {
                const QString text = m_decoder(bytes);
                m_log += text;
                emit printed(text);
            });
    connect(m_process.get(), &LimitedProcess::finished, this,
            [this](const Result<int> &exitStatus) { conclude(takeResult(exitStatus)); });
}

Result<> EnvironmentBuild::takeResult(const Result<int> &exitStatus)
{
    if (!exitStatus)
        return fail(exitStatus.error());
    if (*exitStatus != 0 && m_log.contains("ensurepip"))
        return fail(tr("This Python cannot make environments. Install python3-venv."));
    if (*exitStatus != 0)
        return fail(tr("The packages could not be installed. %1")
                        .arg(firstCodePoints(m_log.trimmed().section(u'\n', -1), 400)));
    // An existing environment is moved into the scratch folder, and deleted with it.
    const QString folder = m_environment.folder();
    return (QFileInfo::exists(folder) ? movePath(folder, m_scratch->filePath("old")) : Result<>())
        .and_then([&] { return movePath(m_scratch->filePath("venv"), folder); })
        .and_then([&] { return m_environment.rememberAdded(); });
}

void EnvironmentBuild::conclude(const Result<> &outcome)
{
    if (isFinished())
        return;
    m_outcome = outcome;
    finish();
}

} // namespace sw
