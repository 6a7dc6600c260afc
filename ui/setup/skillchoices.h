#pragma once

#include "core/run/setuplabel.h"
#include "ui/widgets/quickpicker.h"

/// Choosing skills and Setups.
namespace sw::ui {

/// Asks for a Setup file and reads it.
void chooseSetupFile(QWidget *parent, const SkillSet &skills,
                     const std::function<void(const Result<Setup> &)> &chosen);

/// A row for each skill of the catalog for which `isOffered` holds.
QList<QuickPicker::Item> skillItems(const Catalog &catalog,
                                    const std::function<bool(const CatalogEntry &)> &isOffered,
                                    const std::function<void(const CatalogEntry &)> &chosen);

/// A row for each version of the skill that `reference` means, with its reference as the title.
QList<QuickPicker::Item> versionItems(const SkillSet &skills, const QString &reference,
                                      const std::function<void(const QString &)> &chosen);

/// A row for each flow of the catalog. `chosen` gets its path.
QList<QuickPicker::Item> flowItems(const Catalog &catalog,
                                   const std::function<void(const QString &)> &chosen);

/// Offers the skills that `setup` does not have yet, and passes on the reference of the one chosen.
void pickSkill(QWidget *anchor, const Catalog &catalog, const Setup &setup,
               const std::function<void(const QString &)> &picked);

} // namespace sw::ui
