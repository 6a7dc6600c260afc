#include "core/eval/armstate.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/cases/casejson.h"
#include "core/library/readablefiles.h"
#include "core/run/offers.h"
#include "core/work/projectcopy.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>

namespace sw {
namespace {

/// Read again only when the file has changed.
QString digestOfFile(const QString &path)
{
    thread_local QCache<size_t, QString> digests(10 * limits::skillFolderEntries);
    const size_t stamp = fileStamp(path, qHash(path));
    if (!digests.contains(stamp)) {
        QFile file(path);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (file.open(QIODevice::ReadOnly))
            hash.addData(&file);
        digests.insert(stamp, new QString(hash.result().toHex()));
    }
    return *digests[stamp];
}

/// A draft hashes the same as it will once it is saved.
QJsonArray stateOfSkill(const Skill &skill, bool runsScript, bool offersScripts)
{
    QStringList files = allReadableFiles(skill);
    QJsonArray state = {Skill::contentHashOf(skill.text)};
    if (runsScript || (offersScripts && !scriptsAmong(files).isEmpty())) {
        files += filesForScripts(skill).value_or(QStringList());
        files.removeAll(QFileInfo(skill.path).fileName());
        state.append(
            QString::number(fileStamp(skill.folder() + "/node_modules/.package-lock.json")));
    }
    files.sort();
    files.removeDuplicates();
    for (const QString &file : std::as_const(files)) {
        const QString path = skill.folder() + u'/' + file;
        const std::optional<QString> draft = skill.unsavedText(path);
        state.append(QJsonArray{file, draft ? Skill::contentHashOf(*draft) : digestOfFile(path)});
    }
    return state;
}

QString stampOfOffer(const Offer &offer, const Catalog &catalog, LibraryDepth depth)
{
    size_t stamp = fileStamp(offer.path);
    const CatalogEntry *entry = catalog.entryAt(offer.path);
    if (depth == LibraryDepth::AllFiles && entry && entry->skill.form != SkillForm::Loose) {
        const QString folder = entry->skill.folder();
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            // Skip the cases, which may change before a run is resumed. Summing makes the order
            // irrelevant.
            if (const QString path = files.next(); !path.startsWith(folder + "/evals/"))
                stamp += fileStamp(path, qHash(path));
        }
    }
    return QString::number(stamp);
}

QJsonArray stateOfSetup(const Arm &arm, const SkillSet &skills, LibraryDepth depth, bool runsScript)
{
    Setup shape = arm.setup;
    for (SkillChoice &choice : shape.skills)
        choice.usesDraft = false; // The content hashes identify what runs.
    QJsonArray state = {setupToJson(shape), arm.provider.baseUrl.toString(), arm.provider.modelFile,
                        int(arm.provider.protocol), arm.provider.callsTools};
    if (!arm.setup.project.isEmpty())
        state.append(QString::number(stampOfProject(arm.setup.project)));
    for (const ResolvedSkill &resolved : skills.resolveOrEmpty(arm.setup))
        state.append(stateOfSkill(resolved.skill, runsScript || arm.setup.usesWorkFolder,
                                  skills.offersScripts));
    const QList<Offer> offers =
        arm.setup.loadsOnDemand ? offersFor(arm.setup, skills) : QList<Offer>();
    for (const Offer &offer : offers) {
        if (offers.size() <= limits::wholeCatalogSkills || skills.drafts.contains(offer.path))
            state.append(stateOfSkill(skills.loadOrEmpty(offer.choice), arm.setup.usesWorkFolder,
                                      skills.offersScripts));
        else
            state.append(stampOfOffer(offer, skills.catalog, depth));
    }
    return state;
}

} // namespace

QJsonArray stateOfCase(const TestCase &test)
{
    QJsonArray state = {test.prompt, test.expectedOutput,
                        QJsonArray::fromStringList(test.expectations), test.parameters};
    for (const Check &check : test.checks)
        state.append(check.toJson());
    // A plain case keeps the key under which earlier versions stored its answers.
    if (test.loading != Loading::Pinned)
        state.append(test.isNegative() ? QJsonValue(false) : int(test.loading));
    const TestCase extras{.inlineFiles = test.inlineFiles,
                          .setup = test.setupCommand(),
                          .followUps = test.followUps,
                          .standIns = test.standIns};
    if (extras != TestCase())
        state.append(caseToJson(extras));
    for (const ToolStandIn &tool : test.standIns.tools)
        state.append(QJsonArray::fromStringList(tool.fixtures.keys() + tool.fixtures.values()));
    if (!test.source.isEmpty()) {
        const CaseSettings &settings = test.settings;
        state << settings.isReadOnly << settings.systemPrompt << toJson(settings.maxRounds)
              << toJson(settings.seconds)
              << QJsonArray::fromStringList(settings.variables.keys()
                                            + settings.variables.values());
        for (const auto &[message, answer] : settings.history)
            state << message << answer;
    }
    return state;
}

QString stateOf(const Arm &arm, const SkillSet &skills, LibraryDepth depth)
{
    QJsonArray state = stateOfSetup(arm, skills, depth, false);
    if (!arm.backend)
        return hashOf(state);
    if (const QString definition = arm.backend->definition(); !definition.isEmpty())
        state.append(definition);
    for (const Backend::Part &part : arm.backend->parts()) {
        const auto named = std::ranges::find(arm.others, part.setup.provider, &Provider::name);
        state.append(stateOfSetup({part.setup, named == arm.others.end() ? Provider() : *named},
                                  skills, depth, part.runsScript));
    }
    return hashOf(state);
}

} // namespace sw
