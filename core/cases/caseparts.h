#pragma once

#include "core/cases/testcase.h"

/// A case's lists of files, follow-ups and stand-ins as rows of texts, for a form.
namespace sw {

enum class CasePart { InlineFiles, FollowUps, Programs, Tools };

struct PartField
{
    enum class Kind { Line, Prose, Code, Checks };

    QString title;
    QString hint;
    Kind kind = Kind::Line;
};

/// One item of a part, with a text for each of its fields.
struct PartItem
{
    QStringList texts;
    qsizetype origin = -1; ///< Its index in the case, which has what the texts do not show.
};

QList<PartField> fieldsOfPart(CasePart part);
QList<PartItem> itemsOfPart(const TestCase &test, CasePart part);
/// An item that was left empty is dropped. An error's `line` is the number of the item at fault.
Result<TestCase> withPartItems(TestCase test, CasePart part, const QList<PartItem> &items);

} // namespace sw
