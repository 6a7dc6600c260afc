#include "core/eval/caseinputs.h"

#include "core/base/digest.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/tools/skilltext.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace sw {

namespace {

/// The folder of the work folder in which the case's message expects what is in `evals/files`.
QString inputFolderFor(const QString &prompt)
{
    static const QRegularExpression named(
        uR"((?<![\w./-])(?:/workspace/(input/)|(?:/workspace/|\./)?((?:\w[\w.-]*/)*evals/files/)))"_s);
    const QRegularExpressionMatch match = named.match(prompt);
    return match.captured(match.lastCapturedIndex());
}

/// Where a file or folder goes in the work folder. `path` is from the skill's folder.
QString placeOf(const QString &path, const QString &written, const TestCase &test)
{
    static const QString usualFolder = u"evals/files"_s;
    if (written.endsWith("/."))
        return {};
    if (liesWithin(path, usualFolder))
        return QDir::cleanPath(inputFolderFor(test.prompt) + path.mid(usualFolder.size() + 1));
    return path.contains(u'/') && test.prompt.contains(path) ? path : lastComponentOf(path);
}

Result<> attach(const ScriptFile &file, CaseReader::Room room, Question &question)
{
    const Result<Attachment> attachment =
        attachmentOf(file.name, file.data, room != CaseReader::Room::Message);
    if (!attachment)
        return fail(attachment.error().message + u' ' + Tr::tr("This case needs a work folder."),
                    "needs-work");
    question.attachments.append(*attachment);
    return {};
}

} // namespace

CaseReader::CaseReader(Skill skill)
    : m_skill(std::move(skill))
{
}

Result<CaseInputs> CaseReader::read(const TestCase &test, Room room)
{
    CaseInputs inputs{{test.prompt},
                      {.setup = test.setupCommand(),
                       .standIns = test.standIns,
                       .variables = test.settings.variables,
                       .usesWorkspacePath = test.prompt.contains("/workspace")
                                            || test.setupCommand().contains("/workspace")}};
    if (test.settings.isReadOnly)
        inputs.fixture.withheldTools = {"Bash", "Write", "Edit", runSkillScriptTool};
    for (const QString &path : test.settings.sentFiles) {
        const Suite &suite = suiteOf(test);
        if (const auto found = suite.finder.find(suite.folderName + u'/' + path); !found)
            return fail(found.error());
    }
    Result<> done;
    if (test.settings.takesAllFiles && QFileInfo::exists(m_skill.folder() + "/evals/files"))
        done = addFiles(test, "evals/files", false, room, inputs);
    for (const QString &written : test.files) {
        if (done)
            done = addFiles(test, written, true, room, inputs);
    }
    for (const auto &[path, content] : test.inlineFiles) {
        const ScriptFile file{path, content.toUtf8()};
        inputs.startingFiles.append(file);
        if (done)
            done = attach(file, room, inputs.question);
    }
    if (done)
        done = addReferences(test, inputs);
    const bool hasCommand =
        std::ranges::count(test.allChecks(), Check::Type::Command, &Check::type) > 0;
    if (done && (hasCommand || test.settings.setupReadsEvals)) {
        Suite &suite = suiteOf(test);
        done = copyEvals(suite);
        inputs.evals = suite.copy;
        inputs.fixture.evalsForSetup = test.settings.setupReadsEvals ? suite.copy : nullptr;
        inputs.digests.append(suite.copyDigest);
    }
    return done.map([&] { return std::move(inputs); });
}

QString CaseReader::referenceAt(const TestCase &test, const QString &path)
{
    const Suite &suite = suiteOf(test);
    const Result<CaseFileFinder::Found> found = suite.finder.find(path);
    return found && !found->isFolder && liesWithin(found->path, suite.folderName) ? found->path
                                                                                  : QString();
}

CaseReader::Suite &CaseReader::suiteOf(const TestCase &test)
{
    auto known = m_suites.find(test.suiteFolder);
    if (known != m_suites.end())
        return known->second;
    // A plugin's cases may use its files as a skill's may use the skill's.
    Skill plugin;
    plugin.path = parentOf(test.suiteFolder) + "/SKILL.md";
    const QString name =
        test.suiteFolder.isEmpty() ? u"evals"_s : lastComponentOf(test.suiteFolder);
    const Suite suite{CaseFileFinder(test.suiteFolder.isEmpty() ? m_skill : plugin, name), name};
    return m_suites.emplace(test.suiteFolder, suite).first->second;
}

Result<CaseReader::Contents> CaseReader::contentsOf(Suite &suite, const QString &path)
{
    if (const auto known = suite.files.constFind(path); known != suite.files.cend())
        return *known;
    return suite.finder.read(path).and_then([&](const QByteArray &bytes) -> Result<Contents> {
        m_bytes += bytes.size();
        if (m_bytes > limits::skillFolderBytes)
            return fail(Tr::tr("The files of all cases pass the limit of %1 MiB.")
                            .arg(limits::skillFolderBytes / limits::MiB),
                        "limit");
        return *suite.files.insert(path, {bytes, sha256Of(bytes).toHex()});
    });
}

/// Of files that are not `isListed`, the case is only about those that its message names.
Result<> CaseReader::addFiles(const TestCase &test, const QString &written, bool isListed,
                              Room room, CaseInputs &inputs)
{
    Suite &suite = suiteOf(test);
    const Result<CaseFileFinder::Found> found = suite.finder.find(written);
    if (!found)
        return fail(found.error());
    if (!found->withheld.isEmpty())
        inputs.limitations.append(
            Tr::tr("Left out, being private or a link that cannot be followed: %1.")
                .arg(abridged(found->withheld.join(", "), 300)));
    const bool hasFolder = room == Room::WorkFolder;
    const QString place = found->isFolder || hasFolder ? placeOf(found->path, written, test)
                                                       : lastComponentOf(found->path);
    for (const QString &path : found->files) {
        const bool isRelevant = isListed || test.prompt.contains(lastComponentOf(path));
        if (!isRelevant && !hasFolder)
            continue;
        const Result<Contents> contents = contentsOf(suite, path);
        if (!contents)
            return fail(contents.error());
        const ScriptFile file{joinedPath(place, path.mid(found->path.size() + 1)), contents->bytes};
        inputs.digests.append(QJsonArray{file.name, contents->digest});
        if (isRelevant)
            inputs.startingFiles.append(file);
        const bool isTooLarge = file.data.size() > limits::messageBytes / 2;
        if (hasFolder && (found->isFolder || isTooLarge))
            inputs.fixture.files.append(file);
        else if (const Result<> attached = attach(file, room, inputs.question);
                 !attached && isListed)
            return attached;
        else if (!attached)
            inputs.limitations.append(attached.error().message);
        if (hasFolder && isTooLarge && !found->isFolder)
            inputs.question.text += u"\n\n[Attached: /work/%1]"_s.arg(place);
    }
    if (hasFolder && isListed && found->isFolder && !place.isEmpty())
        inputs.question.text += u"\n\n[Attached: /work/%1/]"_s.arg(place);
    return {};
}

Result<> CaseReader::addReferences(const TestCase &test, CaseInputs &inputs)
{
    static const QRegularExpression pathInEvals(uR"((?<![\w./-])evals/(?!files/)([\w./-]*\w))"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
    QStringList sentences = test.expectations;
    for (const FollowUp &followUp : test.followUps)
        sentences += followUp.expectations;
    // Both arms' judges need it for "Follows the steps in SKILL.md", but not for "Reads SKILL.md".
    const auto isAboutInstructions = [](const QString &text) {
        return text.contains("SKILL.md") && !text.startsWith(skillOnlyMark);
    };
    if (std::ranges::any_of(sentences, isAboutInstructions))
        inputs.references.append({"SKILL.md", m_skill.text.toUtf8()});
    for (const QRegularExpressionMatch &match : pathInEvals.globalMatch(sentences.join(u'\n'))) {
        Suite &suite = suiteOf(test);
        const QString path = referenceAt(test, suite.folderName + u'/' + match.captured(1));
        if (path.isEmpty())
            continue;
        const Result<Contents> contents = contentsOf(suite, path);
        if (!contents)
            return fail(contents.error());
        putFile(inputs.references, {match.captured(), contents->bytes});
        inputs.digests.append(contents->digest);
    }
    return {};
}

/// A copy has no private files, and stays as it is while the cases run.
Result<> CaseReader::copyEvals(Suite &suite)
{
    if (suite.copy)
        return {};
    const auto copy = std::make_shared<ScratchFolder>();
    const Result<CaseFileFinder::Found> found =
        copy->status().and_then([&] { return suite.finder.findAll(); });
    if (!found)
        return fail(found.error());
    QJsonArray digests;
    for (const QString &path : found->files) {
        const QString name = path.mid(found->path.size() + 1);
        const Result<Contents> contents = contentsOf(suite, path);
        const bool isScript = isScriptName(name) || (contents && contents->bytes.startsWith("#!"));
        if (const Result<> written = contents.and_then([&](const Contents &read) {
                return copy->write(name, isScript ? asPlainText(read.bytes) : read.bytes);
            });
            !written)
            return written;
        if (isScript)
            QFile::setPermissions(copy->path() + u'/' + name,
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        // An edit to one case must not outdate the answers to the others.
        if (name != "evals.json")
            digests.append(QJsonArray{name, contents->digest});
    }
    suite.copy = copy;
    suite.copyDigest = hashOf(digests);
    return {};
}

} // namespace sw
