#include "core/work/workview.h"

#include "core/base/folderlisting.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace sw {

namespace {

WorkView::Place placeAt(const QString &path, const QList<Sandbox::Mount> &mounts)
{
    for (auto mount = mounts.crbegin(); mount != mounts.crend(); ++mount) {
        if (liesWithin(path, mount->target))
            return {path, mount->source + path.mid(mount->target.size()), mount->isWritable};
    }
    return {path};
}

bool hasOnlyRealFolders(const QString &root, const QString &relativePath)
{
    QString path = root;
    return std::ranges::all_of(relativePath.split(u'/'), [&](const QString &name) {
        const QFileInfo folder(path += u'/' + name);
        return folder.isDir() && !folder.isSymLink();
    });
}

} // namespace

QString WorkView::pathOfSkill(const QString &name)
{
    static const QRegularExpression unfit(uR"(^\.|[/\x00-\x20])"_s);
    return skillsPath + u'/' + name.left(80).replace(unfit, "-");
}

QList<Sandbox::Mount> WorkView::mounts() const
{
    QList<Sandbox::Mount> all = {
        {filesFolder, workPath, true}, {tempFolder, "/tmp", true}, {tempFolder, "/dev/shm", true}};
    for (const QString &folder : dependencies) {
        // Through a link that a command made, the mount would reach outside.
        if (hasOnlyRealFolders(filesFolder, folder) && hasOnlyRealFolders(project, folder))
            all.append({project + u'/' + folder, workPath + u'/' + folder});
    }
    for (const auto [target, source] : skills.asKeyValueRange())
        all.append({source, target});
    if (!primarySkill.isEmpty())
        all.append({skills[primarySkill], "/skill"});
    if (!permissions.folder.isEmpty())
        all.append({permissions.folder, "/folder", permissions.mayChangeFolder});
    if (isAlsoWorkspace)
        all.append({filesFolder, "/workspace", true});
    if (!evalsFolder.isEmpty())
        all.append({evalsFolder, "/evals"});
    return all + clientMounts;
}

Result<WorkView::Place> WorkView::locate(const QString &path) const
{
    constexpr int mostLinks = 40;
    QString wanted = primarySkill.isEmpty() ? path : withSkillFolder(path, primarySkill);
    if (wanted.isEmpty() || wanted.contains(QChar::Null))
        return fail("Give a path.");
    if (wanted == "~" || wanted.startsWith("~/"))
        wanted.replace(0, 1, "/tmp");

    const QList<Sandbox::Mount> all = mounts();
    QString reached = wanted.startsWith(u'/') ? QString() : workPath;
    QStringList ahead = wanted.split(u'/', Qt::SkipEmptyParts);
    for (int links = 0; !ahead.isEmpty();) {
        const QString name = ahead.takeFirst();
        if (name == "." || name == "..") {
            reached = name == ".." ? parentOf(reached) : reached;
            continue;
        }
        const QFileInfo found(placeAt(reached + u'/' + name, all).hostPath);
        if (!found.isSymLink()
            || std::ranges::count(all, QString(reached + u'/' + name), &Sandbox::Mount::target)
                   > 0) {
            reached += u'/' + name;
            continue;
        }
        std::error_code error;
        const QByteArray target =
            std::filesystem::read_symlink(found.filesystemFilePath(), error).c_str();
        if (error || !isExactName(target) || ++links > mostLinks)
            return fail(path + " is a link that cannot be followed.");
        if (target.startsWith('/'))
            reached.clear();
        ahead = QString::fromUtf8(target).split(u'/', Qt::SkipEmptyParts) + ahead;
    }
    const Place place = placeAt(reached, all);
    if (place.hostPath.isEmpty() && reached != skillsPath)
        return fail(path
                    + " is outside the work folder. The file tools reach /work, /tmp and the "
                      "skills in /skills.");
    return place;
}

QString withSkillFolder(QString text, const QString &folder)
{
    return text.replace("{baseDir}"_L1, folder).replace("${CLAUDE_SKILL_DIR}"_L1, folder);
}

} // namespace sw
