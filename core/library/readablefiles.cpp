#include "core/library/readablefiles.h"

#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/library/folderwalk.h"
#include "core/lint/textchecks.h"
#include "core/skill/skillname.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype maxListed = 200;
constexpr qsizetype maxLookedAt = 2000;

bool isPrivate(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^\.|^evals$|^eval_(?:set|queries)\.json$|\.(?:(?:evals|triggers)\.json|env|pem|key)$|^id_[a-z\d]+$|(?:credential|secret|cookie|password)s?(?:\.(?!md$|py$|js$|sh$)\w+)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(pattern);
}

class Folder final
{
public:
    explicit Folder(const Skill &skill)
        : m_skill(skill)
        , m_root(QFileInfo(skill.folder()).canonicalFilePath())
        , m_isItsOwn((skill.statesName && skill.folderName() == suggestSkillName(skill.name))
                     || skill.folder().section(u'/', -2, -2) == "skills")
    {
    }

    bool exists() const { return m_skill.form != SkillForm::Loose && !m_root.isEmpty(); }
    QString pathOf(const QString &relative) const { return m_root + u'/' + relative; }

    bool allows(const QString &relative) const
    {
        const QString real = QFileInfo(pathOf(relative)).canonicalFilePath();
        return exists() && real.startsWith(m_root + u'/') && allowsName(relative)
               && allowsName(real.sliced(m_root.size() + 1));
    }

    bool allowsAsCaseInput(const QString &relative) const
    {
        const QString real = QFileInfo(pathOf(relative)).canonicalFilePath();
        const QStringList steps = real.mid(m_root.size() + 1).split(u'/');
        const bool isAmongCases = steps.first() == "evals";
        return allows(relative)
               || (exists() && real.startsWith(m_root + u'/') && steps.size() > 1
                   && (isAmongCases || m_isItsOwn)
                   && !leadsThroughPrivate(steps, isAmongCases ? 1 : 0)
                   && steps.last() != "evals.json");
    }

private:
    bool leadsThroughPrivate(const QStringList &steps, qsizetype first) const
    {
        for (qsizetype i = first; i < steps.size(); ++i) {
            const QFileInfo step(pathOf(steps.first(i + 1).join(u'/')));
            if (isPrivate(steps[i]) || (step.isDir() && isToolingFolder(step)))
                return true;
        }
        return false;
    }

    bool allowsName(const QString &relative) const
    {
        static const QStringList usual = {"references", "reference", "scripts", "assets"};
        static const QRegularExpression paperwork(uR"(^(?:readme|licen[sc]e|changelog)\b)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
        const QStringList steps = relative.split(u'/');
        if (leadsThroughPrivate(steps, 0))
            return false;
        const QString &text = m_skill.instructions;
        const bool isMarkdown = relative.endsWith(".md"_L1, Qt::CaseInsensitive);
        if (usual.contains(steps.first()) || (isMarkdown && text.contains(relative)))
            return true;
        // Beside a skill lie its author's settings too, and a skill that needs a key names that
        // file.
        return m_isItsOwn
               && (QFileInfo(pathOf(relative)).isDir()
                   || (isMarkdown && !relative.contains(paperwork))
                   || (steps.size() > 1 && text.contains(steps.first() + u'/')));
    }

    const Skill &m_skill;
    const QString m_root;
    const bool m_isItsOwn;
};

} // namespace

QStringList readableFiles(const Skill &skill)
{
    const Folder folder(skill);
    QStringList files;
    QStringList folders = folder.exists() ? QStringList(QString()) : QStringList();
    qsizetype lookedAt = 0;
    while (!folders.isEmpty()) {
        const QString prefix = folders.takeFirst();
        for (const QFileInfo &entry :
             QDir(folder.pathOf(prefix))
                 .entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
            const QString relative = prefix + entry.fileName();
            if (++lookedAt > maxLookedAt || files.size() == maxListed)
                return files;
            if (!folder.allows(relative) || relative == QFileInfo(skill.path).fileName())
                continue;
            if (entry.isFile())
                files.append(relative);
            else if (!entry.isSymLink())
                folders.append(relative + u'/');
        }
    }
    return files;
}

Result<QString> readFileOfSkill(const Skill &skill, const QString &relativePath)
{
    const Folder folder(skill);
    const QString relative =
        QDir::cleanPath(QString(relativePath).remove("{baseDir}/").remove("${CLAUDE_SKILL_DIR}/"));
    // One answer for all, so that it does not tell what exists outside. It goes to a model.
    if (relative.contains(QChar::Null) || !folder.allows(relative))
        return fail(u"The skill has no readable file \"%1\"."_s.arg(relativePath.left(200)));
    return TextFile::read(folder.pathOf(relative), limits::skillFileBytes)
        .map([](const TextFile &file) { return withKeysReplaced(file.text()); });
}

Result<QString> locateCaseInput(const Skill &skill, const QString &relativePath)
{
    const Folder folder(skill);
    const QString relative = QDir::cleanPath(QString(relativePath).replace(u'\\', u'/'));
    if (!folder.allowsAsCaseInput(relative))
        return fail(Tr::tr("“%1” does not exist, or may not be sent. Put a case's files in the "
                           "skill's evals/files.")
                        .arg(relativePath.left(200)));
    return folder.pathOf(relative);
}

} // namespace sw
