#pragma once

#include "core/cases/newcases.h"

namespace sw {

/// Whether `json` is waza's `eval.yaml`, or one of its tasks.
bool isWazaFile(const QJsonValue &json);

/// `json` is what the file at `path` holds.
Result<NewCases> readWazaCases(const QJsonValue &json, const QString &path, const SkillInfo &skill);

} // namespace sw
