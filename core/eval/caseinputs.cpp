#include "core/eval/caseinputs.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace sw {
namespace {

bool fileHasContents(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

} // namespace

Result<Question> questionOf(const TestCase &test, const Skill &skill, bool takesAnyFile)
{
    Question question{test.prompt};
    for (const QString &file : test.files) {
        const Result<Attachment> attachment =
            locateCaseInput(skill, file).and_then([&](const QString &path) {
                const std::optional<QString> draft = skill.unsavedText(path);
                return draft
                           ? attachmentOf(QFileInfo(path).fileName(), draft->toUtf8(), takesAnyFile)
                           : readAttachment(path, takesAnyFile);
            });
        if (!attachment)
            return fail(attachment.error());
        question.attachments.append(*attachment);
    }
    return question;
}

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

Result<> addCaseWithInputs(const SkillInfo &skill, const TestCase &test,
                           const QMap<QString, QByteArray> &inputs)
{
    const Result<CaseFile> cases = CaseFile::read(skill);
    if (!cases)
        return fail(cases.error());
    QStringList written;
    auto rollBack = qScopeGuard([&] {
        for (const QString &path : std::as_const(written))
            QFile::remove(path);
    });
    for (const QString &name : test.files) {
        const QString path = skill.folder() + u'/' + name;
        if (!inputs.contains(name) || fileHasContents(path, inputs[name]))
            continue;
        const Result<> added = checkFree(path)
                                   .and_then([&] { return makeFolder(QFileInfo(path).path()); })
                                   .and_then([&] { return writeFile(path, inputs[name]); });
        if (!added)
            return added;
        written.append(path);
        if (!locateCaseInput({skill}, name))
            return fail(
                Tr::tr("“%1” counts as private, so no case may send it. Take it out of the files.")
                    .arg(name));
    }
    return cases->save(cases->withAdded({test})).map([&](const CaseFile &) { rollBack.dismiss(); });
}

} // namespace sw
