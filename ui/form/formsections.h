#pragma once

#include "ui/form/itemlist.h"

namespace sw::ui {

struct FormSection
{
    QString title; ///< Empty for the first, which is always open.
    QString introduction;
    std::optional<FormCollection> items;
    QList<FormField> fields;
};

/// The form's sections and fields, with their labels and hints.
QList<FormSection> formSections();

} // namespace sw::ui
