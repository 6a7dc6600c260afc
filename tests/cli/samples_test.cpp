#include "core/lint/clients.h"
#include "core/share/archive.h"
#include "core/share/installing.h"
#include "core/share/packing.h"
#include "core/skill/skillreader.h"
#include "core/store/home.h"
#include "core/versions/skillfolder.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/promises.h"
#include "tests/support/scratch.h"

#include <QDir>

using namespace sw;
using namespace sw::test;

namespace {

QHash<QString, QJsonObject> byPath(const QStringList &arguments)
{
    CliRun run(arguments);
    run.exitCode();
    QHash<QString, QJsonObject> skills;
    for (const QJsonValue skill : run.json().toArray())
        skills.insert(skill["path"].toString(), skill.toObject());
    return skills;
}

bool has(const QJsonObject &skill, const QString &severity)
{
    const QJsonArray diagnostics = skill["diagnostics"].toArray();
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [&](const QJsonValue &each) { return each["severity"] == severity; });
}

} // namespace

/// Other people's skills, which the project does not hold. Each folder of them has an
/// expected.jsonl with a line of `list --json` for each skill.
class SamplesTest final : public QObject
{
    Q_OBJECT

    const QDir samples{
        QDir::cleanPath(qEnvironmentVariable("SKILLWRIGHT_SAMPLES", SOURCE_DIR "/../shared/data"))};
    Scratch scratch;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QString &name : samples.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (samples.exists(name + "/expected.jsonl"))
                QTest::newRow(qPrintable(name)) << samples.absoluteFilePath(name);
        }
    }

    void initTestCase()
    {
        if (!samples.exists())
            QSKIP("There is no folder of samples.");
    }

    void eachIsReadAsExpected()
    {
        QFETCH_GLOBAL(QString, folder);
        const auto listed = byPath({"list", "--json", "--library", folder});
        const auto linted = byPath({"lint", "--json", "--client", "spec", folder});
        const QByteArrayList lines = scratch.read(folder + "/expected.jsonl").trimmed().split('\n');
        QCOMPARE(listed.size(), lines.size());
        for (const QByteArray &line : lines) {
            QJsonObject expected = QJsonDocument::fromJson(line).object();
            const QString path = folder + u'/' + expected.take("path").toString();
            expected.remove("yaml_ok"); // Of another parser.
            QJsonObject found = listed[path];
            found["flagged"] = has(found, "warning") || has(found, "error");
            found["clean"] = !has(found, "error");
            found["spec_valid"] = !has(linted[path], "error");
            for (auto field = expected.constBegin(); field != expected.constEnd(); ++field)
                QVERIFY2(field->isNull() || found.value(field.key()) == *field,
                         qPrintable(path + ": " + field.key()));
        }
    }

    /// client-truth.jsonl has what the real clients listed.
    void verdictsAgreeWithTheClients()
    {
        QFETCH_GLOBAL(QString, folder);
        QHash<QString, QHash<QString, QJsonObject>> verdicts;
        for (const QByteArray &line :
             scratch.read(samples.filePath("client-truth.jsonl")).split('\n')) {
            const QJsonDocument truth = QJsonDocument::fromJson(line);
            const QString path = samples.filePath(truth["path"].toString());
            const QString client = truth["client"].toString();
            if (!path.startsWith(folder + u'/') || !findClient(client))
                continue;
            if (!verdicts.contains(client))
                verdicts.insert(client, byPath({"lint", "--json", "--client", client, folder}));
            const QJsonObject &ours = verdicts[client][path];
            const QByteArray findings = QJsonDocument(ours).toJson();
            const bool isHidden = findings.contains("manual-only")
                                  || findings.contains("path-scoped") || findings.contains("gated");
            QVERIFY2(ours.isEmpty() || isHidden || has(ours, "error") != truth["listed"].toBool(),
                     qPrintable(client + ": " + path));
        }
    }

    void eachKeepsThePromises()
    {
        QFETCH_GLOBAL(QString, folder);
        for (const QString &path : byPath({"list", "--json", "--library", folder}).keys()) {
            QString broken = brokenPromiseOfReading(scratch.read(path), path);
            const Skill skill = loadSkill(path);
            for (const FieldPath &field : {FieldPath{"name"},
                                           {"description"},
                                           {"version"},
                                           {"license"},
                                           {"instructions"},
                                           {"parameters", "tone", "default"}}) {
                if (!skill.firstError())
                    broken +=
                        brokenPromiseOfEditing(skill, field, "Use when: \"它\" #1 [x]", false);
            }
            QVERIFY2(broken.isEmpty(), qPrintable(path + ": " + broken.left(600)));
        }
    }

    void eachSurvivesPackingAndInstalling()
    {
        QFETCH_GLOBAL(QString, folder);
        for (const QString &path : byPath({"list", "--json", "--library", folder}).keys()) {
            if (loadSkill(path).form == SkillForm::Sectioned || !path.endsWith("/SKILL.md"))
                continue;
            const QTemporaryDir into;
            const QString archive = into.filePath("packed.skill");
            const ExportedSkill packed =
                packOf(entryFor(path, Catalog()), false, {"SKILL.md"}).value();
            QVERIFY(writeArchive(archive, packed.folderName, packed.files));
            const SourceOffer offer = SourceOffer::fetch({archive}).value();
            const InstallPlan placement =
                InstallPlan::ofPackage(offer, Package::read(offer, *offer.topSkill()).value(),
                                       into.path())
                    .value();
            QVERIFY(applyInstallPlan(Home::standard(), placement));
            const Install &installed = placement.install;
            QVERIFY2(scratch.read(installed.folder + "/SKILL.md") == scratch.read(path),
                     qPrintable(path));
        }
    }
};

SW_SUITE(SamplesTest)
#include "samples_test.moc"
