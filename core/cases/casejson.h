#pragma once

#include "core/cases/testcase.h"

namespace sw {

/// Parses one case, in our format or another tool's. `skillNames` are the names by which the case
/// may refer to the skill under test.
Result<TestCase> caseFromJson(const QJsonValue &json, const QStringList &skillNames = {});

/// The same, but a malformed case comes back with its `problem` and whatever identifies it.
TestCase caseOrProblem(const QJsonValue &json, const QStringList &skillNames);

/// The keys under which a file may have its cases. The first is ours.
const QStringList &caseListKeys();

/// Whether `json` is one case, and not a file of them.
bool isSingleCase(const QJsonValue &json);

/// The names by which cases may refer to the skill: its own two, and then any that is a guess.
QStringList namesInCasesOf(const SkillInfo &skill);

/// Whether a case means one of `skillNames` by `name`, which may follow that of a plugin.
bool isNameOf(const QString &name, const QStringList &skillNames);

/// The members of a case, in the order of writing. An undefined one is to be removed.
using CaseFields = QList<std::pair<QString, QJsonValue>>;

/// Each field is under the spelling of its key that `old` uses, and keeps what it can of that.
CaseFields fieldsOf(const TestCase &test, const QJsonValue &old = {});

/// The fields that are not empty.
QJsonObject caseToJson(const TestCase &test);

} // namespace sw
