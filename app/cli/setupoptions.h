#pragma once

#include "core/run/skillset.h"
#include "core/store/home.h"

class QCommandLineParser;

/// The options that choose skills and give them values.
namespace sw::cli {

class Console;

void declareSkillOption(QCommandLineParser &parser);
void declareSetOption(QCommandLineParser &parser);

/// A Setup with the `--skill` skills, in that order.
Setup setupOfSkills(const QCommandLineParser &parser);

/// Gives each `--set` value to every Setup that has its skill. A value that fits no Setup is an
/// error.
Result<> applyValues(const QCommandLineParser &parser, const SkillSet &skills,
                     QList<Setup> &setups);

/// `none`, a skill, or the file of a Setup or a flow.
Result<Setup> setupOfSpec(const QString &spec, const Console &console);

/// The REF of `git:REF`; else empty.
QString commitOfSpec(const QString &spec);
/// Makes each Setup that is `git:REF` name `skill` as it is in that commit.
[[nodiscard]] Result<> checkOutCommits(QList<Setup> &setups, const SkillChoice &skill,
                                       const SkillSet &skills, const Home &home);

/// Turns a Setup into a flow's if its only reference names a flow of the catalog and no skill.
void findFlowsAmong(QList<Setup> &setups, const Catalog &catalog);

void warnOfWithheldScripts(const Setup &setup, const SkillSet &skills, const Console &console);
void warnOfDeprecations(const Setup &setup, const SkillSet &skills, const Console &console);

} // namespace sw::cli
