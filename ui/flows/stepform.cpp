#include "ui/flows/stepform.h"

#include "core/base/inputlimits.h"
#include "core/flow/flowcheck.h"
#include "core/flow/flowedits.h"

#include "core/sandbox/scriptcall.h"
#include "ui/flows/stepchoices.h"
#include "ui/setup/setupdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/dropdown.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace sw::ui {
namespace {

/// An empty `reference` leaves a fixed value as it is.
void bindParameter(SkillChoice &choice, const QString &parameter, const QString &reference)
{
    if (!reference.isEmpty()) {
        choice.values.insert(parameter, reference);
        choice.fromMessage.removeAll(parameter);
    } else if (!referencesIn(choice.values.value(parameter).toString()).isEmpty()) {
        choice.values.remove(parameter);
    }
}

} // namespace

StepForm::StepForm(Workbench &workbench, FlowDocument &document)
    : m_workbench(workbench)
    , m_document(document)
    , m_name(named(new QLineEdit, "stepName", tr("Name")))
    , m_runs(named(new Dropdown, "stepRuns", tr("What it runs")))
    , m_arguments(named(new QLineEdit, "stepArguments", tr("Arguments")))
    , m_text(named(new GrowingTextEdit(4, 12), "stepText", tr("Input")))
    , m_insert(makeButton(tr("Take from…"), "insertReference", "link"))
    , m_textTitle(makeLabel({}, "section"))
    , m_textHint(makeLabel({}, "hint"))
    , m_parameters(column({}, 4))
    , m_rounds(named(new QSpinBox, "stepRounds", tr("Rounds")))
    , m_timeout(named(new QSpinBox, "stepTimeout", tr("Time limit")))
    , m_delay(400ms, [this] { flush(); })
{
    setLayout(column({}, padding, padding));
    m_stepSections = {addSection(tr("NAME"), row({m_name})), addSection(tr("RUNS"), row({m_runs}))};
    m_argumentsSection = addSection(tr("ARGUMENTS"), row({m_arguments}),
                                    tr("Each stays one argument, whatever is filled into it."));
    layout()->addWidget(
        makeFrame("bare", column({row({Grow{m_textTitle}, m_insert}), m_text, m_textHint}, 4)));
    m_parametersSection = addSection(tr("PARAMETERS"), m_parameters);
    m_roundsSection = addSection(tr("ROUNDS"), row({m_rounds, Stretch()}),
                                 tr("If it has not accepted by the last, the step fails."));
    m_stepSections.append(addSection(tr("TIME LIMIT"), row({m_timeout, Stretch()})));
    m_rounds->setRange(1, FlowStep::maxRounds);
    m_timeout->setRange(0, limits::longestCallSeconds);
    m_timeout->setSpecialValueText(tr("the usual"));
    m_timeout->setSuffix(tr(" s"));
    connectFields();
}

void StepForm::showStep(const QString &id)
{
    if (id != m_id)
        flush();
    if (!m_pending.isEmpty())
        return; // Applying the pending edits calls this again.
    const QScopedValueRollback filling(m_isFilling, true);
    const bool isSameStep = id == m_id;
    m_id = id;
    const Flow flow = m_document.flow();
    const FlowStep step = flow.step(id) ? *flow.step(id) : FlowStep();
    const bool isStep = flow.step(id);
    for (QWidget *section : std::as_const(m_stepSections))
        section->setVisible(isStep);
    m_argumentsSection->setVisible(step.isScript());
    m_roundsSection->setVisible(!step.reviews.isEmpty());
    m_insert->setVisible(id != messageSource);

    QString text = step.input;
    m_textTitle->setText(step.isScript() ? tr("STANDARD INPUT") : tr("MESSAGE"));
    m_textHint->setText(
        tr("{step} stands for a step's output, and {step.field} for a field of it."));
    if (!isStep) {
        const bool isAnswer = id == answerTarget;
        text = isAnswer ? flow.answer : flow.description;
        m_textTitle->setText(isAnswer ? tr("THE ANSWER") : tr("WHAT THIS FLOW IS FOR"));
        m_textHint->setText(isAnswer ? tr("Left empty, it is the last step's output.")
                                     : tr("Drag from one box to another to connect them. To part "
                                          "them, click the line and press Delete."));
    }
    if (m_text->text() != text || !isSameStep)
        m_text->setPlainText(text);
    if (!isSameStep || !m_name->isModified())
        m_name->setText(id);
    if (splitArguments(m_arguments->text()).value_or(step.arguments) != step.arguments
        || !isSameStep)
        m_arguments->setText(joinArguments(step.arguments));
    m_runs->setCaption(step.setup.model.isEmpty() ? step.summary()
                                                  : step.summary() + " · " + step.setup.model);
    m_rounds->setValue(step.rounds);
    m_timeout->setValue(step.timeoutSeconds.value_or(0));
    showParameters(step);
}

void StepForm::flush()
{
    m_delay.stop();
    if (m_pending.isEmpty())
        return;
    emit applied(m_document.change([changes = std::exchange(m_pending, {})](const Flow &flow) {
        Result<Flow> changed = flow;
        for (const FlowDocument::Change &each : changes)
            changed = changed.and_then(each);
        return changed;
    }));
}

Result<> StepForm::check() const
{
    return splitArguments(m_arguments->text()).map([](const QStringList &) {});
}

QWidget *StepForm::addSection(const QString &title, QLayout *contents, const QString &hint)
{
    QFrame *section = makeFrame("bare", column({makeLabel(title, "section"), contents}, 4));
    if (!hint.isEmpty())
        section->layout()->addWidget(makeLabel(hint, "hint"));
    layout()->addWidget(section);
    return section;
}

void StepForm::connectFields()
{
    connect(m_name, &QLineEdit::editingFinished, this, &StepForm::rename);
    connect(m_runs, &QPushButton::clicked, this, &StepForm::editSetup);
    connect(m_insert, &QPushButton::clicked, this, [this] {
        pickReference(m_insert, availableReferences(), {}, [this](const QString &reference) {
            m_text->insertPlainText(reference);
            m_text->setFocus();
        });
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        changeSoon(m_text, [id = m_id, text = m_text->text()](Flow flow) {
            if (flow.step(id))
                flow.steps[flow.indexOf(id)].input = text;
            else if (id == answerTarget)
                flow.answer = text;
            else if (id == messageSource)
                flow.description = text;
            return flow;
        });
    });
    connect(m_arguments, &QLineEdit::textEdited, this, [this](const QString &line) {
        changeSoon(m_arguments, toFlowChange([line](FlowStep &step) {
                       return splitArguments(line).map(
                           [&](const QStringList &words) { step.arguments = words; });
                   }));
    });
    const auto takeNumbers = [this] {
        changeSoon(m_rounds, toFlowChange([rounds = m_rounds->value(),
                                           seconds = m_timeout->value()](FlowStep &step) {
                       step.rounds = rounds;
                       step.timeoutSeconds = seconds > 0 ? std::optional(seconds) : std::nullopt;
                       return Result<>();
                   }));
    };
    connect(m_rounds, &QSpinBox::valueChanged, this, takeNumbers);
    connect(m_timeout, &QSpinBox::valueChanged, this, takeNumbers);
}

void StepForm::change(const StepChange &apply)
{
    flush();
    emit applied(m_document.change(toFlowChange(apply)));
}

void StepForm::changeSoon(const QWidget *field, const FlowDocument::Change &apply)
{
    if (m_isFilling)
        return;
    m_pending.insert(field, apply);
    m_delay.start();
}

FlowDocument::Change StepForm::toFlowChange(const StepChange &apply) const
{
    return [apply, id = m_id](Flow flow) -> Result<Flow> {
        if (!flow.step(id))
            return fail(tr("The step “%1” is gone.").arg(id));
        return apply(flow.steps[flow.indexOf(id)]).map([&] { return flow; });
    };
}

void StepForm::rename()
{
    const QString name = m_name->text().trimmed();
    m_name->setModified(false);
    if (name == m_id)
        return;
    flush();
    const Result<> done = m_document.change(
        [id = m_id, name](const Flow &flow) { return withStepRenamed(flow, id, name); });
    emit applied(done);
    if (done)
        emit renamed(name);
    else
        m_name->setText(m_id);
}

void StepForm::editSetup()
{
    flush();
    const Flow flow = m_document.flow();
    const FlowStep &step = *flow.step(m_id);
    if (step.isScript()) {
        pickScriptStep(m_runs, m_workbench.skills().skillSet(), [this](const FlowStep &picked) {
            change([&](FlowStep &changed) {
                changed.setup = picked.setup;
                changed.script = picked.script;
                return Result<>();
            });
        });
        return;
    }
    auto *dialog = new SetupDialog(m_workbench, step.setup, 0, this, SetupDialog::Use::Step);
    connect(dialog, &SetupDialog::applied, this, [this](const Setup &setup) {
        change([&](FlowStep &changed) {
            changed.setup = setup;
            return Result<>();
        });
    });
    openDialog(dialog);
}

void StepForm::showParameters(const FlowStep &step)
{
    struct Binding
    {
        qsizetype skill;
        QString parameter;
        QString caption;
    };
    const SkillSet skills = m_workbench.skills().skillSet();
    QList<Binding> bindings;
    QStringList texts;
    for (qsizetype i = 0; i < step.setup.skills.size() && !step.isScript(); ++i) {
        SkillChoice choice = step.setup.skills[i];
        choice.usesDraft = true;
        const Skill skill = skills.peekOrEmpty(choice);
        for (const Parameter &parameter : skill.parameters) {
            QString caption = formatValue(choice.values.value(parameter.name));
            if (caption.isEmpty()
                && (parameter.takesMessage || choice.fromMessage.contains(parameter.name)))
                caption = tr("its message");
            else if (caption.isEmpty())
                caption = parameter.defaultValue.isNull() ? tr("no value")
                                                          : formatValue(parameter.defaultValue);
            bindings.append({i, parameter.name, caption});
            texts << QString::number(i) << parameter.name << caption;
        }
    }
    m_parametersSection->setVisible(!bindings.isEmpty());
    if (texts == m_shownBindings)
        return;
    m_shownBindings = texts;
    clearLayout(m_parameters);
    for (const Binding &binding : std::as_const(bindings)) {
        auto *name = new ElidedLabel;
        name->setFullText(binding.parameter);
        name->setFixedWidth(110);
        auto *source = named(new Dropdown, "source:" + binding.parameter, binding.parameter);
        source->setCaption(binding.caption);
        connect(source, &QPushButton::clicked, this, [this, source, binding] {
            pickReference(source, availableReferences(), tr("A fixed value…"),
                          [this, binding](const QString &reference) {
                              change([&](FlowStep &changed) {
                                  if (binding.skill < changed.setup.skills.size())
                                      bindParameter(changed.setup.skills[binding.skill],
                                                    binding.parameter, reference);
                                  return Result<>();
                              });
                              if (reference.isEmpty())
                                  editSetup();
                          });
        });
        m_parameters->addWidget(makeFrame("bare", row({name, Grow{source}})));
    }
}

QStringList StepForm::availableReferences() const
{
    return sw::availableReferences(withDrafts(m_document.flow()), m_id,
                                   m_workbench.skills().skillSet());
}

} // namespace sw::ui
