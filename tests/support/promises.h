#pragma once

#include "core/skill/fields.h"

/// What must hold for any file at all. Each function returns the first promise that is broken, or
/// nothing. The property tests, the published skills and the fuzzer share them.
namespace sw::test {

/// Opening and saving changes no byte, and reading, linting, fixing and previewing all come back.
QString brokenPromiseOfReading(const QByteArray &bytes, const QString &path);

/// Setting a field is refused, or it reads back and every line outside the field stays.
QString brokenPromiseOfEditing(const Skill &skill, const FieldPath &path, const QString &value,
                               bool mayRefuse);

} // namespace sw::test
