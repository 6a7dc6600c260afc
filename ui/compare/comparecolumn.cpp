#include "ui/compare/comparecolumn.h"

#include "core/eval/comparison.h"
#include "core/run/setupfile.h"
#include "ui/answer/answerview.h"
#include "ui/models/modelpicker.h"
#include "ui/setup/setupdialog.h"
#include "ui/setup/skillchoices.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/flowlayout.h"

#include <QMenu>

namespace sw::ui {
namespace {

QString versionedLabel(const SkillChoice &choice, const Result<ResolvedSkill> &loaded,
                       const SkillSet &skills)
{
    if (!loaded || loaded->isDraft)
        return choiceLabel(choice, loaded);
    const QString label = (loaded->skill.name + u' ' + loaded->skill.version).trimmed();
    return skills.drafts.contains(loaded->skill.path) ? CompareColumn::tr("%1 · saved").arg(label)
                                                      : label;
}

/// What sets a skill's use apart from its defaults.
QStringList valueLabels(const Skill &skill, const SkillChoice &choice)
{
    QStringList labels;
    for (const Parameter &parameter : skill.parameters) {
        if (choice.fromMessage.contains(parameter.name))
            labels.append(CompareColumn::tr("%1: the message").arg(parameter.name));
        else if (choice.values.contains(parameter.name))
            labels.append(parameter.name + ": " + formatValue(choice.values[parameter.name]));
    }
    return labels;
}

} // namespace

CompareColumn::CompareColumn(Workbench &workbench, Setup setup)
    : m_workbench(workbench)
    , m_setup(std::move(setup))
    , m_title(named(new ElidedLabel("strong"), "columnTitle"))
    , m_chips(new FlowLayout)
    , m_remove(makeIconButton("close", tr("Remove this column"), "removeColumn"))
    , m_answer(new AnswerView(AnswerView::Sizing::Scroll, workbench.workspace().runner().store()))
{
    withRole(this, "pane");
    setMinimumWidth(260);
    m_answer->showHint(tr("Not run yet"));
    QPushButton *editButton = makeButton(tr("Edit"), "editColumn", "link");
    QPushButton *more = makeIconButton("more", tr("More"), "columnMenu");
    attachMenu(more, [this](QMenu &menu) {
        menu.addAction(tr("Duplicate"), this, &CompareColumn::duplicateRequested);
        menu.addAction(tr("Save Setup as YAML…"), this, &CompareColumn::saveSetup);
    });
    QFrame *header = makeFrame(
        "header", column({row({Grow{m_title}, editButton, more, m_remove}, 0), m_chips}, 2));
    header->layout()->setContentsMargins(padding, 4, 4, gap);
    setLayout(column({header, Grow{m_answer}}, 0));

    connect(editButton, &QPushButton::clicked, this, &CompareColumn::edit);
    connect(m_remove, &QPushButton::clicked, this, &CompareColumn::removeRequested);
}

void CompareColumn::relabel(const Setup &setup)
{
    m_setup = setup;
}

void CompareColumn::showAnswer(const Result<ActiveRun *> &run)
{
    m_run = run.value_or(nullptr);
    if (run)
        m_answer->follow(*run);
    else
        m_answer->showError(run.error().message);
}

void CompareColumn::stop()
{
    if (m_run)
        m_run->stop();
}

void CompareColumn::describe(const SkillSet &skills)
{
    QStringList names;
    QStringList details;
    for (const SkillChoice &choice : std::as_const(m_setup.skills)) {
        if (!choice.isEnabled)
            continue;
        const Result<ResolvedSkill> loaded = skills.peek(choice);
        names.append(versionedLabel(choice, loaded, skills));
        if (loaded)
            details += valueLabels(loaded->skill, choice);
    }
    const QJsonObject sampling = samplingToJson(m_setup);
    for (const Parameter &parameter : samplingParameters()) {
        if (sampling.contains(parameter.name))
            details.append(parameter.name + ": " + formatValue(sampling[parameter.name]));
    }
    if (m_setup.loadsOnDemand)
        details.append(tr("loads others on demand"));
    if (!m_setup.basePrompt.trimmed().isEmpty())
        details.append(tr("base prompt: %1").arg(m_setup.basePrompt));

    m_title->setFullText(names.isEmpty()
                             ? (m_setup.loadsOnDemand ? tr("On demand") : tr("No skill"))
                             : names.join(" + "));
    clearLayout(m_chips);
    m_chips->addWidget(Chip::makeTag(modelLabel(m_workbench, m_setup)));
    for (const QString &detail : std::as_const(details))
        m_chips->addWidget(Chip::makeTag(detail, Chip::Tone::Accent));
    if (m_run && !hasSameTexts(m_run->run().skills, m_setup, skills))
        m_chips->addWidget(Chip::makeTag(tr("edited since this answer"), Chip::Tone::Error));
}

void CompareColumn::setRemovable(bool removable)
{
    m_remove->setEnabled(removable);
}

void CompareColumn::edit()
{
    auto *dialog = new SetupDialog(m_workbench, m_setup, 0, this);
    connect(dialog, &SetupDialog::applied, this, [this](const Setup &setup) {
        if (std::exchange(m_setup, setup) == setup)
            return;
        // The answer came from another Setup than the heading now names.
        stop();
        m_run.clear();
        m_answer->showHint(tr("Not run yet"));
        emit edited();
    });
    openDialog(dialog);
}

void CompareColumn::saveSetup()
{
    const auto write = [this](const QString &path) {
        if (const Result<> written =
                writeSetupFile(path, m_workbench.skills().skillSet().withoutStaleValues(m_setup));
            !written)
            emit failed(written.error().message);
    };
    chooseFile(this, tr("Save Setup"), tr("Setups (*.yaml)"), write, QFileDialog::AnyFile);
}

} // namespace sw::ui
