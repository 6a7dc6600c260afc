#pragma once

#include "ui/form/itemlist.h"

namespace sw::ui {

struct FormSection
{
    QString title; ///< Empty for the first, which is always open.
    QString introduction;
    std::optional<CollectionLook> items;
    QList<FieldLook> fields;
};

/// What the form shows, in its words.
QList<FormSection> formSections();

} // namespace sw::ui
