#include "core/skill/skill.h"

#include "core/base/digest.h"
#include "core/base/tr.h"

#include <QDir>

namespace sw {

QString severityName(Severity severity)
{
    switch (severity) {
    case Severity::Hint:
        return "hint";
    case Severity::Warning:
        return "warning";
    case Severity::Error:
        return "error";
    }
    Q_UNREACHABLE();
}

Error repairFirst(const Diagnostic &error)
{
    return {Tr::tr("Mend line %1 first. %2").arg(QString::number(error.line), error.message)};
}

QString SkillInfo::folderName() const
{
    const QString folderPath = folder();
    return folderPath.sliced(folderPath.lastIndexOf(u'/') + 1);
}

const Parameter *SkillInfo::parameter(const QString &parameterName) const
{
    const auto found = std::ranges::find(parameters, parameterName, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

const Diagnostic *SkillInfo::firstError() const
{
    const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return found == diagnostics.end() ? nullptr : &*found;
}

qsizetype SkillInfo::problemCount() const
{
    return diagnostics.size()
           - std::ranges::count(diagnostics, Severity::Hint, &Diagnostic::severity);
}

QString Skill::contentHashOf(const QString &content)
{
    return QString::fromLatin1(sha256Of(content.toUtf8()).toHex());
}

TextRange Skill::rangeOf(const YamlNode &node) const
{
    return {yamlRange.value_or(TextRange()).start + node.range.start, node.range.length};
}

QString Skill::contentHash() const
{
    QString content = text;
    for (auto file = unsavedFiles.begin(); file != unsavedFiles.end(); ++file)
        content += QChar::Null + file.key() + QChar::Null + *file;
    return contentHashOf(content);
}

QString Skill::pathWithin(const QString &filePath) const
{
    const QString real = QFileInfo(filePath).canonicalFilePath();
    return real.isEmpty() ? QDir(folder()).relativeFilePath(filePath)
                          : QDir(QDir(folder()).canonicalPath()).relativeFilePath(real);
}

std::optional<QString> Skill::unsavedText(const QString &filePath) const
{
    const auto found =
        unsavedFiles.isEmpty() ? unsavedFiles.end() : unsavedFiles.find(pathWithin(filePath));
    return found == unsavedFiles.end() ? std::nullopt : std::optional(*found);
}

void Skill::report(Severity severity, const QString &code, int line, const QString &message,
                   TextRange range)
{
    diagnostics.append({severity, code, std::max(line, 1), message, range});
}

} // namespace sw
