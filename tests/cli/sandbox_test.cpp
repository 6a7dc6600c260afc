#include "core/library/toolchain.h"
#include "tests/support/clirun.h"
#include "tests/support/scriptrig.h"
#include "tests/support/variable.h"

#include <QUuid>

using namespace sw;
using namespace sw::test;

/// `skillwright-cli script`, in the real bubblewrap.
class SandboxTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<CliRun> cli;

    int run(const QStringList &words, const QByteArray &input = {})
    {
        cli.emplace(QStringList{"script"} + words, input);
        return cli->exitCode(120'000);
    }

    int runShell(const QByteArray &code, const QStringList &more = {}, const QString &fields = {})
    {
        writeScript(*scratch, "a.sh", code, fields);
        return run(QStringList{"tool", "scripts/a.sh"} + more);
    }

    static QByteArray fetching(const ScriptedServer &server)
    {
        return "python3 -c 'import urllib.request as r; print(r.urlopen(\""
               + server.baseUrl().toUtf8() + "/models\").status)'";
    }

private slots:
    void init() { scratch.emplace(); }

    void argumentsAndInputArriveAsTheyAre_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("python") << "a.py"
                                << "import sys; print(*sys.argv[1:], input(), sep='|')"_ba;
        QTest::newRow("node")
            << "a.js"
            << "console.log([...process.argv.slice(2), require('fs').readFileSync(0)].join('|'))"_ba;
        QTest::newRow("shell, as Notepad saves it")
            << "a.sh" << "\xEF\xBB\xBFIFS='|'\r\necho \"$*|$(cat)\"\r\n"_ba;
    }

    void argumentsAndInputArriveAsTheyAre()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, code);
        writeScript(*scratch, name, code);
        QCOMPARE(run({"tool", name, "--", "a b", "$(id);*", "", "--json", "中文"}, "输入"), 0);
        QCOMPARE(cli->out(), "a b|$(id);*||--json|中文|输入\n");
    }

    void itSeesNothingOutside()
    {
        const QString outside = scratch->write("diary.txt", "private");
        for (const char *file : {".env", "evals/evals.json", "credentials.json", ".git/config"})
            scratch->write("home/skills/tool/"_L1 + file, "private");
        scratch->write("home/skills/tool/data/table.csv", "shared");
        QVERIFY(QFile::link(outside, scratch->path("home/skills/tool/data/link.txt")));
        QVERIFY(QFile::link(".env", scratch->path("home/skills/tool/settings.txt")));
        QCOMPARE(runShell("cat \"$1\" /etc/shadow; cut -d: -f1 /etc/passwd; ls /home /root; cd "
                          "/skill; find . -type f | sort",
                          {outside}),
                 0);
        QCOMPARE(cli->out(), "script\n./SKILL.md\n./data/table.csv\n./scripts/a.sh\n");
    }

    void itWritesOnlyToItsOwnFolders()
    {
        QCOMPARE(runShell("for d in /skill /skill/scripts /usr / /dev /work /tmp; do "
                          "touch $d/new 2>/dev/null && echo $d; done"),
                 0);
        QCOMPARE(cli->out(), "/work\n/tmp\n");
        QVERIFY(!scratch->has("home/skills/tool/new"));
    }

    void theNetworkNeedsARequestAndAFlag()
    {
        const ScriptedServer server;
        QCOMPARE(runShell(fetching(server), {"--allow-network"}), 1);
        VERIFY_CONTAINS(cli->err(), "does not ask for the network");
        QCOMPARE(runShell(fetching(server), {}, "permissions: {network: true}"), 1);
        VERIFY_CONTAINS(cli->err(), "asks for the network, which was not granted");
        QVERIFY(server.gets.empty());
        QCOMPARE(runShell(fetching(server), {"--allow-network"}, "permissions: {network: true}"),
                 0);
        QCOMPARE(cli->out(), "200\n");
    }

    void itSeesOnlyGrantedVariablesAndNeverAKey()
    {
        const Variable key("SKILLWRIGHT_API_KEY", "the-providers-key");
        const Variable copy("COPY", "the-providers-key");
        const Variable token("TOKEN", "the-users-token");
        const QByteArray code = "env; cat /proc/*/environ /proc/*/cmdline";
        const QString asks = "permissions: {env: [TOKEN, COPY]}";
        QCOMPARE(runShell(code, {}, asks), 0);
        QVERIFY(!cli->out().contains("the-") && !cli->out().contains(scratch->path()));
        QCOMPARE(runShell(code, {"--allow-env", "COPY"}, asks), 2);
        VERIFY_CONTAINS(cli->err(), "holds a provider's key");
        QCOMPARE(runShell("echo ${#TOKEN} $TOKEN", {"--allow-env", "TOKEN", "--json"}, asks), 0);
        QCOMPARE(cli->json()["stdout"], "15 $TOKEN\n");
    }

    void aFolderIsReadOnlyUnlessGrantedForWriting()
    {
        scratch->write("notes/a.txt", "hello");
        const QByteArray code = "cd $CHOSEN_FOLDER && cat a.txt && touch b.txt";
        const QString asks = "permissions: {folder: true}";
        QCOMPARE(runShell(code, {"--allow-folder", scratch->path("notes")}, asks), 1);
        QCOMPARE(cli->out(), "hello");
        QCOMPARE(
            runShell(code, {"--allow-folder", scratch->path("notes"), "--allow-writing"}, asks), 0);
        QVERIFY(scratch->has("notes/b.txt"));
        for (const QString &tooWide : {scratch->path(), u"/"_s})
            QCOMPARE(runShell(code, {"--allow-folder", tooWide}, asks), 2);
    }

    void nothingOutlivesItsRun_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"exit", "timeout", "stop", "crash"})
            QTest::newRow(ending) << ending;
    }

    void nothingOutlivesItsRun()
    {
        QFETCH(QString, ending);
        const QByteArray mark = QUuid::createUuid().toByteArray(QUuid::Id128);
        writeScript(
            *scratch, "a.sh",
            "(setsid bash -c 'trap \"\" TERM HUP; echo up; touch /tmp/up; sleep 100; :' " + mark
                + " &); "
                + (ending == "exit" ? "until [ -e /tmp/up ]; do sleep 0.01; done" : "sleep 100"),
            ending == "timeout" ? "timeout: 1" : "");
        const Variable temp("TMPDIR", scratch->path());
        cli.emplace(QStringList{"script", "tool", "a.sh"});
        TRY_VERIFY_CONTAINS(cli->out(), "up");
        if (ending == "stop" || ending == "crash") {
            QVERIFY(isAnyRunning(mark));
            ending == "stop" ? cli->process.terminate() : cli->process.kill();
        }
        QCOMPARE(cli->exitCode(), ending == "crash" ? -1 : int(ending != "exit"));
        QTRY_VERIFY(!isAnyRunning(mark));
        if (ending == "timeout")
            VERIFY_CONTAINS(cli->err(), "limit of 1 s");
        if (ending != "crash")
            QCOMPARE(QDir(scratch->path()).entryList({"skillwright-*"}), QStringList());
    }

    void limitsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("output") << "yes"_ba << "1 MiB of output";
        QTest::newRow("memory") << "python3 -c 'bytearray(3 << 30)'"_ba << "MemoryError";
        QTest::newRow("processes")
            << "for i in {1..300}; do sleep 30 & done; wait"_ba << "256 processes";
        QTest::newRow("disk") << "truncate -s 300M a /tmp/b; sleep 30"_ba << "512 MiB on disk";
    }

    void limitsAreNamed()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, message);
        QCOMPARE(runShell(code), 1);
        VERIFY_CONTAINS(cli->err(), message);
        QVERIFY(cli->out().size() <= 1024 * 1024);
    }

    void writtenFilesAreSavedAndReplaceNothing()
    {
        const QString outside = scratch->write("diary.txt", "private");
        scratch->write("out/copy.bin", "mine");
        QCOMPARE(runShell("cp in.bin copy.bin; mkdir 图; echo x >图/a.txt; ln -s \"$1\" link; "
                          "ln -s \"${1%/*}\" folder; mkfifo pipe",
                          {"--attach", scratch->write("in.bin", "\0\xFF\r\n"_ba), "--save-files",
                           scratch->path("out"), outside}),
                 0);
        QCOMPARE(QDir(scratch->path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"copy-2.bin", "copy.bin", "图"}));
        QCOMPARE(scratch->read("out/copy-2.bin"), "\0\xFF\r\n"_ba);
        QCOMPARE(scratch->read("out/copy.bin"), "mine");
    }

    void withoutASandboxNothingRunsUnasked()
    {
        const QString fake =
            scratch->write("bin/bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1");
        QFile::setPermissions(fake, QFile::ReadOwner | QFile::ExeOwner);
        const Variable path("PATH", scratch->path("bin"));
        const QByteArray code = "touch " + scratch->path("ran").toUtf8();
        QCOMPARE(runShell(code), 2);
        VERIFY_CONTAINS(cli->err(), "no namespaces");
        QVERIFY(!scratch->has("ran"));
        QCOMPARE(runShell(code, {"--allow-unsandboxed"}), 0);
        VERIFY_CONTAINS(cli->err(), "without a sandbox");
        QVERIFY(scratch->has("ran"));
    }

    void onlyAnIdempotentSkillIsRetried()
    {
        writeScript(*scratch, "a.sh", "ls >&2; touch left; cat >&2; exit 1");
        QCOMPARE(run({"tool", "a.sh"}, "tried\n"), 1);
        QCOMPARE(cli->err().count("tried"), 1);
        writeScript(*scratch, "b.sh", {}, "idempotent: true");
        QCOMPARE(run({"tool", "a.sh"}, "tried\n"), 1);
        QCOMPARE(cli->err().count("tried"), 3);
        QCOMPARE(cli->err().count("left"), 1); // As a written file, and in no later attempt's list.
    }

    void wrongCallsAreRefused()
    {
        writeScript(*scratch, "a.sh", "echo hi");
        scratch->write("home/skills/other.sh", "echo hi");
        scratch->write("home/skills/tool/evals/b.sh", "echo hi");
        for (const char *script : {"../other.sh", "evals/b.sh", "SKILL.md", "none.py"}) {
            QCOMPARE(run({"tool", script, "--json"}), 2);
            VERIFY_CONTAINS(cli->json()["error"].toString(), "It has: scripts/a.sh.");
        }
    }

    void twoSkillsHaveTwoVersionsOfAPackage()
    {
        const LocalWheels wheels(*scratch);
        scratch->writeSkill("old", "Old", "requires: [swdemo==1.0, python>=3]");
        scratch->writeSkill("new", "New");
        scratch->write("home/skills/new/requirements.txt", "swdemo>=2 # The latest\r\n");
        for (const QString skill : {"old", "new"})
            scratch->write("home/skills/" + skill + "/v.py",
                           "import swdemo; print(swdemo.VERSION)");
        QCOMPARE(run({"old", "v.py"}), 1);
        VERIFY_CONTAINS(cli->err(), "--make-environment");
        for (const char *skill : {"old", "new"})
            QVERIFY2(run({skill, "v.py", "--make-environment"}) == 0, qPrintable(cli->err()));
        QCOMPARE(cli->out(), "2.0\n");
        QCOMPARE(run({"old", "v.py"}), 0);
        QCOMPARE(cli->out(), "1.0\n");
        QCOMPARE(QDir(scratch->path("home/skills/old")).entryList(QDir::Dirs | QDir::Hidden).size(),
                 2);
        cli.emplace(QStringList{"list", "--json", "--library", scratch->path("home/skills/old")});
        QCOMPARE(cli->exitCode(), 0);
        QCOMPARE(cli->json()[0]["available"], true);
    }

    void anAddedPackageStaysWithItsSkill()
    {
        const LocalWheels wheels(*scratch);
        writeScript(*scratch, "a.py", "import swdemo; print(swdemo.VERSION)");
        QCOMPARE(run({"tool", "a.py"}), 1);
        VERIFY_CONTAINS(cli->err(), "SKILL.md --add swdemo");
        const auto environment = [this](const QStringList &words) {
            cli.emplace(QStringList{"environment", "tool", "--json"} + words);
            return cli->exitCode(120'000);
        };
        QCOMPARE(environment({"--add=--index-url=x"}), 2);
        QCOMPARE(environment({"--add", "absent"}), 1);
        QCOMPARE(environment({"--add", "swdemo<2"}), 0);
        QCOMPARE(compactJson(cli->json()["added"]), "[\"swdemo<2\"]");
        QVERIFY(
            QDir().rename(scratch->path("home/skills/tool"), scratch->path("home/skills/moved")));
        QCOMPARE(run({"tool", "a.py"}), 0);
        QCOMPARE(cli->out(), "1.0\n");
        QCOMPARE(environment({"--forget-added"}), 0);
        QCOMPARE(run({"tool", "a.py"}), 1);
    }

    void nodeFindsWhatItsRemedyInstalls()
    {
        writeScript(*scratch, "a.mjs", "import x from 'swdemo'; console.log(x)");
        QCOMPARE(run({"tool", "a.mjs"}), 1);
        VERIFY_CONTAINS(cli->err(),
                        "--prefix " + scratch->path("home/environments/node") + " swdemo");
        scratch->write("home/environments/node/node_modules/swdemo/index.js",
                       "module.exports = 'here'");
        QCOMPARE(run({"tool", "a.mjs"}), 0);
        QCOMPARE(cli->out(), "here\n");
    }

    void aToolFolderIsReadOnlyAndLeadsThePath()
    {
        const QString python = makeOwnPython(*scratch, "mine-1.0");
        QVERIFY(storeToolFolders(scratch->home(), {python}));
        writeScript(*scratch, "a.py",
                    "import os, sys; print(sys.prefix, os.access(sys.prefix, os.W_OK), "
                    "os.listdir(sys.prefix + '/..'))");
        QCOMPARE(run({"tool", "a.py"}), 0);
        QCOMPARE(cli->out(), python + " False ['python']\n");
    }

    void javaFindsItsSettingsAndItsHome()
    {
        if (!QFileInfo::exists("/usr/bin/javac"))
            QSKIP("No JDK is installed.");
        scratch->write("home/skills/tool/scripts/A.java",
                       "class A { public static void main(String[] a) throws Exception {"
                       "java.security.MessageDigest.getInstance(\"SHA-256\");"
                       "System.out.print(System.getProperty(\"user.home\")); } }");
        QCOMPARE(runShell("java $SKILL_DIR/scripts/A.java"), 0);
        QCOMPARE(cli->out(), "/tmp");
    }

    void libreOfficeCalculates()
    {
        if (!QFileInfo::exists("/usr/lib/libreoffice/program/scalc"))
            QSKIP("LibreOffice Calc is not installed.");
        QCOMPARE(runShell("echo =6*7 >a.csv; soffice --headless --convert-to csv --outdir out "
                          "a.csv >&2; cat out/a.csv"),
                 0);
        QCOMPARE(cli->out(), "42\n");
    }

    void appArmorsRefusalComesWithItsRemedy()
    {
        const QString fake = scratch->write(
            "bin/bwrap",
            "#!/bin/sh\necho bwrap: setting up uid map: Permission denied >&2; exit 1");
        QFile::setPermissions(fake, QFile::ReadOwner | QFile::ExeOwner);
        const Variable path("PATH", scratch->path("bin"));
        QCOMPARE(runShell("true"), 2);
        VERIFY_CONTAINS(cli->err(),
                        "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict\n");
    }

    void noPackageIsBuiltBesideAPassword()
    {
        const ScriptedServer server;
        const LocalWheels wheels(*scratch);
        const Variable index("PIP_EXTRA_INDEX_URL", server.origin().replace("//", "//me:secret@"));
        writeScript(*scratch, "a.py", {}, "requires: ['pk @ " + server.origin() + "/pk.tar.gz']");
        QCOMPARE(run({"tool", "a.py", "--make-environment"}), 1);
        VERIFY_CONTAINS(cli->err(), "hold a password");
        QVERIFY(server.gets.empty());
    }

    void theBundledLogAnalyzerGroupsErrors()
    {
        const QByteArray log = "2026-03-02 10:00:00 INFO 0 errors\r\n"
                               "2026-03-02 10:00:01 ERROR timeout after 30 ms\r\n"
                               "  at error.py\r\n"
                               "2026-03-02 10:00:09 ERROR timeout after 412 ms\r\n"
                               "2026-03-02 10:00:10 警告 队列积压\r\n";
        QCOMPARE(run({"log-analyzer", "digest.py"}, log), 0);
        QCOMPARE(compactJson(cli->json()["levels"]), R"({"error":2,"info":1,"warning":1})");
        QCOMPARE(cli->json()["groups"][0]["count"], 2);
        QCOMPARE(cli->json()["groups"][0]["last_time"], "2026-03-02 10:00:09");
        const QString piped = cli->out();
        QCOMPARE(run({"log-analyzer", "digest.py", "--attach", scratch->write("a.log", log)}), 0);
        QCOMPARE(cli->out(), piped);
        QCOMPARE(
            run({"log-analyzer", "digest.py"}, "{\"msg\":\"error budget\",\"level\":\"info\"}"), 0);
        QCOMPARE(cli->json()["worst_level"], "none");
        QCOMPARE(run({"log-analyzer", "digest.py"}, "ERROR \xB4\xED\xCE\xF3"), 1);
        VERIFY_CONTAINS(cli->err(), "not in UTF-8");
    }

    void theBundledWeatherAsksItsServer()
    {
        ScriptedServer server;
        server.onGet = [](const Exchange &request) {
            request.respond(
                200,
                request.path.startsWith("/v1/search?name=%E6%9D%AD%E5%B7%9E&")
                    ? R"({"results":[{"name":"杭州","country":"中国","latitude":30.3,"longitude":120.2}]})"
                    : R"({"current":{"time":"t","temperature_2m":7.5,"wind_speed_10m":3,"weather_code":63},
                      "daily":{"time":["d"],"weather_code":[3],"temperature_2m_min":[2],
                      "temperature_2m_max":[9],"precipitation_probability_max":[80]}})");
        };
        const Variable url("OPEN_METEO_URL", server.origin());
        const QStringList call = {"weather", "forecast.py", "--allow-env", "OPEN_METEO_URL"};
        QCOMPARE(run(call + QStringList{"杭州"}), 1);
        QVERIFY(server.gets.empty());
        QCOMPARE(run(call + QStringList{"--allow-network", "杭州"}), 0);
        VERIFY_CONTAINS(server.gets.back().path, "/v1/forecast?latitude=30.3&longitude=120.2");
        QCOMPARE(cli->json()["place"], "杭州, 中国");
        QCOMPARE(cli->json()["now"]["condition"], "rain");
        QCOMPARE(cli->json()["days"][0]["high"], 9);
    }

    void aModelRunsScriptsOnlyByAFlag()
    {
        ScriptedServer server;
        writeScript(*scratch, "a.sh", "echo $((6 * $1))");
        const QStringList chat = {"chat",           "--skill", "tool",  "--base-url",
                                  server.baseUrl(), "--model", "small", "Hi"};
        for (const bool isAllowed : {false, true}) {
            server.play({running("scripts/a.sh", {"7"}), answering("Done")});
            cli.emplace(isAllowed ? chat + QStringList{"--allow-scripts"} : chat);
            QCOMPARE(cli->exitCode(), 0);
            QCOMPARE(server.posts.back().tools().contains("run_skill_script"), isAllowed);
            QCOMPARE(server.posts.back().dialogue().last().contains("42"), isAllowed);
            QCOMPARE(cli->err().contains("--allow-scripts"), !isAllowed);
        }
    }
};

SW_SUITE(SandboxTest)
#include "sandbox_test.moc"
