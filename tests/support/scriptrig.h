#pragma once

#include "core/base/json.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"
#include "tests/support/variable.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>

namespace sw::test {

/// Writes the skill "tool" with one script. `fields` is as for ownFields().
inline void writeScript(const Scratch &scratch, const QString &name, const QByteArray &code,
                        const QString &fields = {})
{
    scratch.writeSkill("tool", "Run the script.", fields.isEmpty() ? fields : ownFields(fields));
    scratch.write("home/skills/tool/scripts/" + name, code);
}

inline Script running(const QString &script, const QStringList &arguments = {})
{
    return calling("run_skill_script",
                   compactJson(QJsonObject{{"skill", "tool"},
                                           {"script", script},
                                           {"arguments", QJsonArray::fromStringList(arguments)}}));
}

/// Whether some process has `word` on its command line.
inline bool isAnyRunning(const QByteArray &word)
{
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString &id) {
        QFile command("/proc/" + id + "/cmdline");
        return command.open(QIODevice::ReadOnly) && command.readAll().contains(word);
    });
}

/// Makes a Python of the user's own in "python", which lists a distribution such as "name-1.0".
/// Returns its folder.
inline QString makeOwnPython(const Scratch &scratch, const QString &distribution)
{
    const QString folder = scratch.path("python");
    QProcess::execute("/usr/bin/python3", {"-m", "venv", "--without-pip", folder});
    const QString version = QDir(folder + "/lib").entryList({"python*"}).value(0);
    scratch.write(
        "python/lib/" + version + "/site-packages/" + distribution + ".dist-info/METADATA", "");
    return folder;
}

/// Wheels of the package "swdemo" in two versions, from which alone pip installs meanwhile.
struct LocalWheels
{
    explicit LocalWheels(const Scratch &scratch)
        : folder("PIP_FIND_LINKS", scratch.path("wheels"))
    {
        for (const QByteArray version : {"1.0", "2.0"}) {
            const QString info = "swdemo-" + version + ".dist-info";
            const QString source = "wheels/" + version + '/';
            scratch.write(source + "swdemo.py", "VERSION = '" + version + "'");
            scratch.write(source + info + "/METADATA",
                          "Metadata-Version: 2.1\nName: swdemo\nVersion: " + version + '\n');
            scratch.write(source + info + "/WHEEL",
                          "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n");
            scratch.write(source + info + "/RECORD", {});
            QProcess::execute("/usr/bin/python3",
                              {"-m", "zipfile", "-c",
                               scratch.path("wheels/swdemo-" + version + "-py3-none-any.whl"),
                               scratch.path(source + "swdemo.py"), scratch.path(source + info)});
        }
    }

    Variable folder;
    Variable noIndex{"PIP_NO_INDEX", "1"};
};

} // namespace sw::test
