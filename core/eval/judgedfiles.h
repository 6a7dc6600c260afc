#pragma once

#include "core/eval/caseinputs.h"
#include "core/eval/trialrecord.h"

namespace sw {

class RunStore;

/// A file as a judge can be shown it.
struct JudgedFile
{
    QString path;
    QString change; ///< "added", "modified" or "deleted"; empty for a file of the case.
    QString text;
    std::optional<Attachment> picture;
    QString whyUnshown; ///< If it has neither.
};

/// The files that a trial made, and those of its case.
struct JudgedFiles
{
    QList<JudgedFile> made;
    QList<JudgedFile> starting; ///< Without those that are in the message itself.
    QList<JudgedFile> references;
};

/// Reads them in the background, with keys and the values of `secretVariables` replaced. `done` is
/// called at once if there are none.
void readJudgedFiles(const TrialRecord &record, const CaseInputs &inputs, const RunStore &store,
                     const QStringList &secretVariables, QObject *context,
                     const std::function<void(const JudgedFiles &)> &done);

/// `text` without the values of these environment variables, and without any key.
QString withoutSecretsOf(const QStringList &variables, const QString &text);

} // namespace sw
