#pragma once

#include "core/eval/evalplan.h"
#include "core/run/runplan.h"

#include <QCommandLineParser>

namespace sw {
class Workspace;
}

/// Options that several commands share.
namespace sw::cli {

class Console;

void declareLibraryOption(QCommandLineParser &parser);
void declareSkillOption(QCommandLineParser &parser);
void declareSetOption(QCommandLineParser &parser);
void declareModelOptions(QCommandLineParser &parser);
void declareMessageArgument(QCommandLineParser &parser);

/// Scans the `--library` folders, or else the user's library.
Result<Catalog> readCatalog(const QCommandLineParser &parser, const Console &console);

/// A Setup with the `--skill` skills, in that order.
Setup setupOfSkills(const QCommandLineParser &parser);

/// Gives each `--set` value to every Setup that has its skill. One that fits none is an error.
Result<> applyValues(const QCommandLineParser &parser, const SkillSet &skills,
                     QList<Setup> &setups);

/// The one argument, or standard input for `-`.
Result<QString> readMessage(const QStringList &arguments);

/// `none`, a skill, or the file of a Setup or a flow.
Result<Setup> setupOfSpec(const QString &spec, const Console &console);

/// Makes a flow of each Setup that names no skill of the catalog, but one of its flows.
void findFlowsAmong(QList<Setup> &setups, const Catalog &catalog);

/// An option's value, which must keep `rule`.
Result<double> readNumber(const QCommandLineParser &parser, const QString &option,
                          const ValueRule &rule);

Result<EvalOptions> readRepeatsAndJobs(const QCommandLineParser &parser);

Result<std::unique_ptr<Workspace>> openWorkspace(const Console &console);

/// Fills in what the Setup leaves open, and returns the provider that serves it.
Result<Provider> applyModelOptions(const QCommandLineParser &parser, Workspace &workspace,
                                   Setup &setup);

/// The same as an arm. A flow needs no provider until one of its steps does.
Result<Arm> armFromOptions(const QCommandLineParser &parser, Workspace &workspace, Setup setup);

/// So that the history has what a run is about to use.
void recordSkillsOf(const Setup &setup, const SkillSet &skills, Workspace &workspace);

/// Makes revisions of a skill before and after `write`. Failing to is no reason not to write.
Result<> withRevisions(const QString &skillPath, const std::function<Result<>()> &write);

void warnOfWithheldScripts(const Setup &setup, const SkillSet &skills, const Console &console);

/// The same error, with its remedy as the command line has it.
Error inOurTerms(const Error &error);

} // namespace sw::cli
