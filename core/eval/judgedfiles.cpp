#include "core/eval/judgedfiles.h"

#include "core/base/background.h"
#include "core/base/tr.h"
#include "core/lint/textchecks.h"
#include "core/preview/preview.h"
#include "core/run/runstore.h"
#include "core/sandbox/permissions.h"

namespace sw {

namespace {

JudgedFile judgedFileOf(const ScriptFile &file, const QStringList &secretVariables,
                        const std::stop_token &stop)
{
    JudgedFile judged{file.name};
    if (const QByteArray format = rasterFormatOf(file.data); !format.isEmpty() && format != "bmp")
        judged.picture = {file.name, "image/" + format, file.data};
    else if (const Result<QString> text = textOf(file, stop))
        judged.text = withoutSecretsOf(secretVariables, *text);
    else
        judged.whyUnshown = text.error().message;
    return judged;
}

} // namespace

QString withoutSecretsOf(const QStringList &variables, const QString &text)
{
    return withKeysReplaced(redactVariables(variables, text));
}

void readJudgedFiles(const TrialRecord &record, const CaseInputs &inputs, const RunStore &store,
                     const QStringList &secretVariables, QObject *context,
                     const std::function<void(const JudgedFiles &)> &done)
{
    const QList<ScriptFile> starting =
        record.folder.isEmpty() ? QList<ScriptFile>() : inputs.startingFiles;
    if (record.changes.isEmpty() && starting.isEmpty() && inputs.references.isEmpty()) {
        done({});
        return;
    }
    const auto read = [=, changes = record.changes, references = inputs.references,
                       stop = stopWith(context),
                       made = store.contentsOf(record.files).value_or(QList<ScriptFile>())] {
        JudgedFiles files;
        for (const auto &[path, kind] : changes) {
            const auto stored = std::ranges::find(made, path, &ScriptFile::name);
            JudgedFile &file = files.made.emplace_back(
                stored == made.end() ? JudgedFile{path}
                                     : judgedFileOf(*stored, secretVariables, stop));
            file.change = FileChange::kindNames().at(int(kind));
            if (stored == made.end() && kind != FileChange::Kind::Deleted)
                file.whyUnshown =
                    Tr::tr("It is a link, or past the limit on the files that are kept.");
        }
        for (const ScriptFile &file : starting)
            files.starting.append(judgedFileOf(file, secretVariables, stop));
        for (const ScriptFile &file : references)
            files.references.append(judgedFileOf(file, secretVariables, stop));
        return files;
    };
    inBackground(context, read, done);
}

} // namespace sw
