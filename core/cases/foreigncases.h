#pragma once

#include "core/cases/testcase.h"

#include <QJsonArray>

namespace sw {

/// What a skill has in other tools' files, which are read in place: the folders of `claude plugin
/// eval`, and the other forms of cases and the settings of NVIDIA's SkillEvaluator.
struct ForeignCases
{
    static ForeignCases of(const SkillInfo &skill);

    QList<TestCase> cases;
    QStringList remarks; ///< On what is not honoured, where that is not one case's concern.

    // From `evals/config.yml`.
    QString setup;
    int repeats = 0;

    void applySettingsTo(TestCase &test) const;
};

/// Reads YAML, JSON or JSON Lines, by the file's suffix. An error's message starts with the path.
Result<QJsonValue> readDataFile(const QString &path);

/// The list of cases in `json`, which is a whole file.
QJsonArray caseListIn(const QJsonValue &json);

} // namespace sw
