#include "core/eval/casesaving.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/library/readablefiles.h"
#include "core/skill/skillname.h"

#include <QDir>
#include <QScopeGuard>

namespace sw {

namespace {

bool fileHasContents(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

} // namespace

QStringList inputPathsFor(const QList<Attachment> &attachments, const SkillInfo &skill)
{
    QStringList paths;
    for (const Attachment &attachment : attachments) {
        const auto isTaken = [&](const QString &path) {
            const QString file = skill.folder() + u'/' + path;
            return paths.contains(path)
                   || (QFileInfo::exists(file) && !fileHasContents(file, attachment.data));
        };
        // Files of the same name go into numbered folders and are not renamed, since the model and
        // scripts see the name.
        const QString name = QFileInfo(attachment.name).fileName();
        QString path = "evals/files/" + name;
        for (int number = 2; isTaken(path); ++number)
            path = u"evals/files/%1/%2"_s.arg(QString::number(number), name);
        paths.append(path);
    }
    return paths;
}

QString freeInputFolder(const QString &title, const SkillInfo &skill)
{
    const QString name = suggestSkillName(firstCodePoints(title, 30));
    const QString stem = "evals/files/" + (name.isEmpty() ? u"case"_s : name);
    QString path = stem;
    for (int number = 2; isPresent(skill.folder() + u'/' + path); ++number)
        path = stem + u'-' + QString::number(number);
    return path;
}

Result<> addCases(const SkillInfo &skill, const NewCases &added)
{
    const Result<CaseFile> cases = CaseFile::read(skill);
    if (!cases)
        return fail(cases.error());
    QStringList written;
    auto rollBack = qScopeGuard([&] {
        const QDir folder(skill.folder());
        for (const QString &name : std::as_const(written)) {
            QFile::remove(folder.filePath(name));
            folder.rmpath(parentOf(name));
        }
    });
    for (const auto [name, bytes] : added.inputs.asKeyValueRange()) {
        const QString path = skill.folder() + u'/' + name;
        if (fileHasContents(path, bytes))
            continue;
        Result<> done = checkFree(path).and_then([&] { return makeFolder(parentOf(path)); });
        if (done)
            done = writeFile(path, bytes);
        if (!done)
            return done;
        written.append(name);
    }
    const CaseFileFinder finder({skill});
    for (const QString &name : std::as_const(written)) {
        if (!finder.find(name))
            return fail(
                Tr::tr("“%1” counts as private, so no case may send it. Take it out of the files.")
                    .arg(name));
    }
    return cases->save(cases->withAddedFields(added.cases)).map([&](const CaseFile &) {
        rollBack.dismiss();
    });
}

} // namespace sw
