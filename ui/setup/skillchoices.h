#pragma once

#include "core/run/skillset.h"
#include "ui/widgets/quickpicker.h"

/// How skills read in chips, column titles and pickers.
namespace sw::ui {

/// The skill's name, marked if its draft is used. One that is gone reads as its reference.
QString choiceLabel(const SkillChoice &choice, const Result<ResolvedSkill> &loaded);

/// A row for each skill of the catalog for which `isOffered` holds.
QList<QuickPicker::Item> skillItems(const Catalog &catalog,
                                    const std::function<bool(const CatalogEntry &)> &isOffered,
                                    const std::function<void(const CatalogEntry &)> &chosen);

/// Offers the skills that `setup` does not have yet, and passes on the reference of the one chosen.
void pickSkill(QWidget *anchor, const Catalog &catalog, const Setup &setup,
               const std::function<void(const QString &)> &picked);

} // namespace sw::ui
