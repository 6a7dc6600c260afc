#include "core/run/setupfile.h"

#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/yaml.h"
#include "core/base/yamlwriter.h"
#include "core/skill/skillreader.h"

#include <QDir>

namespace sw {
namespace {

/// Top-level and direct values stay text until their type is known, so that `model: 4.10` and
/// `version: 1.10` keep their zeros. Inside a value of an array or object, YAML's types apply.
QJsonObject toSetupJson(const YamlNode &root)
{
    QJsonObject json = root.toJsonText().toObject();
    QJsonArray skills = json["skills"].toArray();
    for (qsizetype i = 0; i < skills.size(); ++i) {
        QJsonObject choice = skills[i].toObject();
        QJsonObject values = choice["values"].toObject();
        for (const YamlNode &value : root["skills"].children[i]["values"].children) {
            if (!values.contains(value.key) || value.isScalar())
                continue;
            const bool isJson = root.style == YamlNode::Style::Flow;
            values[value.key] =
                value.nullWord.isEmpty() || isJson ? value.toJson() : value.nullWord;
        }
        if (!values.isEmpty()) {
            choice["values"] = values;
            skills[i] = choice;
            json["skills"] = skills;
        }
    }
    return json;
}

} // namespace

bool isSetupFile(const QString &path)
{
    return isYamlFileName(path) && QFileInfo(path).isFile() && !isLooseSkillFile(path);
}

Result<Setup> setupFromYaml(const YamlNode &root, const QString &path)
{
    const auto makeAbsolute = [&](QString &reference) {
        if (reference.startsWith("./") || reference.startsWith("../"))
            reference = QDir::cleanPath(QFileInfo(path).absoluteDir().filePath(reference));
    };
    return setupFromUserJson(toSetupJson(root)).map([&](Setup setup) {
        for (SkillChoice &choice : setup.skills)
            makeAbsolute(choice.reference);
        makeAbsolute(setup.target.reference);
        return setup;
    });
}

Result<Setup> readSetupFile(const QString &path)
{
    Result<Setup> setup =
        TextFile::read(path, limits::skillFileBytes)
            .and_then([](const TextFile &file) { return parseYaml(file.text()); })
            .and_then([&](const YamlNode &root) { return setupFromYaml(root, path); });
    if (!setup) {
        const Error &error = setup.error();
        const QString place = error.line > 0 ? path + u':' + QString::number(error.line) : path;
        return fail(place + ": " + error.message);
    }
    return setup;
}

Result<> writeSetupFile(const QString &path, const Setup &setup)
{
    // A file may come from a stranger, so it never chooses a folder of the user's.
    Setup portable = setup;
    portable.project.clear();
    return TextFile()
        .write(path, toYaml(YamlNode::fromJson(setupToJson(portable))))
        .map([](const TextFile &) {});
}

} // namespace sw
