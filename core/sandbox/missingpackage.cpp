#include "core/sandbox/missingpackage.h"

#include "core/base/files.h"
#include "core/library/declaredpackages.h"
#include "core/library/environment.h"
#include "core/library/virtualenvironment.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype mostImportsRead = 20;

/// Empty if no package should be suggested.
QString distributionForModule(const QString &module)
{
    static const QHash<QString, QString> known = {{"attr", "attrs"},
                                                  {"Bio", "biopython"},
                                                  {"bs4", "beautifulsoup4"},
                                                  {"cairo", "pycairo"},
                                                  {"Crypto", "pycryptodome"},
                                                  {"cv2", "opencv-python-headless"},
                                                  {"dateutil", "python-dateutil"},
                                                  {"distutils", "setuptools"},
                                                  {"dns", "dnspython"},
                                                  {"docx", "python-docx"},
                                                  {"dotenv", "python-dotenv"},
                                                  {"faiss", "faiss-cpu"},
                                                  {"ffmpeg", "ffmpeg-python"},
                                                  {"fitz", "PyMuPDF"},
                                                  {"frontmatter", "python-frontmatter"},
                                                  {"git", "GitPython"},
                                                  {"github", "PyGithub"},
                                                  {"google.genai", "google-genai"},
                                                  {"google.generativeai", "google-generativeai"},
                                                  {"google.protobuf", "protobuf"},
                                                  {"googleapiclient", "google-api-python-client"},
                                                  {"grpc", "grpcio"},
                                                  {"jose", "python-jose"},
                                                  {"jwt", "PyJWT"},
                                                  {"magic", "python-magic"},
                                                  {"markdown_it", "markdown-it-py"},
                                                  {"mpl_toolkits", "matplotlib"},
                                                  {"MySQLdb", "mysqlclient"},
                                                  {"odf", "odfpy"},
                                                  {"OpenSSL", "pyOpenSSL"},
                                                  {"pdfminer", "pdfminer.six"},
                                                  {"PIL", "Pillow"},
                                                  {"pkg_resources", "setuptools"},
                                                  {"pptx", "python-pptx"},
                                                  {"psycopg2", "psycopg2-binary"},
                                                  {"ruamel", "ruamel.yaml"},
                                                  {"serial", "pyserial"},
                                                  {"skimage", "scikit-image"},
                                                  {"sklearn", "scikit-learn"},
                                                  {"slugify", "python-slugify"},
                                                  {"usb", "pyusb"},
                                                  {"websocket", "websocket-client"},
                                                  {"whisper", "openai-whisper"},
                                                  {"yaml", "PyYAML"},
                                                  {"zmq", "pyzmq"}};
    // Parts of some Pythons, namespaces, and the usual names of a project's own modules. What an
    // index has under these names is somebody else's code.
    static const QStringList notPackages =
        u"app asyncore azure cgi common config core ensurepip google helper helpers imghdr imp lib "
        "main models msvcrt pip python python3 script scripts settings shared src telnetlib test "
        "tests tkinter Tkinter tomllib tools turtle uno urllib2 util utils venv winreg winsound"_s
            .split(u' ');
    static const QRegularExpression valid(uR"(^[A-Za-z](?:\w{0,62}[A-Za-z0-9])?\z)"_s);
    if (known.contains(module))
        return known[module];
    // For a dotted name, the package is there and lacks that part.
    if (!module.contains(valid) || notPackages.contains(module))
        return {};
    return QString(module).replace(u'_', u'-');
}

bool isOwnModule(const SkillInfo &skill, const QString &module)
{
    const auto namesModule = [&](const QString &script) {
        return script.chopped(3).split(u'/').contains(module);
    };
    return isPresent(skill.folder() + u'/' + module + "/__init__.py")
           || std::ranges::any_of(declaredPackagesOf(skill.path).scripts, namesModule);
}

std::optional<MissingPackage> missingInPython(const QString &module, const SkillInfo &skill,
                                              const Toolchain &toolchain)
{
    const QString name = distributionForModule(module);
    if (name.isEmpty() || isOwnModule(skill, module))
        return {};
    const VirtualEnvironment environment(toolchain, skill);
    if (environment.includes(name) && environment.isReady())
        return {};
    QString command = environmentCommandFor(skill);
    if (!environment.includes(name))
        command += " --add " + name;
    return MissingPackage{MissingPackage::Language::Python, module, name, skill, command};
}

std::optional<MissingPackage> missingInNode(const QString &module, const SkillInfo &skill,
                                            const Toolchain &toolchain)
{
    const QString name = module.section(u'/', 0, module.startsWith(u'@') ? 1 : 0);
    if (!isNodePackageName(name) || isPresent(toolchain.nodePrefix() + "/node_modules/" + name))
        return {};
    return MissingPackage{MissingPackage::Language::Node, name, name, skill,
                          u"npm install --ignore-scripts --prefix %1 %2"_s.arg(
                              quotedForShell(toolchain.nodePrefix()), name)};
}

} // namespace

bool mentionsFailedImport(const QString &output)
{
    return output.contains(u"No module named") || output.contains(u"Cannot find ");
}

QList<MissingPackage> missingPackagesIn(const QString &output, const SkillInfo &skill,
                                        const Toolchain &toolchain)
{
    static const QRegularExpression failure(
        uR"(\bModuleNotFoundError:\ No\ module\ named\ '(?<python>[\w.]{1,100})'(?!;)
            |/python[\d.]*:\ No\ module\ named\ (?<program>\w{1,100})$
            |^Error(?:\ \[ERR_MODULE_NOT_FOUND\])?:\ Cannot\ find\ (?:module|package)
             \ '(?<node>[^'\n]{1,300})')"_s,
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::MultilineOption);
    QList<MissingPackage> packages;
    QRegularExpressionMatchIterator matches = failure.globalMatch(output);
    for (int i = 0; i < mostImportsRead && matches.hasNext(); ++i) {
        const QRegularExpressionMatch match = matches.next();
        const std::optional<MissingPackage> package =
            match.hasCaptured(u"node")
                ? missingInNode(match.captured(u"node"), skill, toolchain)
                : missingInPython(match.captured(u"python") + match.captured(u"program"), skill,
                                  toolchain);
        if (package
            && std::ranges::none_of(packages,
                                    std::bind_front(&MissingPackage::isSameAs, &*package)))
            packages.append(*package);
    }
    return packages;
}

} // namespace sw
